import type { JsonObject } from '../../game-data.ts'
import * as l from './notation.ts'

/** Chances written as "one in so many", for each level of Fortune. */
const oneIn = (...odds: number[]) => l.luck(...odds.map((n) => 1 / n))

function leaves(block: string): JsonObject[] {
  const tree = block.replace('_leaves', '')
  const whole = l.when([l.SHEARS_OR_SILK_TOUCH], l.item(block))
  const crushed = l.not(l.SHEARS_OR_SILK_TOUCH)
  const saplingOdds = tree === 'jungle' ? oneIn(40, 36, 32, 24, 10) : oneIn(20, 16, 12, 10)
  const sapling = l.when([l.SURVIVES, saplingOdds], l.item(tree.endsWith('azalea') ? tree : `${tree}_sapling`))
  const pools = [
    l.pool(tree === 'mangrove' ? whole : l.firstOf(whole, sapling)),
    l.pool(l.item('stick', l.between(1, 2), l.DECAY), crushed, oneIn(50, 45, 40, 30, 10)),
  ]
  const apple = l.pool(l.item('apple'), crushed, l.SURVIVES, oneIn(200, 180, 160, 120, 40))
  return tree === 'oak' || tree === 'dark_oak' ? [...pools, apple] : pools
}

/** One seed while it grows. Once ripe, the produce and some more seeds. */
function crop(block: string, ripeAge: number, produce: string, seed: string): JsonObject[] {
  const ripe = l.stateIs(block, { age: ripeAge })
  return [
    l.pool(l.firstOf(l.when([ripe], l.item(produce, l.DECAY)), l.item(seed, l.DECAY))),
    l.pool(l.item(seed, l.FORTUNE_SEEDS, l.DECAY), ripe),
  ]
}

function potatoes(block: string): JsonObject[] {
  const poisonous = l.pool(l.item('poisonous_potato', l.DECAY), l.stateIs(block, { age: 7 }), l.chance(0.02))
  return [...crop(block, 7, 'potato', 'potato'), poisonous]
}

function stem(block: string): JsonObject[] {
  const seedsAt = (age: number) => l.outOf(3, (age + 1) / 15)
  const byAge = Array.from({ length: 8 }, (_, age) => l.when([l.stateIs(block, { age })], seedsAt(age)))
  const seeds = block.replace('attached_', '').replace('_stem', '_seeds')
  return [l.pool(l.item(seeds, ...(block.startsWith('attached_') ? [seedsAt(7)] : byAge), l.DECAY))]
}

function netherWart(block: string): JsonObject[] {
  const ripe = l.when([l.stateIs(block, { age: 3 })], l.item(block, l.between(2, 4), l.fortuneAdds(), l.DECAY))
  return [l.pool(l.firstOf(ripe, l.item(block, l.DECAY)))]
}

function pitcherCrop(block: string): JsonObject[] {
  const ripe = l.when([l.stateIs(block, { age: 4 })], l.item('pitcher_plant', l.DECAY))
  return [l.pool(l.firstOf(ripe, l.item('pitcher_pod', l.DECAY)), l.stateIs(block, { half: 'lower' }))]
}

const berries = (block: string) =>
  [2, 3].map((age) =>
    l.pool(l.item('sweet_berries', l.between(age - 1, age), l.fortuneAdds(), l.DECAY), l.stateIs(block, { age })),
  )

const SEED_CHANCE = l.chance(1 / 8)

/** Either half drops, but only while the other still stands, so that the plant drops once. */
function tallGrass(block: string, short: string): JsonObject[] {
  const sheared = l.when([l.SHEARS], l.item(short, l.count(2)))
  const drop = l.firstOf(sheared, l.when([l.SURVIVES, SEED_CHANCE], l.item('wheat_seeds')))
  return [
    l.pool(drop, l.stateIs(block, { half: 'lower' }), l.neighbourIs(1, block, { half: 'upper' })),
    l.pool(drop, l.stateIs(block, { half: 'upper' }), l.neighbourIs(-1, block, { half: 'lower' })),
  ]
}

/** The plant itself if the tool is right, and otherwise the entry. */
const cutOr = (tool: JsonObject, plant: string, entry: JsonObject) => [
  l.pool(l.firstOf(l.when([tool], l.item(plant)), entry)),
]

const netherVine = (vine: string) =>
  cutOr(l.SHEARS_OR_SILK_TOUCH, vine, l.when([l.luck(0.33, 0.55, 0.77, 1)], l.item(vine)))

export const plantLoot: readonly l.LootRule[] = [
  ['.+_leaves', leaves],
  ['wheat', (block) => crop(block, 7, 'wheat', 'wheat_seeds')],
  ['beetroots', (block) => crop(block, 3, 'beetroot', 'beetroot_seeds')],
  ['carrots', (block) => crop(block, 7, 'carrot', 'carrot')],
  ['potatoes', potatoes],
  ['(attached_)?(melon|pumpkin)_stem', stem],
  ['nether_wart', netherWart],
  ['pitcher_crop', pitcherCrop],
  ['pitcher_plant', (block) => [l.pool(l.item(block, l.DECAY), l.stateIs(block, { half: 'lower' }))]],
  ['sweet_berry_bush', berries],
  ['torchflower_crop', () => [l.pool(l.item('torchflower_seeds', l.DECAY))]],
  ['cocoa', (block) => [l.pool(l.item('cocoa_beans', l.when([l.stateIs(block, { age: 2 })], l.count(3)), l.DECAY))]],
  ['cave_vines(_plant)?', (block) => [l.pool(l.item('glow_berries'), l.stateIs(block, { berries: true }))]],
  ['mangrove_propagule', (block) => [l.pool(l.item(block, l.DECAY), l.stateIs(block, { age: 4 }))]],
  ['pale_moss_carpet', (block) => [l.pool(l.item(block, l.DECAY), l.stateIs(block, { bottom: true }))]],
  ['chorus_plant', () => [l.pool(l.item('chorus_fruit', l.between(0, 1), l.DECAY))]],
  ['chorus_flower', (block) => [l.pool(l.item(block), l.SURVIVES, l.BY_ENTITY)]],
  ['tall_grass', (block) => tallGrass(block, 'short_grass')],
  ['large_fern', (block) => tallGrass(block, 'fern')],
  [
    'short_grass fern',
    (block) => cutOr(l.SHEARS, block, l.when([SEED_CHANCE], l.item('wheat_seeds', l.fortuneAdds(2), l.DECAY))),
  ],
  ['dead_bush', (block) => cutOr(l.SHEARS, block, l.item('stick', l.between(0, 2), l.DECAY))],
  ['cobweb', (block) => cutOr(l.SHEARS_OR_SILK_TOUCH, block, l.when([l.SURVIVES], l.item('string')))],
  ['(twisting|weeping)_vines(_plant)?', (block) => netherVine(block.replace('_plant', ''))],
  ['vine seagrass small_dripleaf hanging_roots nether_sprouts', (block) => [l.pool(l.item(block), l.SHEARS)]],
  ['bush .+_dry_grass pale_hanging_moss', (block) => [l.pool(l.item(block), l.SHEARS_OR_SILK_TOUCH)]],
  ['tall_seagrass', () => [l.pool(l.item('seagrass', l.count(2)), l.SHEARS)]],
  ['glow_lichen', (block) => [l.pool(l.perFace(block), l.SHEARS)]],
  ['resin_clump', (block) => [l.pool(l.perFace(block))]],
]
