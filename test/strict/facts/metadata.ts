/** minecraft-data names each entity's metadata fields in index order; this adds their types. */
import { game, once, words } from './game.ts'

/** Fields that are not booleans. */
const FIELDS_BY_TYPE = {
  byte: `shared_flags living_entity_flags mob_flags client_flags flags style_flags pierce_level loyalty spell_casting
    billboard_render_constraints item_display text_opacity player_mode_customisation main_gene hidden_gene wool peek
    color pumpkin`,
  int: `air_supply ticks_frozen arrow_count stinger_count score hurt hurtdir bubble_time display_offset effect_color
    transformation_interpolation_start_delta_ticks transformation_interpolation_duration line_width background_color
    pos_rot_interpolation_duration brightness_override glow_color_override collar_color swell_dir moistness_level
    special_type attack_target phase value type rotation dark_ticks_remaining type_variant strength size fuse variant
    unhappy_counter sneeze_counter eat_counter boost_time puff_state drop_seed_at_tick client_anger_level target_a
    target_b target_c inv hooked_entity`,
  long: 'anger_end_time last_pose_change_tick',
  float: 'health player_absorption damage radius view_range shadow_radius shadow_strength width height',
  string: 'command_name',
  component: 'text last_output',
  optional_component: 'custom_name description',
  item_stack: 'item item_stack fireworks_item',
  rotations: 'head_pose body_pose left_arm_pose right_arm_pose left_leg_pose right_leg_pose',
  block_pos: 'start_pos',
  optional_block_pos: 'sleeping_pos home_pos beam_target',
  direction: 'direction attach_face',
  optional_uuid: 'owneruuid trusted_0 trusted_1',
  optional_block_state: 'custom_display_block carry_state',
  particles: 'effect_particles',
  optional_unsigned_int: 'attached_to_target tongue_target shoulder_parrot_left shoulder_parrot_right',
  sniffer_state: 'state',
  weathering_copper_golem_state: 'weather_state',
  vector3: 'translation scale',
  quaternion: 'left_rotation right_rotation',
  resolvable_profile: 'profile',
  humanoid_arm: 'player_main_hand',
}
const NAMED_AFTER_TYPE = 'pose particle block_state villager_data painting_variant armadillo_state copper_golem_state'
const VARIANT_IN_REGISTRY = /^(cat|chicken|cow|frog|pig|wolf|zombie_nautilus)$/

const typesByField = once(
  () =>
    new Map([
      ...Object.entries(FIELDS_BY_TYPE).flatMap(([type, fields]) => words(fields).map((field) => [field, type])),
      ...words(NAMED_AFTER_TYPE).map((type) => [type, type]),
    ]),
)

/** The name and wire type of a metadata index, or undefined if the entity has no such index. */
export function metadataField(entityType, index) {
  const name = game().entitiesByName[entityType].metadataKeys[index]
  if (name === undefined) return undefined
  if (/^(sound_)?variant$/.test(name) && VARIANT_IN_REGISTRY.test(entityType))
    return { name, type: `${entityType}_${name}` }
  return { name, type: typesByField().get(name) ?? 'boolean' }
}

export const hasField = (entityType, name) => game().entitiesByName[entityType].metadataKeys.includes(name)

export const isLiving = (entityType) => hasField(entityType, 'health')
