import { expect, test } from 'vitest'
import { successesIn } from '../../../survival/farming/elapsed.ts'
import { at } from '../../../world/index.ts'
import { field, heightAt, mean, moved, PLANT, SOIL, stack } from './field.ts'

const WEEK = 7 * 24 * 72_000
const WET = 'farmland[moisture=7]'
const SPRING = 'oak_leaves[persistent=true,waterlogged=true]'

const ageOf = (island, pos) => island.blockAt(pos).number('age')
const stepsOf = (name) => (island, pos) => {
  const height = heightAt(island, pos, name)
  const top = island.blockAt(moved(pos, 0, height - 1))
  return top.has('age') ? (height - 1) * 16 + top.number('age') : -1
}

/** How to plant each, how far it has come, and how far that is after a week. */
const PLANTS = {
  wheat: { blocks: [WET, 'wheat'], beside: SPRING, progress: ageOf, end: [7] },
  beetroots: { blocks: [WET, 'beetroots'], beside: SPRING, progress: ageOf, end: [3] },
  wart: { blocks: ['soul_sand', 'nether_wart'], progress: ageOf, end: [3] },
  berries: { blocks: ['coarse_dirt', 'sweet_berry_bush'], progress: ageOf, end: [3] },
  cocoa: { blocks: ['air', 'cocoa[facing=east]'], host: 'jungle_log', progress: ageOf, end: [2] },
  melon: {
    blocks: [WET, 'melon_stem[age=6]'],
    beside: 'coarse_dirt',
    progress: (island, pos) => (island.nameAt(moved(pos, 1, 0)) === 'melon' ? 8 : ageOf(island, pos)),
    end: [8],
  },
  cane: { blocks: ['sand', 'sugar_cane'], beside: SPRING, progress: stepsOf('sugar_cane'), end: [32] },
  cactus: { blocks: ['sand', 'cactus'], progress: stepsOf('cactus'), end: [-1, 47] },
  bamboo: {
    blocks: ['sand', 'bamboo_sapling'],
    progress: (island, pos) => heightAt(island, pos, 'bamboo'),
    end: [12, 13, 14, 15, 16],
  },
}

const PLOTS = 64
const plotsOf = (kind) => {
  const row = Object.keys(PLANTS).indexOf(kind)
  return Array.from({ length: PLOTS }, (_, i) => at((i % 16) * 3, 113, row * 8 + (i >> 4) * 2 - 64))
}

/** Plants many of each, lets `pass` age them, and gives each plant's progress by kind. */
async function farmAfter(speed, pass) {
  const { game, island } = await field(speed)
  const kinds = Object.entries(PLANTS)
  for (const [kind, { blocks, beside, host }] of kinds) {
    for (const pos of plotsOf(kind)) {
      if (beside) island.set(moved(pos, 1, -1), beside)
      if (host) island.set(moved(pos, 1, 0), host)
      stack(island, moved(pos, 0, -2), 'glass', ...blocks)
    }
  }
  pass(game, island)
  return Object.fromEntries(kinds.map(([kind, { progress }]) => [kind, plotsOf(kind).map((p) => progress(island, p))]))
}

const away = (ticks) => (game, island) => {
  island.world.catchUp(ticks)
  game.tick(40)
}

const variance = (values) => mean(values.map((value) => value ** 2)) - mean(values) ** 2

test('plants come out of a time away as they do out of that many ticks', async () => {
  const ticked = await farmAfter(768, (game) => game.tick(100))
  const computed = await farmAfter(3, away((768 / 3) * 100))
  for (const kind in PLANTS) {
    const [a, b] = [ticked[kind], computed[kind]]
    const error = Math.sqrt((variance(a) + variance(b)) / PLOTS)
    expect(mean(a), kind).toBeGreaterThan(1)
    expect(Math.abs(mean(a) - mean(b)), kind).toBeLessThanOrEqual(3.5 * error)
    expect(Math.abs(Math.sqrt(variance(a)) - Math.sqrt(variance(b))), kind).toBeLessThanOrEqual(4 * error)
  }
})

test('a week grows everything to its end and no further, and nothing at a random tick speed of 0', async () => {
  const grown = await farmAfter(3, away(WEEK))
  for (const [kind, { end }] of Object.entries(PLANTS)) expect(end, kind).toEqual(expect.arrayContaining(grown[kind]))
  expect(await farmAfter(0, away(WEEK))).toEqual(await farmAfter(0, () => {}))
})

