import { SOUL_GROUND, UNDERGROWTH } from './blocks.ts'
import { TALL_FLOWERS } from './materials.ts'
import type { TagRules } from './rules.ts'

const MUSHROOM_SOIL = 'podzol mycelium *_nylium'
const GROWN_OVER = `#leaves #small_flowers ${TALL_FLOWERS} ${UNDERGROWTH} firefly_bush pale_moss_carpet water`
const SWAMP_GROWTH = 'mud *mangrove_roots mangrove_propagule moss_carpet vine'

/** Block tags for what plants stand on and grow through. */
export const plantTags: TagRules = {
  supports_vegetation: '#substrate_overworld farmland',
  supports_dry_vegetation: '#supports_vegetation #sand #terracotta',
  'supports_{azalea,mangrove_propagule}': '#supports_vegetation clay',
  supports_hanging_mangrove_propagule: 'mangrove_leaves',
  supports_wither_rose: `#supports_vegetation netherrack ${SOUL_GROUND}`,
  supports_small_dripleaf: 'clay moss_block',
  supports_big_dripleaf: '#supports_small_dripleaf *dirt grass_block podzol mycelium mud muddy_mangrove_roots farmland',

  '{supports,grows}_crops': 'farmland',
  supports_stem_crops: '#supports_crops',
  supports_stem_fruit: '#supports_vegetation',
  'supports_{melon,pumpkin}_stem': '#supports_stem_crops',
  'supports_{melon,pumpkin}_stem_fruit': '#supports_stem_fruit',
  maintains_farmland: `
    wheat carrots potatoes beetroots *{melon,pumpkin}_stem *_crop torchflower #fence_gates moving_piston`,
  supports_cocoa: '#jungle_logs',
  supports_cactus: '#sand',
  support_override_cactus_flower: 'cactus farmland',
  supports_sugar_cane: '#substrate_overworld #sand',
  supports_sugar_cane_adjacently: 'frosted_ice',
  supports_bamboo: '#substrate_overworld #sand *gravel bamboo{,_sapling}',

  supports_lily_pad: '{,frosted_}ice',
  supports_frogspawn: '',
  'cannot_support_{kelp,seagrass}': 'magma_block',
  underwater_bonemeals: 'seagrass #{,wall_}corals',

  supports_nether_wart: 'soul_sand',
  'supports_{nether_sprouts,warped_roots}': '#supports_vegetation #nylium soul_soil',
  supports_warped_fungus: '#supports_vegetation #nylium soul_soil mycelium',
  supports_crimson_roots: '#supports_warped_roots',
  supports_crimson_fungus: '#supports_warped_fungus',
  'supports_chorus_{plant,flower}': 'end_stone',

  overrides_mushroom_light_requirement: MUSHROOM_SOIL,
  'huge_{red,brown}_mushroom_can_place_on': `#substrate_overworld ${MUSHROOM_SOIL}`,
  replaceable_by_trees: GROWN_OVER,
  replaceable_by_mushrooms: `${GROWN_OVER} {red,brown}_mushroom{,_block}`,
  prevents_nearby_leaf_decay: '#logs',
  cannot_replace_below_tree_trunk: '#{dirt,mud,moss_blocks} podzol',
  'beneath_{tree,bamboo}_podzol_replaceable': '#substrate_overworld',
  mangrove_roots_can_grow_through: `${SWAMP_GROWTH} snow`,
  mangrove_logs_can_grow_through: `${SWAMP_GROWTH} mangrove_{log,leaves}`,
  azalea_grows_on: '#{substrate_overworld,sand,terracotta} snow_block powder_snow',
}
