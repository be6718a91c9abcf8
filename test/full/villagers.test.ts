import { describe, expect, test } from 'vitest'
import { DAY_TICKS } from '../../survival/index.ts'
import { at, NATURE, stackOf } from '../../world/index.ts'
import { spillItems } from '../../survival/entities/drops.ts'
import { setSky, spawn } from '../survival/mobs/scene.ts'
import {
  bed,
  farmer,
  MORNING,
  NIGHT,
  offer,
  pen,
  restarted,
  shift,
  village,
  WORK_HOUR,
} from '../survival/villagers/village.ts'

const BREAD = offer(stackOf('emerald'), stackOf('bread', 6), { xp: 0 })

function drop(who, pos, stack) {
  const { game, world } = who.player
  world.edit(NATURE, (edit) => spillItems(game, edit, pos, [stack], false))
}

describe('a villager', () => {
  test('walks to a job block, which no other then takes', async () => {
    const { game, ola, island } = await village()
    island.set(at(14, 65, 14), 'smoker')
    const pair = [30.5, 32.5].map((x) => spawn(ola, 'villager', at(x, 65, 30.5)))
    game.tickUntil(() => pair.some(({ state }) => state.profession === 'butcher'), 1000)
    game.tick(200)
    expect(pair.map(({ state }) => state.profession).sort()).toEqual(['butcher', 'none'])
  })

  test('restocks twice a day and no more', async () => {
    const { game, ola, island } = await village({ dayTime: 2000 })
    const villager = farmer(ola, [BREAD])
    const sellOut = () => villager.update(island.world, { offers: [{ ...BREAD, uses: 12 }] })
    const inStock = () => villager.state.offers[0].uses === 0
    sellOut()
    game.tickUntil(inStock, 400)
    sellOut()
    expect(game.tickUntil(inStock, 3000)).toBeGreaterThanOrEqual(2400)
    sellOut()
    game.tick(3000)
    expect(inStock()).toBe(false)
    setSky(island, { dayTime: DAY_TICKS + WORK_HOUR })
    expect(game.tickUntil(inStock, 400)).toBeLessThan(400)
  })

  test('goes through a door to its bed, sleeps on over a restart, and gets up in the morning', async () => {
    const { game, ola, island } = await village({ dayTime: NIGHT })
    pen(island, at(14, 65, 14), at(17, 65, 19))
    island.set(at(18, 65, 18), 'oak_door[half=lower,facing=west]')
    island.set(at(18, 66, 18), 'oak_door[half=upper,facing=west]')
    bed(island, at(14, 65, 15))
    const villager = spawn(ola, 'villager', at(23.5, 65, 18.5))
    game.tickUntil(() => villager.state.asleep, 1000)
    expect(villager.traits()).toMatchObject({ pose: 'sleeping', sleepingAt: at(14, 65, 15) })
    expect(island.blockAt(at(18, 65, 18)).flag('open')).toBe(false)

    const next = await restarted(game)
    const [same] = next.island.entities('villager')
    next.game.tick(100)
    expect(same.state.asleep).toBe(true)
    setSky(next.island, { dayTime: DAY_TICKS + MORNING })
    next.game.tick(4)
    expect([same.traits().pose, same.position.y, same.height]).toEqual(['standing', 65, 1.95])
  })

  test('breeds with 12 food points and a spare bed, and keeps its food without one', async () => {
    const { game, ola, island } = await village({ dayTime: MORNING })
    pen(island, at(14, 65, 14), at(17, 65, 17))
    for (const x of [14, 15]) bed(island, at(x, 65, 15))
    const parents = [spawn(ola, 'villager', at(15.5, 65, 17.5)), spawn(ola, 'villager', at(17.5, 65, 17.5))]
    drop(ola, at(16, 65, 17), stackOf('bread', 8))
    game.tickUntil(() => parents.every(({ state }) => state.breedsAt > 0), 4000)
    const loaves = (world) => world.entities('villager').flatMap(({ state }) => state.pockets.map(({ count }) => count))
    expect([island.entities('villager').length, loaves(island)]).toEqual([2, [4, 4]])

    const next = await restarted(game)
    bed(next.island, at(17, 65, 15))
    next.game.tickUntil(() => next.island.entities('villager').length === 3, 2000)
    const child = next.island.entities('villager')[2]
    expect([child.traits().baby, child.state.home, loaves(next.island)]).toEqual([true, at(17, 65, 15), [1, 1]])

    const last = await restarted(next.game)
    const same = last.island.entities('villager')[2]
    expect(same.state.grownAt - last.island.world.age).toBeGreaterThan(23_900)
    same.update(last.island.world, { grownAt: last.island.world.age + 1 })
    last.game.tick(2)
    expect(same.traits().baby).toBe(false)
  })

  test('has no child on an island that is full', async () => {
    const { game, ola, island } = await village({ dayTime: MORNING, settings: { mobs: { maxMobs: 2 } } })
    pen(island, at(14, 65, 14), at(17, 65, 17))
    for (const x of [14, 15, 16]) bed(island, at(x, 65, 15))
    const pockets = [stackOf('carrot', 12)]
    const parents = [15.5, 16.5].map((x) => spawn(ola, 'villager', at(x, 65, 17.5), { pockets }))
    game.tickUntil(() => parents[0].state.breedsAt > 0, 2000)
    expect(island.entities('villager').map(({ state }) => state.pockets)).toEqual([pockets, pockets])
  })

  test('as a farmer reaps ripe carrots and sows them again', async () => {
    const { game, ola, island } = await village()
    pen(island, at(14, 65, 14), at(20, 65, 20))
    island.set(at(17, 65, 17), 'composter')
    const row = [at(15, 65, 14), at(19, 65, 14)] as const
    island.fill(at(15, 64, 14), at(19, 64, 14), 'farmland[moisture=7]')
    island.fill(...row, 'carrots[age=7]')
    const villager = spawn(ola, 'villager', at(17.5, 65, 19.5))
    const sown = () => [15, 16, 17, 18, 19].every((x) => Number(island.blockAt(at(x, 65, 14)).properties.age) === 0)
    game.tickUntil(sown, 2500)
    expect(villager.state.pockets[0].item).toBe('carrot')
  })

  test('throws food to a hungry neighbour, and none is made or lost', async () => {
    const { game, ola, island } = await village({ dayTime: MORNING })
    pen(island, at(14, 65, 14), at(15, 65, 14))
    const rich = spawn(ola, 'villager', at(14.5, 65, 14.5), { pockets: [stackOf('potato', 40)] })
    const poor = spawn(ola, 'villager', at(15.5, 65, 14.5))
    game.tickUntil(() => poor.state.pockets.length > 0, 400)
    expect([rich.state.pockets, poor.state.pockets, island.items()]).toEqual([
      [stackOf('potato', 20)],
      [stackOf('potato', 20)],
      {},
    ])
  })

  test('runs from a zombie', async () => {
    const { game, ola, island } = await village({ dayTime: NIGHT })
    ola.player.setGameMode('creative')
    pen(island, at(20, 65, 20))
    island.fill(at(19, 66, 19), at(21, 66, 21), 'air')
    island.set(at(20, 67, 20), 'stone')
    const zombie = spawn(ola, 'zombie', at(20.5, 65, 20.5), { baby: false })
    const villager = spawn(ola, 'villager', at(23.5, 65, 20.5))
    game.tickUntil(() => villager.position.distanceTo(zombie.position) > 7, 150)
    expect([villager.health, zombie.target]).toEqual([20, villager])
  })
})

