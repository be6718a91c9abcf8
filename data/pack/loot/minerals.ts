import type { JsonObject } from '../../game-data.ts'
import * as l from './notation.ts'

/** Silk Touch gives the block. Anything else breaks it into pieces, of which an explosion may take some. */
const pieces = (blocks: string, piece: string, ...functions: JsonObject[]): l.LootRule => [
  blocks,
  (block) => l.silkTouchOr(block, l.item(piece, ...functions, l.DECAY)),
]

const ore = (name: string, piece: string, ...functions: JsonObject[]) =>
  pieces(`(deepslate_)?${name}_ore`, piece, ...functions, l.FORTUNE_MULTIPLIES)

/** Silk Touch gives the block, and anything else a plainer one. */
const plainer = (blocks: string, drop: (block: string) => JsonObject): l.LootRule => [
  blocks,
  (block) => l.silkTouchOr(block, l.when([l.SURVIVES], drop(block))),
]

/** Mostly itself, but now and then what is hidden in it. */
const hiding = (block: string, find: JsonObject) =>
  plainer(block, () => l.firstOf(l.when([l.luck(1 / 10, 1 / 7, 1 / 4, 1)], find), l.item(block)))

function snow(block: string): JsonObject[] {
  const perLayer = (drop: string) => l.item(drop, ...l.countFrom(block, 'layers', 8))
  const whole = l.when([l.stateIs(block, { layers: 8 })], l.item('snow_block'))
  return [l.pool(l.firstOf(l.when([l.not(l.SILK_TOUCH)], perLayer('snowball')), whole, perLayer(block)), l.BY_ENTITY)]
}

function cluster(block: string): JsonObject[] {
  const harvest = l.item('amethyst_shard', l.count(4), l.FORTUNE_MULTIPLIES)
  const pickaxe = l.toolIs('#minecraft:cluster_max_harvestables')
  return l.silkTouchOr(block, l.when([pickaxe], harvest), l.item('amethyst_shard', l.count(2), l.DECAY))
}

/** Ground, ores, and whatever else only Silk Touch takes whole. */
export const mineralLoot: readonly l.LootRule[] = [
  ...['coal', 'diamond', 'emerald'].map((gem) => ore(gem, gem)),
  ...['iron', 'gold'].map((metal) => ore(metal, `raw_${metal}`)),
  ore('copper', 'raw_copper', l.between(2, 5)),
  ore('lapis', 'lapis_lazuli', l.between(4, 9)),
  ore('nether_gold', 'gold_nugget', l.between(2, 6)),
  ore('nether_quartz', 'quartz'),
  pieces('(deepslate_)?redstone_ore', 'redstone', l.between(4, 5), l.fortuneAdds()),
  pieces('glowstone', 'glowstone_dust', l.between(2, 4), l.fortuneAdds(), l.limit({ max: 4 })),
  pieces('sea_lantern', 'prismarine_crystals', l.between(2, 3), l.fortuneAdds(), l.limit({ max: 5 })),
  pieces('melon', 'melon_slice', l.between(3, 7), l.fortuneAdds(), l.limit({ max: 9 })),
  pieces('creaking_heart', 'resin_clump', l.between(1, 3), l.fortuneAdds(), l.limit({ max: 9 })),
  ...['red', 'brown'].map((colour) =>
    pieces(`${colour}_mushroom_block`, `${colour}_mushroom`, l.between(-6, 2), l.limit({ min: 0 })),
  ),
  pieces('clay', 'clay_ball', l.count(4)),
  pieces('snow_block', 'snowball', l.count(4)),
  pieces('bookshelf', 'book', l.count(3)),
  pieces('ender_chest', 'obsidian', l.count(8)),
  plainer('stone', () => l.item('cobblestone')),
  plainer('deepslate', () => l.item('cobbled_deepslate')),
  plainer('grass_block mycelium podzol', () => l.item('dirt')),
  plainer('.+_nylium', () => l.item('netherrack')),
  plainer('(?!dead_).+_coral_block', (block) => l.item(`dead_${block}`)),
  plainer('campfire', () => l.item('charcoal', l.count(2))),
  plainer('soul_campfire', () => l.item('soul_soil')),
  hiding('gravel', l.item('flint')),
  hiding('gilded_blackstone', l.item('gold_nugget', l.between(2, 5))),
  ['snow', snow],
  ['amethyst_cluster', cluster],
  ['sculk_vein', (block) => [l.pool(l.perFace(block), l.SILK_TOUCH)]],
  [
    `glass(_pane)? .+_stained_glass(_pane)? (packed_|blue_)?ice .+_coral(_fan)? .+_amethyst_bud .*sculk.* infested_.+
     mushroom_stem turtle_egg chiseled_bookshelf`,
    (block) => [l.pool(l.item(block.replace('infested_', '')), l.SILK_TOUCH)],
  ],
]
