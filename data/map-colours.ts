import { type BlockState, STATE_COUNT, stateById } from './blocks.ts'
import { MAP_COLOURS } from './map-palette.ts'
import { COLOURS } from './pack/families.ts'

/** For each wood: its planks, the side of its log, and its all-bark block. */
const WOODS = new Map([
  ['oak', ['wood', 'podzol', 'wood']],
  ['spruce', ['podzol', 'brown', 'podzol']],
  ['birch', ['sand', 'quartz', 'sand']],
  ['jungle', ['dirt', 'podzol', 'dirt']],
  ['acacia', ['orange', 'stone', 'gray']],
  ['dark_oak', ['brown', 'brown', 'brown']],
  ['pale_oak', ['quartz', 'stone', 'stone']],
  ['mangrove', ['red', 'podzol', 'red']],
  ['cherry', ['terracotta_white', 'terracotta_gray', 'terracotta_gray']],
  ['bamboo', ['yellow', 'plant', 'yellow']],
  ['crimson', ['crimson_stem', 'crimson_stem', 'crimson_hyphae']],
  ['warped', ['warped_stem', 'warped_stem', 'warped_hyphae']],
])
const WOODEN =
  /^(stripped_)?(\w+?)_(planks|log|stem|block|wood|hyphae|(?:mosaic_)?(?:slab|stairs)|mosaic|fence|fence_gate|door|trapdoor|pressure_plate|shelf|(?:wall_)?(?:hanging_)?sign)$/
const DYED = new RegExp(
  `^(${COLOURS.join('|')})_(wool|carpet|bed|candle|concrete|concrete_powder|stained_glass|shulker_box|(?:glazed_)?terracotta)$`,
)

/** What a map looks straight through. */
const UNSEEN =
  /air$|glass_pane$|torch$|rail$|_(button|bars|chain)$|cake$|^potted_|(?<!piston)_(head|skull)$|^(glass|barrier|light|structure_void|ladder|lever|redstone_wire|repeater|comparator|tripwire|tripwire_hook|flower_pot|end_rod|nether_portal)$/

