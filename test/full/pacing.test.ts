import { expect, test } from 'vitest'
import { playNewcomer } from '../island/pacing/newcomer.ts'
import { OrdinaryPlayer } from '../island/pacing/ordinary.ts'

test('an ordinary player has a minion in half an hour, and an upgrade in two hours but not in 20 minutes', async ({
  annotate,
}) => {
  const seed = 1
  const botFor = (player) => new OrdinaryPlayer(player, seed)
  const { minutes, lost, ola, who } = await playNewcomer({ seed, type: 'classic', botFor })
  await annotate(`Minutes: ${JSON.stringify(minutes)}`)

  expect(minutes.minion).toBeLessThan(30)
  expect(minutes.affordable).toBeGreaterThan(20)
  expect(minutes.upgrade).toBeLessThan(120)
  expect(ola.messages).toContain('Ola kupuje ulepszenie: Generator Cobble, poziom 2.')

  // The player was as ordinary as claimed, and was refused nothing.
  expect(who.idleTicks / who.ticks).toBeGreaterThan(0.15)
  expect(lost).toBeGreaterThan(0.05)
  expect(ola.client.texts.filter(({ color }) => color === 'red')).toEqual([])
})
