import { WOODS } from './pack/families.ts'

const wood = `(${WOODS.join('|')})`
const WOODWORK = '(planks|mosaic|stairs|slab|fence|fence_gate|door|trapdoor|button|pressure_plate|sign)'

/** Blocks by name and their sound group, where `$1` is the pattern's first group. The first match wins. */
const GROUPS: readonly [RegExp, string][] = [
  [/^potted_|^infested_(?!deepslate)/, 'stone'],
  [/^(cherry|bamboo)_.*hanging_sign$/, '$1_wood_hanging_sign'],
  [/^(crimson|warped)_.*hanging_sign$/, 'nether_wood_hanging_sign'],
  [/_(hanging_sign|shelf)$/, '$1'],
  [/^(?:stripped_)?cherry_(log|wood)$/, 'cherry_wood'],
  [/^(?:stripped_)?bamboo_block$/, 'bamboo_wood'],
  [new RegExp(`^(cherry|bamboo)_(.*_)?${WOODWORK}$`), '$1_wood'],
  [new RegExp(`^(crimson|warped)_(.*_)?${WOODWORK}$`), 'nether_wood'],
  [new RegExp(`^${wood}_(.*_)?${WOODWORK}$|_(log|wood|banner|bed|mushroom_block)$|^mushroom_stem$`), 'wood'],
  [/(crimson|warped)_(stem|hyphae)$/, 'stem'],
  [/^(crimson|warped)_roots$/, 'roots'],
  [/_(fungus|nylium|wart_block|froglight|chain|candle)$|^(candle)$/, '$1$2'],
  [/^(ancient_debris|azalea|flowering_azalea|bamboo|bamboo_sapling|bone_block|cactus_flower|calcite|cobweb)$/, '$1'],
  [/^(chiseled_bookshelf|creaking_heart|decorated_pot|dried_ghast|dripstone_block|pointed_dripstone|frogspawn)$/, '$1'],
  [/^(gilded_blackstone|hanging_roots|heavy_core|honey_block|ladder|leaf_litter|lily_pad|lodestone|mud)$/, '$1'],
  [/^(mangrove_roots|muddy_mangrove_roots|nether_gold_ore|nether_sprouts|netherite_block|netherrack)$/, '$1'],
  [/^(packed_mud|rooted_dirt|scaffolding|shroomlight|slime_block|small_dripleaf|soul_sand)$/, '$1'],
  [/^(soul_soil|spawner|trial_spawner|vault|sponge|wet_sponge|spore_blossom|sweet_berry_bush|suspicious_.*)$/, '$1'],
  [/^(cherry_sapling|cherry_leaves|amethyst_cluster|.*_amethyst_bud|sculk.*)$/, '$1'],
  [/(azalea_leaves|sculk_sensor|big_dripleaf|cave_vines|moss_carpet|polished_tuff|basalt|anvil)/, '$1'],
  [/(copper_bulb|copper_grate|copper_golem_statue)$/, '$1'],
  [/(deepslate|tuff|mud|nether|resin)_brick/, '$1_bricks'],
  [/deepslate_tile/, 'deepslate_tiles'],
  [/(polished|cobbled)_deepslate/, 'polished_deepslate'],
  [/(deepslate|tuff|resin)/, '$1'],
  [/amethyst/, 'amethyst_block'],
  [/moss_block$/, 'moss'],
  [/^(pink_petals|wildflowers)$/, 'pink_petals'],
  [/^(weeping|twisting)_vines/, 'weeping_vines'],
  [/^(vine|glow_lichen)$/, 'vine'],
  [/^nether_quartz_ore$/, 'nether_ore'],
  [/^(?!dead_).*coral_block$|^honeycomb_block$/, 'coral_block'],
  [/^dead_.*coral|_ore$|^raw_/, 'stone'],
  [/coral|seagrass$|^kelp/, 'wet_grass'],
  [/^sea_pickle$/, 'slime_block'],
  [/glass|ice$|^(glowstone|sea_lantern|redstone_lamp|end_portal_frame)$/, 'glass'],
  [/torch$|pumpkin$|^(jack_o_lantern|melon|cocoa|end_rod|chorus_.*|bookshelf|jukebox|note_block|loom)$/, 'wood'],
  [/^(trapped_)?chest$|campfire$|^(barrel|composter|lectern|beehive|bee_nest|daylight_detector)$/, 'wood'],
  [/^(crafting|cartography|fletching|smithing)_table$/, 'wood'],
  [/lantern$/, 'lantern'],
  [/copper|lightning_rod$/, 'copper'],
  [/^iron_/, 'iron'],
  [/^(gold|diamond|emerald|redstone)_block$|rail$|_weighted_|^(hopper|turtle_egg|sniffer_egg)$/, 'metal'],
  [/^bell$/, 'anvil'],
  [/_(wool|carpet)$|cake$|^cactus$/, 'wool'],
  [/^(red_)?sand$|_concrete_powder$/, 'sand'],
  [/dirt$|^(gravel|clay|farmland|podzol)$/, 'gravel'],
  [/^snow/, 'snow'],
  [/grass|fern$|bush$|_(leaves|sapling|tulip|mushroom|propagule|eyeblossom)$|dandelion$|rose$|flower$/, 'grass'],
  [/^(poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|lily_of_the_valley|lilac|peony|pitcher_plant)$/, 'grass'],
  [/^(mycelium|dirt_path|hay_block|dried_kelp_block|tnt|target|sugar_cane|pale_hanging_moss)$/, 'grass'],
]

/** The sound of placing a block. What no rule names sounds like stone. */
export function placeSoundOf(block: string): string {
  if (/^(wheat|carrots|potatoes|beetroots|(melon|pumpkin)_stem|.*_crop)$/.test(block)) return 'item.crop.plant'
  if (block === 'nether_wart') return 'item.nether_wart.plant'
  if (block === 'powder_snow') return 'item.bucket.empty_powder_snow'
  for (const [pattern, group] of GROUPS) {
    const match = pattern.exec(block)
    if (match) return `block.${group.replace(/\$(\d)/g, (_, index: string) => match[Number(index)] ?? '')}.place`
  }
  return 'block.stone.place'
}

/** The sound of a door, trapdoor or fence gate. */
export function hingeSoundOf(block: string, open: boolean): string {
  const kind = /fence_gate$|trapdoor$|door$/.exec(block)?.[0]
  const material = /^block\.(.*_wood|copper|iron)\./.exec(placeSoundOf(block))?.[1]
  const name = material ? `${material}_${kind}` : kind === 'fence_gate' ? kind : `wooden_${kind}`
  return `block.${name}.${open ? 'open' : 'close'}`
}