/** The first rule that matches decides, so the particular come before the general. */
const RULES: readonly (readonly [RegExp, string])[] = [
  [
    /lantern$(?<!sea_lantern|jack_o_lantern)|anvil$|^(iron_(block|door|trapdoor)|heavy_(weighted|core).*|brewing_stand|grindstone|lodestone)$/,
    'metal',
  ],
  [/deepslate/, 'deepslate'],
  [/^nether_\w+_ore$|nether_brick|^(netherrack|magma_block|weeping_vines(_plant)?|crimson_(fungus|roots))$/, 'nether'],
  [/_ore$/, 'stone'],
  [/exposed_/, 'terracotta_light_gray'],
  [/weathered_|^warped_stem$/, 'warped_stem'],
  [/oxidized_|^warped_nylium$/, 'warped_nylium'],
  [
    /copper|lightning_rod$|red_sand|^(terracotta|(carved_)?pumpkin|jack_o_lantern|honey(comb)?_block|creaking_heart|open_eyeblossom)$/,
    'orange',
  ],
  [/^cherry_(leaves|sapling)$|^(pearlescent_froglight|cactus_flower)$|^brain_coral/, 'pink'],
  [/^(pale_oak_(leaves|sapling)|closed_eyeblossom)$/, 'metal'],
  [/^dead_.*coral|^(tinted_glass|dried_ghast)$/, 'gray'],
  [/^tube_coral/, 'blue'],
  [/^bubble_coral|amethyst|^chorus_|^(mycelium|shulker_box|repeating_command_block)$/, 'purple'],
  [
    /^fire_coral|^brick(s$|_)|^(red_mushroom(_block)?|nether_wart(_block)?|shroomlight|enchanting_table|sniffer_egg)$/,
    'red',
  ],
  [/^horn_coral|sponge$|^(hay_block|bee_nest)$|dry_grass$/, 'yellow'],
  [
    /sandstone|^end_stone|^((suspicious_)?sand|glowstone|bone_block|scaffolding|turtle_egg|candle|ochre_froglight)$/,
    'sand',
  ],
  [
    /blackstone|basalt$|obsidian$|^sculk(_(vein|catalyst|shrieker))?$|^(coal_block|netherite_block|ancient_debris|respawn_anchor|dragon_egg|end_(portal|gateway))$/,
    'black',
  ],
  [/quartz|diorite|^(sea_lantern|target)$/, 'quartz'],
  [/^dark_prismarine|^prismarine_brick|^(diamond_block|beacon|conduit)$/, 'diamond'],
  [/^prismarine|sculk_sensor$|^(warped_(fungus|roots)|nether_sprouts|twisting_vines(_plant)?)$/, 'cyan'],
  [/granite|dirt$|^(dirt_path|farmland|packed_mud|jukebox|brown_mushroom_block|hanging_roots)$/, 'dirt'],
  [/^mud_brick/, 'terracotta_light_gray'],
  [/^mud$/, 'terracotta_cyan'],
  [/tuff/, 'terracotta_gray'],
  [/^calcite$/, 'terracotta_white'],
  [/dripstone/, 'terracotta_brown'],
  [/resin|^redstone_lamp$/, 'terracotta_orange'],
  [/^decorated_pot$/, 'terracotta_red'],
  [/^purpur/, 'magenta'],
  [/^(soul_(sand|soil)|brown_mushroom|command_block|leaf_litter)$/, 'brown'],
  [/^(podzol|(muddy_)?mangrove_roots|(soul_)?campfire)$/, 'podzol'],
  [/^pale_(hanging_)?moss|^(structure_block|jigsaw|test_(instance_)?block)$/, 'light_gray'],
  [/^(moss_(block|carpet)|dried_kelp_block|sea_pickle|end_portal_frame|chain_command_block)$/, 'green'],
  [/^(grass_block|slime_block)$/, 'grass'],
  [/^(water|bubble_column|kelp(_plant)?|(tall_)?seagrass|frogspawn)$/, 'water'],
  [/^(lava|fire|tnt|redstone_block)$/, 'fire'],
  [/^soul_fire$/, 'light_blue'],
  [/(^|_)ice$/, 'ice'],
  [/^(snow(_block)?|powder_snow)$/, 'snow'],
  [/^clay$|^infested_/, 'clay'],
  [/^(cobweb|mushroom_stem)$/, 'wool'],
  [/^(gold_block|raw_gold_block|bell|light_weighted_pressure_plate)$/, 'gold'],
  [/^raw_iron_block$/, 'raw_iron'],
  [/^lapis_block$/, 'lapis'],
  [/^emerald_block$/, 'emerald'],
  [/^melon$/, 'lime'],
  [/^(glow_lichen|verdant_froglight)$/, 'glow_lichen'],
  [/^crimson_nylium$/, 'crimson_nylium'],
  [/^warped_wart_block$/, 'warped_wart_block'],
  [
    /_(banner|table)$|bookshelf$|^((trapped_)?chest|barrel|loom|lectern|composter|note_block|beehive|daylight_detector|dead_bush|bamboo_sapling|petrified_oak_slab)$/,
    'wood',
  ],
  [
    /stone|andesite|gravel$|piston|furnace$|cauldron$|spawner$|^(bedrock|smoker|dispenser|dropper|hopper|observer|crafter|ender_chest|vault)$/,
    'stone',
  ],
  [
    /_(leaves|sapling|propagule|stem|tulip|crop)$|(bush|grass|fern|azalea|flowers?|dandelion|vines?(_plant)?)$|dripleaf|^(lily|pitcher)_/,
    'plant',
  ],
  [/^(poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|wither_rose|lilac|peony|pink_petals|spore_blossom)$/, 'plant'],
  [/^(wheat|carrots|potatoes|beetroots|cocoa|sugar_cane|cactus|bamboo)$/, 'plant'],
]

function woodColour(state: BlockState): string | undefined {
  const [, stripped, wood = '', form = ''] = WOODEN.exec(state.name) ?? []
  const [planks, side, bark] = WOODS.get(wood) ?? []
  if (!planks) return undefined
  const lying = state.has('axis') && state.choice('axis') !== 'y'
  if (stripped && wood === 'cherry' && (lying || form === 'wood')) return 'terracotta_pink'
  if (form === 'hyphae' || (form === 'wood' && !stripped)) return bark
  return lying && !stripped ? side : planks
}

function dyeColour(state: BlockState): string | undefined {
  const [, dye, form] = DYED.exec(state.name) ?? []
  if (!dye) return undefined
  if (form === 'terracotta' || state.is('purple_shulker_box')) return `terracotta_${dye}`
  if (state.properties.part === 'head' || state.is('white_candle')) return 'wool'
  return dye === 'white' ? 'snow' : dye
}

/** The name of a state's base colour. Undefined for a block that no rule covers, which maps leave out. */
export function mapColourName(state: BlockState): string | undefined {
  if (UNSEEN.test(state.name)) return 'none'
  if (state.is('wheat') && state.number('age') >= 6) return 'yellow'
  return woodColour(state) ?? dyeColour(state) ?? RULES.find(([names]) => names.test(state.name))?.[1]
}

const known = new Int8Array(STATE_COUNT).fill(-1)

/** An index into `MAP_COLOURS`; 0 for what a map looks through. */
export function mapColourOf(stateId: number): number {
  if (known[stateId] === -1) known[stateId] = MAP_COLOURS.indexOf(mapColourName(stateById(stateId)) ?? 'none')
  return known[stateId]!
}
