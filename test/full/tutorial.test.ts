import { expect, test } from 'vitest'
import { defaultSettings } from '../../server/settings/index.ts'
import { collectFromMinion, openMinion } from '../island/pacing/chores.ts'
import { iconOf, sidebarQuest } from '../island/pacing/screens.ts'
import { SITES } from '../island/pacing/sites.ts'
import { SocketBot } from '../island/pacing/socket-bot.ts'
import { STEPS } from '../island/pacing/steps.ts'
import { moveIn, playTutorial } from '../island/pacing/tutorial.ts'
import { socketGame } from '../support/socket-game.ts'

test('a bot finishes the tutorial over a socket, unaided, and collects from its minion', async () => {
  const server = await socketGame({ seed: 5, settings: { server: { viewDistance: 4 }, mobs: defaultSettings().mobs } })
  const client = await server.join('Robinson', { locale: 'pl_pl' })
  const bot = new SocketBot(client, (ticks) => server.run(ticks - 1))
  await moveIn(bot)
  const { teleports } = client

  const [, askAgain] = /Wskazówka: (.*)/.exec(sidebarQuest(bot).text)
  expect(await client.command(askAgain)).toEqual([...client.messages.slice(-5, -3), 'Postęp: 0/4'])

  const played = []
  await playTutorial(bot, SITES.classic, (step) => played.push(step))
  expect(played).toEqual(Object.keys(STEPS))
  expect(client.messages.filter((line) => line.startsWith('Ukończono:'))).toHaveLength(played.length)

  await openMinion(bot, SITES.classic)
  expect(iconOf(bot, /^Minion bruku/).lore[0]).toBe('Pracuje')
  await bot.closeWindow()
  expect(await collectFromMinion(bot, SITES.classic)).toBeGreaterThan(0)

  // Nothing was lent, refused or put right on the way.
  expect([client.gameMode, client.opLevel, client.teleports]).toEqual(['survival', 0, teleports])
  expect(client.received('system_chat').filter(({ content }) => JSON.stringify(content).includes('"red"'))).toEqual([])
})
