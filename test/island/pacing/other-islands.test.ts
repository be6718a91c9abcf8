import { expect, test } from 'vitest'
import { LocalBot } from '../../survival/first-hour/skills/bot.ts'
import { testGame } from '../../support/game.ts'
import { collectFromMinion } from './chores.ts'
import { SITES } from './sites.ts'
import { moveIn, playTutorial } from './tutorial.ts'

test.each(['desert', 'jungle'])('the hints lead to a working minion on the %s island', async (type) => {
  const ola = await (await testGame()).join('Ola', { locale: 'pl_pl' })
  const bot = new LocalBot(ola)
  const played = []
  await moveIn(bot, type)
  await playTutorial(bot, SITES[type], (step) => played.push(step))

  // These islands have a pond, so that step is done from the start.
  expect(played.join(' ')).toBe('wood pickaxe generator sapling stock farm harvest shop minion bank bridge')
  expect(await collectFromMinion(bot, SITES[type])).toBeGreaterThan(0)
  expect(ola.client.texts.filter(({ color }) => color === 'red')).toEqual([])
})
