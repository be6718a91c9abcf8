/**
 * What the rules do that no data file says. A mechanic that is not here counts as not implemented, so add a row with each
 * new one. Names are parted by spaces.
 */
import { blockType, blockTypes } from '../../data/index.ts'

/** Work that turns a block into another at once. */
export interface Work {
  readonly block: string
  /** An item, or `#tag`, that is kept. Without it, the block only has to touch water. */
  readonly tool?: string
  readonly becomes: string
  readonly drops?: string
  readonly lootTable?: string
}

const renamed = (tool: string | undefined, rename: (block: string) => string): Work[] =>
  blockTypes
    .map(({ name }) => ({ block: name, ...(tool && { tool }), becomes: rename(name) }))
    .filter(({ block, becomes }) => becomes !== block && blockType(becomes))

export const WORK: readonly Work[] = [
  { block: 'dirt', tool: '#hoes', becomes: 'farmland' },
  { block: 'grass_block', tool: '#hoes', becomes: 'farmland' },
  { block: 'coarse_dirt', tool: '#hoes', becomes: 'dirt' },
  { block: 'rooted_dirt', tool: '#hoes', becomes: 'dirt', drops: 'hanging_roots' },
  { block: 'dirt', tool: '#shovels', becomes: 'dirt_path' },
  { block: 'dirt', tool: 'potion', becomes: 'mud' },
  { block: 'pumpkin', tool: 'shears', becomes: 'carved_pumpkin', lootTable: 'carve/pumpkin' },
  { block: 'lava', becomes: 'obsidian' },
  ...renamed('#axes', (block) => `stripped_${block}`),
  ...renamed('#axes', (block) => block.replace(/^waxed_/, '')),
  ...renamed(undefined, (block) => block.replace(/(?<=_concrete)_powder$/, '')),
]

/** The block that a plant cannot be placed without. */
export const SOIL: Readonly<Record<string, string>> = {
  wheat: 'farmland',
  carrots: 'farmland',
  potatoes: 'farmland',
  beetroots: 'farmland',
  melon_stem: 'farmland',
  pumpkin_stem: 'farmland',
  torchflower_crop: 'farmland',
  pitcher_crop: 'farmland',
  nether_wart: 'soul_sand',
  chorus_flower: 'end_stone',
  chorus_plant: 'end_stone',
  cocoa: 'jungle_log',
  cactus: 'sand',
  sugar_cane: 'water',
  kelp: 'water',
}

const RIPENING = `wheat carrots potatoes beetroots pitcher_crop nether_wart cocoa sweet_berry_bush sugar_cane cactus bamboo
  vine brown_mushroom red_mushroom grass_block mycelium`
const WOODS = 'oak birch spruce jungle acacia cherry dark_oak pale_oak'

/** What comes with time, once all the blocks on the left stand. */
export const GROWTH: readonly (readonly [from: string, grown: string])[] = [
  ...RIPENING.split(/\s+/).map((plant) => [plant, plant] as const),
  ...WOODS.split(' ').map((wood) => [`${wood}_sapling`, `${wood}_log ${wood}_leaves`] as const),
  ...['kelp', 'cave_vines', 'weeping_vines', 'twisting_vines'].map((tip) => [tip, `${tip} ${tip}_plant`] as const),
  ['spruce_sapling', 'podzol'],
  ['jungle_sapling', 'vine'],
  ['mangrove_propagule', 'mangrove_log mangrove_leaves mangrove_roots mangrove_propagule vine moss_carpet'],
  ['melon_stem', 'melon attached_melon_stem'],
  ['pumpkin_stem', 'pumpkin attached_pumpkin_stem'],
  ['torchflower_crop', 'torchflower'],
  ['cactus', 'cactus_flower'],
  ['chorus_flower', 'chorus_flower chorus_plant'],
  // In a snowy biome, which an island's settings offer.
  ['water', 'ice snow'],
]

const FLOWERS = `dandelion poppy azure_bluet oxeye_daisy cornflower allium lily_of_the_valley blue_orchid red_tulip
  orange_tulip white_tulip pink_tulip wildflowers pink_petals closed_eyeblossom`

/** What bone meal brings up, in one biome or another. */
export const FED: readonly (readonly [block: string, grown: string])[] = [
  ['grass_block', `short_grass tall_grass ${FLOWERS}`],
  ['moss_block', 'moss_block moss_carpet azalea flowering_azalea short_grass'],
  ['pale_moss_block', 'pale_moss_block pale_moss_carpet short_grass'],
  ['crimson_nylium', 'crimson_roots crimson_fungus warped_fungus'],
  ['warped_nylium', 'warped_roots warped_fungus crimson_roots crimson_fungus nether_sprouts twisting_vines'],
  ['azalea', 'oak_log azalea_leaves flowering_azalea_leaves rooted_dirt'],
  ['red_mushroom', 'red_mushroom_block mushroom_stem'],
  ['brown_mushroom', 'brown_mushroom_block mushroom_stem'],
  ['rooted_dirt', 'hanging_roots'],
  ['fern', 'large_fern'],
  ['small_dripleaf', 'big_dripleaf'],
  ['water', 'seagrass tall_seagrass'],
]

/** Lava and these blocks make those, unless the island's generator has the table of that name. Basalt's is the Nether's alone. */
export const GENERATORS = [
  { table: 'stone', beside: 'water', makes: 'cobblestone stone' },
  { table: 'basalt', beside: 'soul_soil blue_ice', makes: 'basalt' },
] as const

/** An item that becomes another in the hand, by itself or at a block or a mob that is none the worse for it. */
export const EXCHANGES: readonly { item: string; block?: string; mob?: string; becomes: string }[] = [
  { item: 'bucket', block: 'water', becomes: 'water_bucket' },
  { item: 'glass_bottle', block: 'water', becomes: 'potion' },
  { item: 'bucket', mob: 'cow', becomes: 'milk_bucket' },
  { item: 'map', becomes: 'filled_map' },
  { item: 'writable_book', becomes: 'written_book' },
]

/** What a bucket pours out and takes up again. */
export const BUCKETED = ['water', 'lava', 'powder_snow']
/** Layers for one bone meal. */
export const COMPOST_LAYERS = 7
