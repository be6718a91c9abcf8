import { SOUL_GROUND } from './blocks.ts'
import type { TagRules } from './rules.ts'

const GROUND = '#{base_stone,substrate}_overworld'
const SEDIMENT = '{,red_}sand gravel clay'
const CITY_STONE = 'cobbled_deepslate {,cracked_}deepslate_{bricks,tiles}'

/** Block tags for what spreading blocks and generated features may replace. */
export const terrainTags: TagRules = {
  moss_replaceable: '#{base_stone_overworld,dirt,mud,moss_blocks,grass_blocks,cave_vines}',
  lush_ground_replaceable: '#moss_replaceable sand gravel clay',
  azalea_root_replaceable: `${GROUND} ${SEDIMENT} #terracotta snow_block powder_snow`,
  sculk_replaceable: `
    ${GROUND} ${SEDIMENT} {,red_}sandstone #terracotta calcite dripstone_block smooth_basalt
    #base_stone_nether #nylium ${SOUL_GROUND} end_stone`,
  sculk_replaceable_world_gen: `#sculk_replaceable ${CITY_STONE} polished_deepslate`,
  ancient_city_replaceable: `
    ${CITY_STONE} deepslate deepslate_{brick,tile}_{slab,wall} deepslate_brick_stairs gray_wool`,
  overworld_carver_replaceables: `
    ${GROUND} #{sand,terracotta,snow} *gravel {,red_}sandstone calcite water packed_ice
    #{iron,copper}_ores raw_{iron,copper}_block`,
  nether_carver_replaceables: `${GROUND} #{base_stone_nether,nylium,wart_blocks} ${SOUL_GROUND}`,
  stone_ore_replaceables: 'stone granite diorite andesite',
  deepslate_ore_replaceables: 'deepslate tuff',
  dripstone_replaceable_blocks: '#base_stone_overworld',
  ice_spike_replaceable: '#substrate_overworld ice snow_block',
  trail_ruins_replaceable: 'gravel',
  forest_rock_can_place_on: GROUND,
  geode_invalid_blocks: 'bedrock water lava {,packed_,blue_}ice',
  features_cannot_replace: 'bedrock reinforced_deepslate end_portal_frame *spawner vault chest',
  lava_pool_stone_cannot_replace: '#features_cannot_replace #logs #leaves',
}
