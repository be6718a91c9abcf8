import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { atStation, NO_TIME_AWAY, SPOT } from './scene.ts'

const food = (island) => island.dataAt(SPOT).items.map((stack) => stack?.item ?? null)
const isLit = (island) => island.blockAt(SPOT).flag('lit')

test.each(['campfire', 'soul_campfire'])('a %s takes four items, and pops each after 600 ticks', async (block) => {
  const { game, ola, island } = await atStation(block)
  ola.hold('beef', 6)
  for (let i = 0; i < 5; i++) ola.useOn(SPOT)
  expect([food(island), ola.held.count]).toEqual([Array(4).fill('beef'), 2])
  game.tick(594)
  expect(island.items()).toEqual({})
  game.tick()
  expect([food(island), island.items()]).toEqual([[null, 'beef', 'beef', 'beef'], { cooked_beef: 1 }])
  game.tick(3)
  expect([food(island), island.items()]).toEqual([Array(4).fill(null), { cooked_beef: 4 }])
})

test('a shovel puts it out, progress falls back, and flint and steel lights it', async () => {
  const { game, ola, island } = await atStation('campfire')
  ola.hold('potato')
  ola.useOn(SPOT)
  game.tick(299)
  ola.hold('iron_shovel')
  ola.useOn(SPOT)
  expect([isLit(island), ola.held.components]).toEqual([false, { damage: 1 }])
  game.tick(49)
  ola.hold('flint_and_steel')
  ola.useOn(SPOT)
  expect([isLit(island), ola.held.components]).toEqual([true, { damage: 1 }])
  expect(game.tickUntil(() => island.items().baked_potato)).toBe(600 - (300 - 2 * 50) - 1)
})

test('water puts it out, and it cannot be lit while wet', async () => {
  const { game, ola, island } = await atStation('campfire')
  ola.hold('cod')
  ola.useOn(SPOT)
  ola.hold('water_bucket')
  ola.useItem(at(20.5, 100.3, 23.5))
  expect([island.blockAt(SPOT).flag('waterlogged'), isLit(island)]).toEqual([true, false])
  ola.hold('fire_charge')
  ola.useOn(SPOT)
  game.tick(700)
  expect([isLit(island), food(island)[0], ola.count('fire_charge')]).toEqual([false, 'cod', 1])
})

test('it takes only food, and spills it when broken', async () => {
  const { ola, island } = await atStation('campfire')
  for (const item of ['raw_iron', 'kelp']) {
    ola.hold(item)
    ola.useOn(SPOT)
  }
  island.set(SPOT, 'air')
  expect(island.items()).toEqual({ kelp: 1 })
})

test('it goes on cooking after a restart', async () => {
  const { game, ola, island } = await atStation('campfire')
  const start = island.world.age
  ola.hold('beef')
  ola.useOn(SPOT)
  game.tick(400)
  const again = await game.restart(NO_TIME_AWAY)
  const back = (await again.join('Ola')).island
  again.tickUntil(() => back.items().cooked_beef, 200)
  expect(back.world.age - start).toBe(600)
})