test('a zombie infects a villager on hard, whose cure outlasts a restart and lowers its prices', async () => {
  const { game, ola, island } = await village({ dayTime: NIGHT })
  await game.console('difficulty hard')
  const bell = offer(stackOf('emerald', 36), stackOf('bell'), { priceMultiplier: 0.2 })
  farmer(ola, [bell], { xp: 5, pockets: [stackOf('bread', 2)] })
  island.set(at(27, 67, 25), 'stone')
  const zombie = spawn(ola, 'zombie', at(27.5, 65, 25.5), { baby: false })
  game.tickUntil(() => island.entities('zombie_villager').length === 1, 1000)
  island.world.edit(NATURE, (edit) => edit.despawn(zombie))
  const [patient] = island.entities('zombie_villager')
  expect([island.entities('villager'), patient.persistent]).toEqual([[], true])
  expect(ola.count('bread') + (island.items().bread ?? 0)).toBe(2)

  const kuba = await game.visitor('Kuba', ola)
  for (const who of [ola, kuba]) who.hold('golden_apple')
  ola.useEntity(patient)
  expect([patient.state.cure, ola.count('golden_apple')]).toEqual([null, 1])
  ola.hold('splash_potion', 1, { potion_contents: { potion: 'weakness' } })
  ola.useItem(at(27, 66, 25.5))
  game.tickUntil(() => patient.effects.level('weakness') === 1, 40)
  kuba.useEntity(patient)
  expect([patient.state.cure, kuba.count('golden_apple')]).toEqual([null, 1])
  ola.hold('golden_apple')
  ola.useEntity(patient)
  expect([patient.traits().converting, ola.count('golden_apple')]).toEqual([true, 0])

  const next = await restarted(game)
  expect(next.game.tickUntil(() => next.island.entities('villager').length === 1, 6000)).toBeGreaterThan(3500)
  const [cured] = next.island.entities('villager')
  next.ola.give('emerald', 11)
  next.ola.useEntity(cured)
  expect(next.ola.client.offers.trades[0].specialPrice).toBe(-25)
  next.ola.selectTrade(0)
  next.ola.click(shift(2))
  expect([next.ola.count('emerald'), next.ola.count('bell')]).toEqual([0, 1])
})

