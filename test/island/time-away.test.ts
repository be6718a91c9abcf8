import { expect, test } from 'vitest'
import { at, DAY_MS, HOUR_MS } from '../../world/index.ts'
import { onStoneFloor } from '../support/scene.ts'

const WART = at(15, 101, 15)

test.each([
  ['a day', DAY_MS, 7, 3, DAY_MS / 50],
  ['a month', 30 * DAY_MS, 7, 3, (7 * DAY_MS) / 50],
  ['a day with the setting off', DAY_MS, 0, 0, undefined],
  ['a clock set back', -HOUR_MS, 7, 0, undefined],
])('settled: offline progress (%s)', async (_, away, catchUpDays, age, ticks) => {
  const { game, island } = await onStoneFloor({ settings: { islands: { catchUpDays } } })
  island.set(at(15, 100, 15), 'soul_sand')
  island.set(WART, 'nether_wart')
  await game.parts.shutDown()

  const again = await game.crash({ now: game.now + away })
  const { rules } = again.parts.skyblock
  const { catchUp } = rules
  let caughtUp
  rules.catchUp = (...args) => ((caughtUp = args[3]), catchUp(...args))
  const ola = await again.join('Ola')
  again.tick(20)
  expect(ola.island.blockAt(WART).properties.age).toBe(age)
  expect(caughtUp).toEqual(ticks && expect.closeTo(ticks, -2))
})
