/** Components about attacking and blocking. */
import { list, optional, orElse, struct, union } from '../shapes.ts'
import * as v from '../values.ts'
import { sound } from './using.ts'

const modifier = struct({
  type: v.entry('attribute'),
  id: v.identifier,
  amount: v.double,
  operation: v.choice('add_value add_multiplied_base add_multiplied_total'),
  slot: orElse(v.choice('any mainhand offhand hand feet legs chest head armor body saddle'), 'any'),
  display: orElse(union({ default: {}, hidden: {}, override: { value: v.text } }), { type: 'default' }),
})

const reduction = struct({
  horizontal_blocking_angle: orElse(v.float(0), 90),
  type: optional(v.entrySet('damage_type')),
  base: v.float(),
  factor: v.float(),
})
const itemDamage = struct({ threshold: v.float(0), base: v.float(), factor: v.float() })

const condition = optional(
  struct({ max_duration_ticks: v.varint(), min_speed: orElse(v.float(), 0), min_relative_speed: orElse(v.float(), 0) }),
)
const sounds = { sound: optional(sound), hit_sound: optional(sound) }
const reach = (fallback: number) => orElse(v.float(0, 64), fallback)

export const COMBAT: Record<string, v.Value> = {
  attribute_modifiers: list(modifier),
  damage_type: v.entry('damage_type'),
  minimum_attack_charge: v.float(0, 1),
  weapon: struct({
    item_damage_per_attack: orElse(v.varint(), 1),
    disable_blocking_for_seconds: orElse(v.float(0), 0),
  }),
  swing_animation: struct({ type: orElse(v.choice('none whack stab'), 'whack'), duration: orElse(v.varint(1), 6) }),
  attack_range: struct({
    min_reach: reach(0),
    max_reach: reach(3),
    min_creative_reach: reach(0),
    max_creative_reach: reach(5),
    hitbox_margin: orElse(v.float(0, 1), 0.3),
    mob_factor: orElse(v.float(0, 2), 1),
  }),
  piercing_weapon: struct({ deals_knockback: orElse(v.bool, true), dismounts: orElse(v.bool, false), ...sounds }),
  kinetic_weapon: struct({
    contact_cooldown_ticks: orElse(v.varint(), 10),
    delay_ticks: orElse(v.varint(), 0),
    dismount_conditions: condition,
    knockback_conditions: condition,
    damage_conditions: condition,
    forward_movement: orElse(v.float(), 0),
    damage_multiplier: orElse(v.float(), 1),
    ...sounds,
  }),
  blocks_attacks: struct({
    block_delay_seconds: orElse(v.float(0), 0),
    disable_cooldown_scale: orElse(v.float(0), 1),
    damage_reductions: orElse(list(reduction), [{ base: 0, factor: 1 }]),
    item_damage: orElse(itemDamage, { threshold: 1, base: 0, factor: 1 }),
    bypassed_by: optional(v.entrySet('damage_type')),
    block_sound: optional(sound),
    disabled_sound: optional(sound),
  }),
}