test('the wandering trader comes by himself, sells after a restart, and leaves', async () => {
  const { game, ola, island } = await village({ settings: { mobs: { animalCap: 1 } } })
  island.fill(at(-3, 64, -3), at(3, 64, 3), 'glass')
  const skipDay = ({ world }, days = 1) =>
    (world.state.age = (Math.floor(world.age / DAY_TICKS) + days) * DAY_TICKS - 1)
  const visits = (count) => {
    for (let day = 0; day < count && island.entities('wandering_trader').length === 0; day++) {
      skipDay(island)
      game.tick()
    }
    return island.entities('wandering_trader').length
  }
  game.change(ola, { mobSpawning: false })
  expect(visits(40)).toBe(0)
  game.change(ola, { mobSpawning: true })
  expect(visits(40)).toBe(1)
  const { offers } = island.entities('wandering_trader')[0].state

  const next = await restarted(game)
  const [trader] = next.island.entities('wandering_trader')
  expect([trader.state.offers, offers.length]).toEqual([offers, 9])
  next.ola.standAt(trader.position.offset(1, 0, 0))
  next.ola.give('emerald', offers[8].cost.count)
  next.ola.useEntity(trader)
  next.ola.selectTrade(8)
  next.ola.click(shift(2))
  expect([next.ola.count('emerald'), next.ola.count(offers[8].result.item)]).toEqual([0, offers[8].result.count])
  skipDay(next.island, 3)
  next.game.tick(2)
  expect(next.island.world.entities.has(trader)).toBe(true)
  next.ola.closeWindow()
  expect(next.island.world.entities.has(trader)).toBe(false)
})

describe('iron golems', () => {
  test('five villagers who have slept call one by gossiping, and four do not', async () => {
    const { game, ola, island } = await village({ dayTime: MORNING })
    pen(island, at(20, 65, 20), at(21, 65, 21))
    const arrive = () => spawn(ola, 'villager', at(21, 65, 21), { sleptAt: 0 })
    for (let i = 0; i < 4; i++) arrive()
    game.tick(1400)
    expect(island.entities('iron_golem')).toEqual([])
    arrive()
    game.tickUntil(() => island.entities('iron_golem').length > 0, 1500)
    game.tick(1400)
    expect(island.entities('iron_golem')).toHaveLength(1)
  })

  test('one goes for a player who has killed a villager before witnesses', async () => {
    const { game, ola, island } = await village()
    const victim = farmer(ola, [BREAD])
    pen(island, at(24, 65, 30))
    spawn(ola, 'villager', at(24.5, 65, 30.5))
    const golem = spawn(ola, 'iron_golem', at(22.5, 65, 27.5))
    game.tick(40)
    expect(golem.target).toBeUndefined()
    victim.health = 0.1
    ola.attack(victim)
    game.tickUntil(() => ola.player.body.health < 20, 300)
    expect(golem.target).toBe(ola.player.body)
  })
})
