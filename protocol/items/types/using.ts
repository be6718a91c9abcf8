/** Components about eating, wearing and working with an item. */
import type { JsonObject } from '../../../data/index.ts'
import {
  anyOf,
  asNbt,
  list,
  nested,
  optional,
  orElse,
  spelled,
  struct,
  table,
  union,
  withoutAbsent,
} from '../shapes.ts'
import * as v from '../values.ts'

export const sound = v.holder('sound_event', struct({ sound_id: v.identifier, range: optional(v.float()) }))
export const unit = struct({})

/** The icon is shown when the particles are, unless JSON says otherwise. */
function effectWith(fields: Record<string, v.Value>): v.Value {
  const details = struct({
    ...fields,
    amplifier: orElse(v.varint(0, 255), 0),
    duration: orElse(v.varint(-1), 0),
    ambient: orElse(v.bool, false),
    show_particles: orElse(v.bool, true),
    show_icon: v.bool,
    hidden_effect: optional(nested(() => hiddenEffect)),
  })
  const usualIcon = (effect: JsonObject) => effect.show_particles ?? true
  return spelled(
    details,
    (value) => ({ ...v.objectOf(value), show_icon: v.objectOf(value).show_icon ?? usualIcon(v.objectOf(value)) }),
    (value) => {
      const effect = v.objectOf(value)
      return withoutAbsent(
        Object.entries(effect).filter(([key, on]) => key !== 'show_icon' || on !== usualIcon(effect)),
      )
    },
  )
}
const hiddenEffect = effectWith({})
const effect = effectWith({ id: v.entry('mob_effect') })

const consumeEffect = union({
  apply_effects: { effects: list(effect), probability: orElse(v.float(0, 1), 1) },
  remove_effects: { effects: v.entrySet('mob_effect') },
  clear_all_effects: {},
  teleport_randomly: { diameter: orElse(v.float(0), 16) },
  play_sound: { sound },
})

const potionContents = struct({
  potion: optional(v.entry('potion')),
  custom_color: optional(v.int),
  custom_effects: anyOf(effect),
  custom_name: optional(v.string()),
})

const enchantments = table(v.entry('enchantment'), v.varint(1, 255))

export const USING: Record<string, v.Value> = {
  max_stack_size: v.varint(1, 99),
  max_damage: v.varint(1),
  damage: v.varint(),
  unbreakable: unit,
  break_sound: sound,
  repair_cost: v.varint(),
  repairable: struct({ items: v.entrySet('item') }),
  damage_resistant: struct({ types: v.entrySet('damage_type') }),
  enchantable: struct({ value: v.varint(1) }),
  enchantments,
  stored_enchantments: enchantments,
  additional_trade_cost: v.varint(-(2 ** 31)),
  creative_slot_lock: unit,
  intangible_projectile: asNbt(unit),

  use_effects: struct({
    can_sprint: orElse(v.bool, false),
    interact_vibrations: orElse(v.bool, true),
    speed_multiplier: orElse(v.float(0, 1), 0.2),
  }),
  use_cooldown: struct({ seconds: v.float(0), cooldown_group: optional(v.identifier) }),
  food: struct({ nutrition: v.varint(), saturation: v.float(), can_always_eat: orElse(v.bool, false) }),
  consumable: struct({
    consume_seconds: orElse(v.float(0), 1.6),
    animation: orElse(
      v.choice('none eat drink block bow trident crossbow spyglass toot_horn brush bundle spear'),
      'eat',
    ),
    sound: orElse(sound, 'entity.generic.eat'),
    has_consume_particles: orElse(v.bool, true),
    on_consume_effects: anyOf(consumeEffect),
  }),
  death_protection: struct({ death_effects: anyOf(consumeEffect) }),
  potion_contents: spelled(potionContents, (value) => (typeof value === 'string' ? { potion: value } : value)),
  potion_duration_scale: v.float(0),
  suspicious_stew_effects: list(struct({ id: v.entry('mob_effect'), duration: orElse(v.varint(-1), 160) })),
  ominous_bottle_amplifier: v.varint(0, 4),

  tool: struct({
    rules: list(
      struct({ blocks: v.entrySet('block'), speed: optional(v.float(0)), correct_for_drops: optional(v.bool) }),
    ),
    default_mining_speed: orElse(v.float(), 1),
    damage_per_block: orElse(v.varint(), 1),
    can_destroy_blocks_in_creative: orElse(v.bool, true),
  }),
  equippable: struct({
    slot: v.choice('mainhand feet legs chest head offhand body saddle'),
    equip_sound: orElse(sound, 'item.armor.equip_generic'),
    asset_id: optional(v.identifier),
    camera_overlay: optional(v.identifier),
    allowed_entities: optional(v.entrySet('entity_type')),
    dispensable: orElse(v.bool, true),
    swappable: orElse(v.bool, true),
    damage_on_hurt: orElse(v.bool, true),
    equip_on_interact: orElse(v.bool, false),
    can_be_sheared: orElse(v.bool, false),
    shearing_sound: orElse(sound, 'item.shears.snip'),
  }),
  glider: unit,

  instrument: v.holder(
    'instrument',
    struct({ sound_event: sound, use_duration: v.float(0), range: v.float(0), description: v.text }),
  ),
  jukebox_playable: v.holder('jukebox_song'),
  note_block_sound: v.identifier,
}
