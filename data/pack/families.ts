/** The families that the game's blocks and items come in. Tags, recipes and loot are rules over these. */

/** Splits a list of names written with spaces or line breaks between them. */
export const words = (text: string): string[] => text.split(/\s+/).filter(Boolean)

/** In the order of the game's dye ids. */
export const COLOURS: readonly string[] = words(`
  white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black`)

/** Woods that grow as trees with `_log`, `_wood` and `_leaves`. */
export const TREES: readonly string[] = words('oak spruce birch jungle acacia dark_oak pale_oak mangrove cherry')

/** Woods with `_stem` and `_hyphae`. They don't burn and make no boats. */
export const FUNGI: readonly string[] = ['crimson', 'warped']

/** Everything with planks, stairs, doors, signs and the rest. */
export const WOODS: readonly string[] = [...TREES, 'bamboo', ...FUNGI]

/** The tag of what a wood's planks are made from, without `#`. */
export function logTagOf(wood: string): string {
  if (wood === 'bamboo') return 'bamboo_blocks'
  return FUNGI.includes(wood) ? `${wood}_stems` : `${wood}_logs`
}

export const CORALS: readonly string[] = words('tube brain bubble fire horn')

/** Stones that are cut into stairs or slabs, by the name of the full block. Not all have every shape. */
export const STONES: readonly string[] = words(`
  stone smooth_stone cobblestone mossy_cobblestone stone_bricks mossy_stone_bricks
  granite polished_granite diorite polished_diorite andesite polished_andesite
  cobbled_deepslate polished_deepslate deepslate_bricks deepslate_tiles tuff polished_tuff tuff_bricks
  sandstone smooth_sandstone cut_sandstone red_sandstone smooth_red_sandstone cut_red_sandstone
  bricks mud_bricks resin_bricks prismarine prismarine_bricks dark_prismarine
  nether_bricks red_nether_bricks blackstone polished_blackstone polished_blackstone_bricks
  quartz_block smooth_quartz end_stone_bricks purpur_block`)

/** What `_stairs`, `_slab` and `_wall` are added to: `stone_brick` for `stone_bricks`, `quartz` for `quartz_block`. */
export const stemOf = (stone: string): string => stone.replace(/(s|_block)$/, '')

/** Metals with an ore, a raw form, an ingot and a nugget. */
export const METALS: readonly string[] = ['copper', 'iron', 'gold']

/** Everything with an `_ore` and a `deepslate_…_ore`. */
export const ORES: readonly string[] = [...METALS, 'coal', 'redstone', 'lapis', 'diamond', 'emerald']

/** Name prefixes of copper as it ages. */
export const COPPER_STAGES: readonly string[] = ['', 'exposed_', 'weathered_', 'oxidized_']

/** A copper block's name at a stage: the plain block drops `_block` once it has aged. */
export const copperAt = (stage: string, block: string): string =>
  stage + (stage && block === 'copper_block' ? 'copper' : block)

/** All eight forms of a copper block: four stages, then the same four waxed. */
export function copperForms(block: string): string[] {
  const bare = COPPER_STAGES.map((stage) => copperAt(stage, block))
  return [...bare, ...bare.map((name) => `waxed_${name}`)]
}

export interface ToolMaterial {
  /** As in item names: `golden` for `golden_axe`. */
  readonly prefix: string
  /** As in the tags `gold_tool_materials` and `incorrect_for_gold_tool`. */
  readonly name: string
  /** Digging speed, where a bare hand is 1. */
  readonly speed: number
}

export const TOOL_MATERIALS: readonly ToolMaterial[] = [
  { prefix: 'wooden', name: 'wooden', speed: 2 },
  { prefix: 'stone', name: 'stone', speed: 4 },
  { prefix: 'copper', name: 'copper', speed: 5 },
  { prefix: 'iron', name: 'iron', speed: 6 },
  { prefix: 'golden', name: 'gold', speed: 12 },
  { prefix: 'diamond', name: 'diamond', speed: 8 },
  { prefix: 'netherite', name: 'netherite', speed: 9 },
]

/** Tools with a `mineable/…` block tag. */
export const DIGGING_TOOLS: readonly string[] = ['pickaxe', 'axe', 'shovel', 'hoe']
