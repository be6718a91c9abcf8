import { describe, expect, test } from 'vitest'
import { AIR, blockState, blockTypes, itemType } from '../../data/index.ts'
import { Random } from '../../world/index.ts'
import { builtinData, loadCleanly, memoryPack } from './packs.ts'

const enchanted = (enchantments) => ({ item: 'diamond_pickaxe', count: 1, components: { enchantments } })
const SILK = enchanted({ 'minecraft:silk_touch': 1 })
const SHEARS = { item: 'shears', count: 1 }
const one = (item, count = 1) => [{ item, count }]

const drops = (state, context = {}, data = builtinData()) =>
  data.loot.blockDrops({ state, tool: null, random: new Random(1), ...context })

/** For each item, the share of breaks that drop it and the counts that it came in. */
function survey(state, context = {}, times = 20_000, data = builtinData()) {
  const random = new Random(7)
  const seen = {}
  for (let i = 0; i < times; i++) {
    for (const { item, count } of drops(state, { ...context, random }, data)) {
      seen[item] ??= { share: 0, counts: new Set() }
      seen[item].share += 1 / times
      seen[item].counts.add(count)
    }
  }
  return seen
}

describe('built-in loot', () => {
  test('oak leaves give a sapling 5%, sticks 2% and an apple 0.5% of the time', () => {
    const { oak_sapling, stick, apple, ...others } = survey(blockState('oak_leaves'), {}, 60_000)
    expect(oak_sapling.share / 0.05).toBeCloseTo(1, 1)
    expect(Math.abs(stick.share - 0.02)).toBeLessThan(0.002)
    expect(Math.abs(apple.share - 0.005)).toBeLessThan(0.001)
    expect(stick.counts).toEqual(new Set([1, 2]))
    expect(others).toEqual({})
    expect(Object.keys(survey(blockState('oak_leaves'), { tool: SHEARS }, 1000))).toEqual(['oak_leaves'])
  })

  test('gravel gives flint one time in ten, and always with Fortune III', () => {
    const { flint, gravel } = survey(blockState('gravel'))
    expect(Math.abs(flint.share - 0.1)).toBeLessThan(0.01)
    expect(flint.share + gravel.share).toBeCloseTo(1, 6)
    expect(Object.keys(survey(blockState('gravel'), { tool: enchanted({ fortune: 3 }) }, 100))).toEqual(['flint'])
  })

  test('Fortune III multiplies ore by one to four, and leaves it single two times in five', () => {
    const random = new Random(3)
    const context = { tool: enchanted({ fortune: 3 }), random }
    const counts = Array.from({ length: 5000 }, () => drops(blockState('diamond_ore'), context)[0].count)
    expect(new Set(counts)).toEqual(new Set([1, 2, 3, 4]))
    expect(counts.filter((count) => count === 1).length / 5000).toBeCloseTo(0.4, 1)
  })

  test.each([
    ['stone', {}, null, one('cobblestone')],
    ['stone', {}, SILK, one('stone')],
    ['grass_block', {}, null, one('dirt')],
    ['ice', {}, null, []],
    ['ice', {}, SILK, one('ice')],
    ['oak_slab', { type: 'top' }, null, one('oak_slab')],
    ['oak_slab', { type: 'double' }, null, one('oak_slab', 2)],
    ['oak_door', { half: 'lower' }, null, one('oak_door')],
    ['oak_door', { half: 'upper' }, null, []],
    ['red_bed', { part: 'foot' }, null, []],
    ['candle', { candles: 3 }, null, one('candle', 3)],
    ['wheat', { age: 6 }, null, one('wheat_seeds')],
    ['glow_lichen', { up: true, north: true }, SHEARS, one('glow_lichen', 2)],
    ['wall_torch', {}, null, one('torch')],
    ['oak_wall_hanging_sign', {}, null, one('oak_hanging_sign')],
    ['cobblestone_wall', {}, null, one('cobblestone_wall')],
    ['bedrock', {}, SILK, []],
    ['water', {}, null, []],
  ])('%s %j with %j', (block, properties, tool, expected) => {
    expect(drops(blockState(block, properties), { tool })).toEqual(expected)
  })

  test('snow layers drop only for a player', () => {
    expect(drops(blockState('snow', { layers: 3 }), { byPlayer: true })).toEqual(one('snowball', 3))
    expect(drops(blockState('snow', { layers: 3 }))).toEqual([])
  })

  test('tall grass drops only while its other half stands', () => {
    const lower = blockState('tall_grass', { half: 'lower' })
    const blockAt = (dx, dy, dz) => (dx === 0 && dy === 1 && dz === 0 ? lower.with({ half: 'upper' }) : AIR)
    expect(drops(lower, { tool: SHEARS, blockAt })).toEqual(one('short_grass', 2))
    expect(drops(lower, { tool: SHEARS, blockAt: () => AIR })).toEqual([])
  })

  test('a shulker box keeps its contents, and a chest only its name', () => {
    const components = { custom_name: 'Skarb', container: [{ slot: 0, item: { id: 'dirt', count: 3 } }] }
    expect(drops(blockState('shulker_box'), { components })).toEqual([{ item: 'shulker_box', count: 1, components }])
    expect(drops(blockState('chest'), { components })[0].components).toEqual({ custom_name: 'Skarb' })
    expect(drops(blockState('chest'), { components: {} })).toStrictEqual(one('chest'))
  })

  test('a hive keeps its honey, and a dry one stacks with a crafted one', () => {
    const hive = (honey_level) => drops(blockState('beehive', { honey_level }), { tool: SILK })
    expect(hive(5)[0].components).toEqual({ block_state: { honey_level: '5' } })
    expect(hive(0)).toStrictEqual(one('beehive'))
  })

  test('a cracked pot falls into its sides', () => {
    const components = { pot_decorations: ['minecraft:brick', 'minecraft:heart_pottery_sherd'] }
    const sides = drops(blockState('decorated_pot', { cracked: true }), { components })
    expect(sides.map(({ item }) => item)).toEqual(['brick', 'heart_pottery_sherd', 'brick', 'brick'])
  })

  test('an explosion of radius 4 leaves a quarter', () => {
    expect(survey(blockState('dirt'), { explosionRadius: 4 }, 4000).dirt.share).toBeCloseTo(0.25, 1)
  })

  test('every block drops stacks that fit a slot, however strong the tool', () => {
    const stacks = blockTypes.flatMap(({ name }) => drops(blockState(name), { tool: enchanted({ fortune: 1e9 }) }))
    expect(stacks.length).toBeGreaterThan(900)
    expect(stacks.filter(({ item, count }) => count < 1 || count > itemType(item).maxStack)).toEqual([])
  })
})

describe("a pack's loot", () => {
  const forDirt = (...pools) =>
    loadCleanly(memoryPack('test', { 'data/minecraft/loot_table/blocks/dirt.json': { pools } }))

  test('is picked by weight', () => {
    const entries = [
      { type: 'item', name: 'apple', weight: 3, functions: [{ function: 'set_count', count: { min: 2, max: 3 } }] },
      { type: 'empty' },
    ]
    const { apple } = survey(blockState('dirt'), {}, 4000, forDirt({ rolls: 1, entries }))
    expect(apple.share).toBeCloseTo(0.75, 1)
    expect(apple.counts).toEqual(new Set([2, 3]))
  })

  test('is cut off at 256 stacks', () => {
    const entries = [{ type: 'item', name: 'saddle', functions: [{ function: 'set_count', count: 4096 }] }]
    expect(drops(blockState('dirt'), {}, forDirt({ rolls: 4096, entries }))).toHaveLength(256)
  })
})