test('successes follow the binomial distribution, and wheat at its best takes 24 minutes', async () => {
  const { world } = (await field(3)).island
  const draws = Array.from({ length: 4000 }, () => successesIn(world, 24 * 60 * 20, 1 / 3, 100))
  expect(mean(draws)).toBeCloseTo(7.03, 0.6)
  expect(variance(draws)).toBeCloseTo(7.03, 0)
  expect([successesIn(world, WEEK, 1, 5), successesIn(world, WEEK, 0, 5), successesIn(world, 0, 1, 5)]).toEqual([
    5, 0, 0,
  ])
})

test('a cactus farm leaves only the drops of its last five minutes', async () => {
  const { game, island } = await field(3)
  stack(island, SOIL, 'sand', 'cactus')
  island.set(moved(PLANT, 1, 1), 'oak_fence')
  island.world.catchUp(WEEK)
  game.tick(3)
  expect(heightAt(island, PLANT, 'cactus')).toBe(1)
  expect(island.items().cactus ?? 0).toBeLessThanOrEqual(1)
})

test('after a day offline the field is wet and ripe, but not what stood in the dark, and only once', async () => {
  const { game, island } = await field(3)
  const dark = at(30, 101, 30)
  const furnace = at(20, 100, 18)
  island.set(moved(SOIL, 1, 0), SPRING)
  stack(island, SOIL, 'farmland', 'wheat')
  island.fill(moved(dark, -1, -1, -1), moved(dark, 1, 1, 1), 'stone')
  stack(island, moved(dark, 0, -1), 'coarse_dirt', 'sweet_berry_bush')
  island.set(furnace, 'furnace', {
    items: [
      { item: 'cobblestone', count: 10 },
      { item: 'coal', count: 1 },
    ],
  })

  const later = await game.restart({ now: game.now + 24 * 3_600_000 })
  const back = (await later.join('Ola')).island
  later.tick(20)
  expect([back.blockAt(SOIL).number('moisture'), ageOf(back, PLANT), ageOf(back, dark)]).toEqual([7, 7, 0])
  expect(back.dataAt(furnace).items).toEqual([{ item: 'cobblestone', count: 2 }, null, { item: 'stone', count: 8 }])

  back.set(PLANT, 'wheat')
  const again = await later.restart()
  const ola = await again.join('Ola')
  again.tick(20)
  expect(ageOf(ola.island, PLANT)).toBe(0)
})

const items = (...stacks) => ({
  items: stacks.map((text) => text && { item: text.split(' ')[0], count: Number(text.split(' ')[1]) }),
})

const STATIONS = [
  ['furnace', items('cobblestone 64', 'coal 3')],
  ['furnace', items('cobblestone 64', 'stick 5')],
  ['furnace', items('sand 2', 'lava_bucket 1')],
  ['furnace', items('wet_sponge 1', 'lava_bucket 1')],
  ['furnace', items('raw_iron 9', 'coal 9', 'iron_ingot 62')],
  ['furnace', items('dirt 9', 'coal 9')],
  ['smoker', items('porkchop 20', 'oak_planks 4')],
  ['blast_furnace', items('raw_gold 20', 'coal 1')],
  ['campfire', { ...items('potato 1', 'cod 1'), cooked: [0, 300] }],
  ['campfire[lit=false]', { ...items('potato 1'), cooked: [500] }],
]

test.each([170, 930])('furnaces and campfires end %i ticks away exactly as if they had run', async (ticks) => {
  const outcome = async (pass) => {
    const { game, island } = await field()
    const places = STATIONS.map((_, i) => at(12 + i * 2, 100, 30))
    STATIONS.forEach(([block, data], i) => island.set(places[i], block, data))
    game.tick(30)
    pass(game, island)
    game.tick(20)
    // A catch-up of one tick writes down each block's present state.
    island.world.catchUp(1)
    game.tick()
    const blocks = places.map((pos) => [String(island.blockAt(pos)), { ...island.dataAt(pos), since: 0 }])
    return { blocks, dropped: island.items() }
  }
  const ticked = await outcome((game) => game.tick(ticks))
  expect(await outcome((_, island) => island.world.catchUp(ticks))).toEqual(ticked)
  expect(ticked.blocks[0][1].used).toEqual([{ recipe: 'stone', times: Math.floor((ticks + 52) / 200) }])
})
