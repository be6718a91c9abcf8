import { beforeAll, describe, expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { positionsBetween } from '../../support/test-world.ts'
import { field, heightAt, moved, PLANT, randomTicks, settleLight, SOIL, stack } from './field.ts'

const WET = 'farmland[moisture=7]'

describe('the chance that a random tick grows a plant', () => {
  let scene
  beforeAll(async () => (scene = await field()))

  const wetField = (island) => island.fill(moved(SOIL, -1, 0, -1), moved(SOIL, 1, 0, 1), WET)
  const soil = (block) => (island) => island.set(SOIL, block)
  const withWheatAt = (x, z) => (island) => (wetField(island), island.set(moved(PLANT, x, 0, z), 'wheat'))

  test.each([
    ['wheat', 'in a wet field', 1 / 3, wetField],
    ['wheat', 'in a row', 1 / 3, withWheatAt(1, 0)],
    ['wheat', 'with its own kind at a corner', 1 / 6, withWheatAt(1, 1)],
    ['carrots', 'alone on wet farmland', 1 / 7, soil(WET)],
    ['potatoes', 'alone on dry farmland', 1 / 13, soil('farmland')],
    ['beetroots', 'in a wet field', 2 / 9, wetField],
    ['torchflower_crop', 'in a wet field', 2 / 9, wetField],
    ['pitcher_crop', 'in a wet field', 1 / 3, wetField],
    ['melon_stem', 'in a wet field', 1 / 3, wetField],
    ['nether_wart', 'on soul sand', 1 / 10, soil('soul_sand')],
    ['sweet_berry_bush', 'on dirt', 1 / 5, soil('dirt')],
    ['cocoa[facing=east]', 'on a log', 1 / 5, (island) => island.set(moved(PLANT, 1, 0), 'jungle_log')],
    ['bamboo_sapling', 'on sand', 1 / 3, soil('sand')],
    ['twisting_vines', 'on stone', 1 / 10, soil('stone')],
  ])('%s %s', (plant, _, chance, prepare) => {
    const { island } = scene
    const tries = 900
    island.fill(moved(SOIL, -1, 0, -1), moved(SOIL, 1, 2, 1), 'air')
    prepare(island)
    island.set(PLANT, plant)
    settleLight(scene)
    const young = island.blockAt(PLANT)
    let grown = 0
    for (let i = 0; i < tries; i++) {
      randomTicks(scene, PLANT)
      if (island.blockAt(PLANT) === young) continue
      grown++
      island.set(moved(PLANT, 0, 1), 'air')
      island.set(PLANT, plant)
    }
    expect(Math.abs(grown / tries - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / tries))
  })
})

test('crops need light 9, by a torch as well as by the sky', async () => {
  const scene = await field()
  const { island } = scene
  island.fill(at(12, 100, 22), at(22, 102, 24), 'stone')
  island.fill(at(13, 101, 23), at(21, 101, 23), 'air')
  island.set(at(14, 101, 23), 'torch')
  settleLight(scene)
  for (const x of [19, 20]) stack(island, at(x, 100, 23), WET, 'wheat')
  for (const x of [19, 20]) randomTicks(scene, at(x, 101, 23), 200)
  expect([19, 20].map((x) => island.blockAt(at(x, 101, 23)).number('age'))).toEqual([7, 0])
})

test('farmland is wet within four blocks of water or in the rain, and otherwise dries and reverts if bare', async () => {
  const scene = await field()
  const { island } = scene
  const row = [24, 25, 26].map((x) => at(x, 100, 23))
  island.set(SOIL, 'oak_slab[waterlogged=true]')
  for (const pos of row) island.set(pos, 'farmland[moisture=3]')
  island.set(moved(row[1], 0, 1), 'wheat')
  for (const pos of row) randomTicks(scene, pos, 3)
  expect(row.map((pos) => island.blockAt(pos).number('moisture'))).toEqual([7, 0, 0])
  for (const pos of row) randomTicks(scene, pos)
  expect(row.map((pos) => island.nameAt(pos))).toEqual(['farmland', 'farmland', 'dirt'])

  island.world.edit({ kind: 'admin' }, (edit) => edit.setSky({ weather: { kind: 'rain', until: 9999 } }))
  randomTicks(scene, row[1])
  expect(island.blockAt(row[1]).number('moisture')).toBe(7)
})

test.each(['melon', 'pumpkin'])('a %s stem fruits on its free side, once until that is taken', async (fruit) => {
  const scene = await field()
  const { island } = scene
  const east = moved(PLANT, 1, 0)
  stack(island, SOIL, WET, `${fruit}_stem`)
  island.set(moved(SOIL, 1, 0), 'dirt')
  island.set(moved(SOIL, -1, 0), 'stone')
  randomTicks(scene, PLANT, 600)
  expect(island.census(moved(PLANT, -1, 0, -1), moved(PLANT, 1, 0, 1))).toEqual({
    [`attached_${fruit}_stem`]: 1,
    [fruit]: 1,
  })
  expect(island.blockAt(PLANT).choice('facing')).toBe('east')
  island.set(east, 'air')
  expect(String(island.blockAt(PLANT))).toBe(`${fruit}_stem[age=7]`)
})

test('a pitcher grows an upper half, and the two fall together for one drop', async () => {
  const scene = await field()
  const { island, ola } = scene
  stack(island, SOIL, WET, 'pitcher_crop', 'glass')
  randomTicks(scene, PLANT, 200)
  expect(island.blockAt(PLANT).number('age')).toBe(2)
  island.set(moved(PLANT, 0, 1), 'air')
  randomTicks(scene, PLANT, 200)
  expect(String(island.blockAt(moved(PLANT, 0, 1)))).toBe('pitcher_crop[age=4,half=upper]')
  ola.dig(moved(PLANT, 0, 1))
  expect([island.nameAt(PLANT), island.items()]).toEqual(['air', { pitcher_plant: 1 }])
})

test('cane adds a block at every sixteenth random tick, up to three', async () => {
  const scene = await field()
  const { island } = scene
  island.set(moved(SOIL, 1, 0), 'oak_slab[waterlogged=true]')
  stack(island, SOIL, 'sand', 'sugar_cane')
  const after = (y, count) => (randomTicks(scene, moved(PLANT, 0, y), count), heightAt(island, PLANT, 'sugar_cane'))
  expect([after(0, 15), after(0, 1), after(0, 40), after(1, 16), after(2, 40)]).toEqual([1, 2, 2, 3, 3])
})

test('a cactus flowers one time in ten, or in four when tall, and breaks off beside a block', async () => {
  const scene = await field()
  const { island } = scene
  const share = (height) => {
    const [top, over] = [moved(PLANT, 0, height - 1), moved(PLANT, 0, height)]
    let flowers = 0
    for (let i = 0; i < 500; i++) {
      stack(island, top, 'cactus[age=8]', 'air')
      randomTicks(scene, top)
      if (island.nameAt(over) === 'cactus_flower') flowers++
    }
    return flowers / 500
  }
  stack(island, SOIL, 'sand', 'cactus', 'cactus')
  expect(share(3)).toBeCloseTo(0.25, 1)
  stack(island, moved(PLANT, 0, 1), 'air')
  expect(share(1)).toBeCloseTo(0.1, 1)

  stack(island, PLANT, 'cactus', 'air')
  island.set(moved(PLANT, 1, 1), 'oak_fence')
  const lying = island.items().cactus ?? 0
  randomTicks(scene, PLANT, 48)
  expect([heightAt(island, PLANT, 'cactus'), island.items().cactus - lying]).toEqual([1, 3])
})

test('bamboo stops at 12 to 16 blocks, thick and with leaves on its top three', async () => {
  const scene = await field()
  const { island } = scene
  const heights = positionsBetween(at(12, 101, 30), at(38, 101, 31)).map((pos) => {
    stack(island, moved(pos, 0, -1), 'dirt', 'bamboo_sapling')
    for (let y = 0; y < 17; y++) randomTicks(scene, moved(pos, 0, y), 30)
    scene.game.tick()
    return heightAt(island, pos, 'bamboo')
  })
  expect(new Set(heights)).toEqual(new Set([12, 13, 14, 15, 16]))
  const stalk = positionsBetween(at(12, 101, 30), at(12, 100 + heights[0], 30)).map((pos) => island.blockAt(pos))
  expect(stalk.slice(-4).map((joint) => joint.choice('leaves'))).toEqual(['none', 'small', 'large', 'large'])
  expect(stalk.every((joint) => joint.number('age') === 1)).toBe(true)
})

test('kelp grows to the surface, and cave vines to their age with berries on some blocks', async () => {
  const scene = await field()
  const { island } = scene
  island.fill(moved(SOIL, -1, 0, -1), moved(SOIL, 1, 4, 1), 'glass')
  stack(island, PLANT, 'kelp', 'water', 'water', 'water')
  for (let y = 0; y < 4; y++) randomTicks(scene, moved(PLANT, 0, y), 100)
  expect(island.census(PLANT, moved(PLANT, 0, 9))).toEqual({ kelp_plant: 3, kelp: 1 })

  const roots = positionsBetween(at(12, 98, 30), at(17, 98, 30))
  for (const root of roots) {
    island.set(root, 'cave_vines[age=5]')
    for (let y = 0; y < 22; y++) randomTicks(scene, moved(root, 0, -y), 100)
  }
  expect(roots.map((root) => heightAt(island, root, 'cave_vines', -1))).toEqual(roots.map(() => 21))
  const berries = positionsBetween(at(12, 78, 30), at(17, 97, 30)).filter((pos) => island.blockAt(pos).flag('berries'))
  expect(berries.length / 120).toBeCloseTo(0.11, 1)
})

test('a vine climbs and crosses its wall, and hangs below it', async () => {
  const { game, island } = await field(2048)
  island.fill(at(16, 104, 24), at(24, 109, 24), 'stone')
  island.set(at(20, 105, 23), 'vine[south=true]')
  game.tick(400)
  const vines = positionsBetween(at(14, 100, 21), at(26, 111, 26)).filter((pos) => island.nameAt(pos) === 'vine')
  expect(vines.length).toBeGreaterThan(5)
  expect(vines.some(({ y }) => y === 100) && vines.some(({ x }) => x !== 20)).toBe(true)
  expect(island.items()).toEqual({})
})

describe('covered ground', () => {
  let scene
  beforeAll(async () => (scene = await field()))

  test.each([
    ['grass_block', 'stone', 'dirt'],
    ['grass_block', 'oak_slab[type=bottom]', 'dirt'],
    ['grass_block', 'oak_fence[waterlogged=true]', 'dirt'],
    ['grass_block', 'oak_slab[type=top]', 'grass_block'],
    ['grass_block', 'glass', 'grass_block'],
    ['grass_block', 'snow', 'grass_block'],
    ['mycelium', 'snow[layers=2]', 'dirt'],
    ['crimson_nylium', 'stone', 'netherrack'],
  ])('%s under %s is then %s', (ground, cover, left) => {
    stack(scene.island, SOIL, ground, cover)
    randomTicks(scene, SOIL)
    expect(scene.island.nameAt(SOIL)).toBe(left)
  })
})

test.each(['grass_block', 'mycelium'])('%s spreads to open dirt by day only', async (turf) => {
  const scene = await field()
  const { island } = scene
  const [open, roofed] = [moved(SOIL, 1, 0), moved(SOIL, -1, 0)]
  const setHour = (dayTime) => island.world.edit({ kind: 'admin' }, (edit) => edit.setSky({ dayTime }))
  island.fill(roofed, open, 'dirt')
  island.set(moved(roofed, 0, 1), 'stone')
  island.set(SOIL, turf)
  setHour(18_000)
  randomTicks(scene, SOIL, 200)
  expect(island.nameAt(open)).toBe('dirt')
  setHour(6000)
  randomTicks(scene, SOIL, 200)
  expect([island.nameAt(open), island.nameAt(roofed)]).toEqual([turf, 'dirt'])
})

test('mushrooms spread up to five, in the shade or on mycelium, and cannot be planted in the sun', async () => {
  const scene = await field()
  const { island, ola } = scene
  const spread = (pos) => {
    island.set(pos, 'red_mushroom')
    settleLight(scene)
    randomTicks(scene, pos, 2000)
    return island.census(moved(pos, -5, 0, -5), moved(pos, 5, 0, 5)).red_mushroom
  }
  ola.hold('red_mushroom')
  ola.useOn(at(20, 99, 22))
  expect(ola.count('red_mushroom')).toBe(1)
  island.set(at(33, 99, 15), 'podzol')
  expect(spread(at(33, 100, 15))).toBe(1)
  island.fill(at(13, 99, 31), at(19, 99, 37), 'mycelium')
  expect(spread(at(16, 100, 34))).toBe(5)
  island.fill(at(27, 101, 27), at(39, 101, 39), 'stone')
  settleLight(scene)
  expect(spread(at(33, 100, 33))).toBe(5)
})

test('nothing grows or spreads beyond the build area', async () => {
  const { game, island, ola } = await field(4096)
  const outside = () => positionsBetween(at(64, 99, 0), at(66, 104, 15)).map((pos) => String(island.blockAt(pos)))
  island.fill(at(62, 100, 0), at(66, 100, 15), 'dirt')
  island.fill(at(63, 100, 0), at(63, 100, 3), 'grass_block')
  stack(island, at(63, 100, 6), WET, 'melon_stem[age=7]')
  for (const pos of [at(62, 101, 6), at(63, 101, 5), at(63, 101, 7)]) island.set(pos, 'glass')
  island.fill(at(62, 101, 12), at(66, 103, 12), 'glass')
  island.set(at(63, 102, 11), 'vine[south=true]')
  island.set(at(65, 101, 14), 'bamboo_sapling')
  island.set(at(65, 101, 9), 'sweet_berry_bush')
  const before = outside()
  game.tick(150)
  island.world.catchUp(1e7)
  ola.standAt(at(62.5, 101, 1.5))
  ola.hold('bone_meal', 9)
  ola.useOn(at(63, 100, 1))
  ola.standAt(at(62.5, 101, 9.5))
  ola.useOn(at(65, 101, 9))
  game.tick(5)
  expect(island.nameAt(at(62, 100, 1))).toBe('grass_block')
  expect(ola.count('bone_meal')).toBe(8)
  expect(outside()).toEqual(before)
})
