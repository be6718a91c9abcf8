import { CORALS, TREES, WOODS } from '../families.ts'
import { anyOf, type TagRules } from './rules.ts'

const wood = anyOf(WOODS)
const coral = anyOf(CORALS)

/** Kinds of block that have no item tag of the same members. */
export const blockKindTags: TagRules = {
  air: '{,*_}air',
  fire: '{,soul_}fire',
  ice: '{,*_}ice',
  snow: 'snow{,_block} powder_snow',
  nylium: '*_nylium',
  portals: '*_portal end_gateway',
  beehives: 'bee{_nest,hive}',
  campfires: '*campfire',
  cauldrons: '*cauldron',
  candle_cakes: '*candle_cake',
  concrete_powder: '*_concrete_powder',
  flower_pots: 'flower_pot potted_*',
  cave_vines: 'cave_vines*',
  crops: 'wheat carrots potatoes beetroots {melon,pumpkin}_stem *_crop',
  overworld_natural_logs: `${anyOf(TREES)}_log`,
  base_stone_overworld: 'stone granite diorite andesite deepslate tuff',
  base_stone_nether: 'netherrack basalt blackstone',
  substrate_overworld: '#{dirt,mud,moss_blocks,grass_blocks}',
  badlands_terracotta: '{,white_,light_gray_,brown_,red_,orange_,yellow_}terracotta',

  standing_signs: `${wood}_sign`,
  wall_signs: '*_wall_sign',
  signs: '#{standing,wall}_signs',
  ceiling_hanging_signs: `${wood}_hanging_sign`,
  wall_hanging_signs: '*_wall_hanging_sign',
  all_hanging_signs: '#{ceiling,wall}_hanging_signs',
  all_signs: '#signs #all_hanging_signs',
  stone_pressure_plates: '*stone_pressure_plate',
  pressure_plates: '#{wooden,stone}_pressure_plates *_weighted_pressure_plate',

  coral_blocks: `${coral}_coral_block`,
  coral_plants: `${coral}_coral`,
  corals: `#coral_plants ${coral}_coral_fan`,
  wall_corals: `${coral}_coral_wall_fan`,
}

export const SOUL_GROUND = 'soul_{sand,soil}'
export const UNDERGROWTH = `
  {short,tall}_*grass {,tall_}seagrass {,large_}fern {,dead_}bush vine glow_lichen leaf_litter
  {crimson,warped,hanging}_roots nether_sprouts`

/** How blocks act on each other and on what touches them. */
export const blockBehaviourTags: TagRules = {
  replaceable: `${UNDERGROWTH} {,*_}air water lava bubble_column {,soul_}fire snow resin_clump light structure_void`,
  climbable: 'ladder scaffolding vine *_vines*',
  can_glide_through: '#cave_vines vine *_vines*',
  fall_damage_resetting: '#climbable cobweb sweet_berry_bush',
  impermeable: '{,*_}glass barrier',
  invalid_spawn_inside: 'end_{portal,gateway}',
  valid_spawn: 'grass_block podzol',
  wall_post_override: '{,soul_,copper_,redstone_}torch tripwire cactus_flower #{signs,banners,pressure_plates}',
  unstable_bottom_center: '#fence_gates',
  does_not_block_hoppers: '#beehives',
  convertable_to_mud: '*dirt',
  beacon_base_blocks: '{iron,gold,emerald,diamond,netherite}_block',
  enchantment_power_provider: 'bookshelf',
  enchantment_power_transmitter: '#replaceable',
  blocks_wind_charge_explosions: 'bedrock barrier',
  '{soul_speed,wither_summon_base}_blocks': SOUL_GROUND,
  enables_bubble_column_push_up: 'soul_sand',
  enables_bubble_column_drag_down: 'magma_block',
  infiniburn_overworld: 'netherrack magma_block',
  infiniburn_nether: '#infiniburn_overworld',
  infiniburn_end: '#infiniburn_overworld bedrock',
  cannot_support_snow_layer: '{,packed_}ice barrier',
  support_override_snow_layer: 'mud soul_sand honey_block',
}

export const blockSoundTags: TagRules = {
  camel_sand_step_sound_blocks: '#sand #concrete_powder',
  combination_step_sound_blocks: '#wool_carpets *_carpet snow resin_clump {crimson,warped}_roots nether_sprouts',
  inside_step_sound_blocks: `
    lily_pad pink_petals wildflowers leaf_litter glow_lichen sculk_vein small_amethyst_bud powder_snow`,
  crystal_sound_blocks: 'amethyst_block budding_amethyst',
  triggers_ambient_desert_sand_block_sounds: '{,red_}sand',
  triggers_ambient_desert_dry_vegetation_block_sounds: '{,red_}sand #terracotta',
  triggers_ambient_dried_ghast_block_sounds: SOUL_GROUND,
  occludes_vibration_signals: '#wool',
  vibration_resonators: 'amethyst_block',
}
