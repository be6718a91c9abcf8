/** The key ingredients of each recipe: picking up any one of them unlocks it. Patterns match a recipe's whole id. */
import { COLOURS, words } from '../families.ts'
import { oneOf } from '../recipes/book.ts'
import type { BuiltinRecipe } from '../recipes/notation.ts'

const COLOUR = `(${COLOURS.join('|')})`

/** Families of recipes, and which of their own ingredients count. */
const PICKED: readonly [recipes: RegExp, ingredients: RegExp][] = [
  [oneOf(`dye_.+ ${COLOUR}_(candle|bundle)`), /_dye$/],
  [oneOf(`${COLOUR}_(stained_glass|terracotta|concrete_powder|shulker_box) .+_dyed`), /^(?!.*(_dye|#dyes)$)/],
  [oneOf(`${COLOUR}_bed`), /_wool$/],
  [oneOf('.+_from_honeycomb'), /^(?!honeycomb$)/],
  [oneOf('.+_template(_smithing_trim)?'), /_template$/],
  [oneOf('.+_smithing'), /^#/],
  [oneOf('.+_hanging_sign'), /^stripped_/],
  [oneOf('.*copper_bulb'), /copper/],
  [oneOf('.+_banner_pattern'), /^(?!paper$)/],
  [oneOf('suspicious_stew_.+'), /^(?!bowl$|.+_mushroom$)/],
  [oneOf('mossy_.+_from_(vine|moss_block)'), /^(vine|moss_block)$/],
]

/** The rest that do not go by all their ingredients, under what unlocks them. */
const NAMED: Readonly<Record<string, string>> = {
  // Tools, weapons and transport
  stick: 'wooden_(sword|spear|pickaxe|axe|shovel|hoe)',
  stone_pickaxe: 'torch',
  'flint obsidian': 'flint_and_steel',
  copper_ingot: 'brush',
  string: 'loom tripwire_hook bundle',
  leather: 'saddle',
  compass: 'map',
  filled_map: 'map_cloning',
  echo_shard: 'recovery_compass',
  lingering_potion: 'tipped_arrow',
  glowstone_dust: 'spectral_arrow',
  gunpowder: 'firework_rocket_simple tnt',
  '#metal_nuggets paper name_tag': 'name_tag',
  '#boats': '.+_chest_(boat|raft)',
  minecart: '.+_minecart rail',
  rail: '.+_rail',
  carrot: 'carrot_on_a_stick',
  warped_fungus: 'warped_fungus_on_a_stick',
  dried_ghast: '.+_harness',
  ghast_tear: 'dried_ghast',
  // Redstone
  redstone: 'dropper note_block piston redstone_torch clock compass',
  redstone_torch: 'repeater',
  quartz: 'comparator observer daylight_detector diorite granite',
  glowstone: 'redstone_lamp',
  slime_ball: 'sticky_piston',
  bow: 'dispenser',
  dropper: 'crafter',
  tripwire_hook: 'trapped_chest',
  amethyst_shard: 'calibrated_sculk_sensor tinted_glass spyglass',
  // Workstations and furnishings
  iron_ingot: 'hopper shield smithing_table',
  iron_block: 'anvil',
  'iron_ingot lodestone': 'lodestone',
  stone: 'stonecutter',
  stone_slab: 'grindstone',
  smooth_stone: 'blast_furnace',
  furnace: 'smoker',
  '#coals stick': 'campfire',
  '#soul_fire_base_blocks': 'soul_(campfire|torch)',
  flint: 'fletching_table',
  paper: 'cartography_table book',
  book: '.*bookshelf writable_book lectern',
  water_bucket: 'cauldron',
  blaze_rod: 'brewing_stand',
  obsidian: 'enchanting_table',
  crying_obsidian: 'respawn_anchor',
  ender_eye: 'ender_chest end_crystal',
  nether_star: 'beacon',
  diamond: 'jukebox',
  honeycomb: 'beehive',
  shulker_shell: 'shulker_box',
  copper_chest: 'copper_chest',
  bamboo: 'scaffolding',
  '#decorated_pot_ingredients': 'decorated_pot_simple',
  // Lights
  'iron_ingot iron_nugget': 'lantern',
  soul_torch: 'soul_lantern',
  copper_torch: 'copper_lantern',
  copper_nugget: 'copper_torch',
  carved_pumpkin: 'jack_o_lantern',
  prismarine_crystals: 'sea_lantern',
  popped_chorus_fruit: 'end_rod',
  // Building
  '#stone_bricks': 'chiseled_stone_bricks stone_brick_(slab|stairs)',
  'quartz_block quartz_pillar chiseled_quartz_block': 'quartz_pillar chiseled_quartz_block',
  'red_sandstone cut_red_sandstone chiseled_red_sandstone': 'chiseled_red_sandstone',
  purpur_block: 'purpur_(pillar|slab|stairs)',
  diorite: 'andesite',
  gravel: 'coarse_dirt',
  mud: 'packed_mud',
  mangrove_roots: 'muddy_mangrove_roots',
  nether_bricks: 'nether_brick_fence',
  nether_wart: 'red_nether_bricks',
  prismarine_shard: 'dark_prismarine',
  resin_block: 'creaking_heart',
  snowball: 'snow',
  netherite_scrap: 'netherite_ingot',
  // Food and brewing
  'brown_mushroom red_mushroom mushroom_stew': 'bowl',
  'bowl brown_mushroom red_mushroom mushroom_stew': 'mushroom_stew',
  cooked_rabbit: 'rabbit_stew_.+',
  beetroot: 'beetroot_soup',
  '#eggs': 'cake',
  cocoa_beans: 'cookie',
  'pumpkin carved_pumpkin': 'pumpkin_pie',
  honey_block: 'honey_bottle',
  gold_ingot: 'golden_apple',
  gold_nugget: 'golden_carrot',
  melon_slice: 'glistering_melon_slice',
  spider_eye: 'fermented_spider_eye',
  blaze_powder: 'magma_cream ender_eye fire_charge',
}

/** Items and `#tags`. By default they are all the ingredients, but sticks count only where there is nothing else. */
export function keyFinder(): (recipe: BuiltinRecipe) => string[] {
  const named = Object.entries(NAMED).map(([keys, recipes]) => [oneOf(recipes), words(keys)] as const)
  return ({ id, cells }) => {
    const ingredients = [...new Set(cells.flatMap((cell) => cell.split('|')))]
    const picked = PICKED.find(([recipes]) => recipes.test(id))?.[1]
    if (picked) return ingredients.filter((ingredient) => picked.test(ingredient))
    const keys = named.find(([recipes]) => recipes.test(id))?.[1]
    return keys ?? ingredients.filter((ingredient) => ingredient !== 'stick' || ingredients.length === 1)
  }
}
