import { itemType } from '../../data/index.ts'
import { canonicalComponents, encodePatch } from '../../protocol/items/patches.ts'
import { encodeSlot } from '../../protocol/items/stacks.ts'
import { encode } from '../../protocol/wire/codec.ts'
import { itemOf } from '../strict/items.ts'
import { readPacket } from '../strict/wire/read.ts'
import { Writer } from '../../protocol/wire/writer.ts'

const explosion = { shape: 'creeper', colors: [255], has_trail: true }

export const EVERY_COMPONENT = {
  custom_data: { minion: { tier: 2, name: 'Kopacz 😀', on: true } },
  max_stack_size: 16,
  max_damage: 100,
  damage: 3,
  unbreakable: {},
  repair_cost: 1,
  custom_name: { text: 'Łąka 🌳', color: 'gold', italic: false },
  item_name: { translate: 'block.minecraft.stone' },
  item_model: 'dirt',
  lore: ['plain', { text: 'bold', bold: true }],
  rarity: 'epic',
  tooltip_display: { hidden_components: ['banner_patterns'] },
  custom_model_data: { floats: [1.5], strings: ['a'] },
  enchantments: { sharpness: 5, mending: 1 },
  stored_enchantments: { fortune: 3 },
  enchantment_glint_override: true,
  food: { nutrition: 4, saturation: 0.5 },
  glider: {},
  dyed_color: 0x336699,
  potion_contents: { potion: 'healing', custom_color: 5, custom_effects: [{ id: 'speed', duration: 200 }] },
  potion_duration_scale: 0.25,
  suspicious_stew_effects: [{ id: 'poison', duration: 220 }],
  ominous_bottle_amplifier: 4,
  container: [{ slot: 3, item: { id: 'iron_sword', components: { damage: 7 } } }],
  bundle_contents: [{ id: 'dirt', count: 5 }],
  charged_projectiles: [{ id: 'arrow' }],
  fireworks: { flight_duration: 3, explosions: [explosion] },
  firework_explosion: explosion,
  trim: { material: 'gold', pattern: 'coast' },
  instrument: 'sing_goat_horn',
  'painting/variant': 'kebab',
  banner_patterns: [{ pattern: 'rhombus', color: 'cyan' }],
  base_color: 'red',
  pot_decorations: ['brick', 'angler_pottery_sherd', 'brick', 'brick'],
  block_state: { level: '7' },
  use_effects: { can_sprint: true, speed_multiplier: 0.7 },
  minimum_attack_charge: 0.5,
  damage_type: 'cactus',
  can_place_on: { blocks: ['stone', 'dirt'], state: { age: { min: '2' }, lit: 'true' }, nbt: { a: 5 } },
  can_break: [{ blocks: 'stone' }, {}],
  attribute_modifiers: [
    { type: 'scale', id: 'pack:big', amount: 0.1, operation: 'add_multiplied_total', slot: 'head' },
    { type: 'luck', id: 'luck', amount: 2, operation: 'add_value', display: { type: 'override', value: 'Lucky' } },
  ],
  creative_slot_lock: {},
  intangible_projectile: {},
  consumable: {
    animation: 'spear',
    sound: { sound_id: 'entity.pig.ambient', range: 8 },
    on_consume_effects: [
      { type: 'apply_effects', effects: [{ id: 'luck', show_icon: false, hidden_effect: { duration: 9 } }] },
      { type: 'remove_effects', effects: 'poison' },
      { type: 'teleport_randomly', diameter: 4 },
      { type: 'play_sound', sound: 'entity.cow.ambient' },
    ],
  },
  use_remainder: { id: 'bowl', count: 2 },
  use_cooldown: { seconds: 1.5, cooldown_group: 'pack:wands' },
  damage_resistant: { types: ['cactus', 'lava'] },
  tool: { rules: [{ blocks: 'cobweb', speed: 15, correct_for_drops: false }], damage_per_block: 0 },
  weapon: { disable_blocking_for_seconds: 5 },
  attack_range: { max_reach: 4.5 },
  enchantable: { value: 9 },
  equippable: { slot: 'offhand', asset_id: 'gold', allowed_entities: 'pig', swappable: false },
  repairable: { items: 'stick' },
  tooltip_style: 'pack:gold',
  death_protection: { death_effects: [{ type: 'clear_all_effects' }] },
  blocks_attacks: { damage_reductions: [{ type: 'arrow', base: 1, factor: 0.5 }], bypassed_by: 'lava' },
  piercing_weapon: { dismounts: true, hit_sound: 'item.spear.hit' },
  kinetic_weapon: { delay_ticks: 8, damage_conditions: { max_duration_ticks: 20, min_speed: 4.6 } },
  swing_animation: { type: 'stab' },
  additional_trade_cost: 3,
  dye: 'lime',
  map_color: 0x112233,
  map_id: 12,
  map_decorations: { home: { type: 'red_x', x: 1.5, z: -8, rotation: 180 } },
  map_post_processing: 'scale',
  writable_book_content: { pages: ['one', { raw: 'two', filtered: '***' }] },
  written_book_content: {
    ...{ title: 'Dziennik', author: 'Ola', generation: 1, resolved: true },
    pages: ['one', { text: 'next', click_event: { action: 'change_page', page: 2 } }, { raw: 'x', filtered: '' }],
  },
  debug_stick_state: { oak_log: 'axis' },
  entity_data: { id: 'pig', Age: -5 },
  bucket_entity_data: { Health: 2.5 },
  block_entity_data: { id: 'mob_spawner', Delay: 20 },
  provides_trim_material: { asset_name: 'ruby', override_armor_assets: { gold: 'ruby_dark' }, description: 'Ruby' },
  jukebox_playable: 'cat',
  provides_banner_patterns: 'globe',
  recipes: ['stick', 'pack:wand'],
  lodestone_tracker: { target: { dimension: 'the_nether', pos: [-300, -5, 70_000] }, tracked: false },
  profile: { name: 'Notch', id: [1, -2, 3, 4], properties: [{ name: 'textures', value: 'e30=' }], model: 'slim' },
  note_block_sound: 'entity.pig.ambient',
  bees: [{ entity_data: { id: 'bee' }, ticks_in_hive: 5, min_ticks_in_hive: 600 }],
  lock: {},
  container_loot: { loot_table: 'chests/igloo_chest', seed: 7 },
  break_sound: 'block.glass.break',
  ...Object.fromEntries(
    `villager/variant=snow wolf/variant=ashen wolf/sound_variant=big wolf/collar=red fox/variant=snow salmon/size=large
    parrot/variant=gray tropical_fish/pattern=betty tropical_fish/base_color=blue tropical_fish/pattern_color=pink
    mooshroom/variant=brown rabbit/variant=evil pig/variant=cold pig/sound_variant=classic cow/variant=warm
    cow/sound_variant=classic chicken/variant=cold chicken/sound_variant=classic zombie_nautilus/variant=warm
    frog/variant=warm horse/variant=dark_brown llama/variant=gray axolotl/variant=blue cat/variant=tabby
    cat/sound_variant=classic cat/collar=cyan sheep/color=black shulker/color=lime`
      .split(/\s+/)
      .map((pair) => pair.split('=')),
  ),
  '!tool': {},
}

export const checkComponents = (components) => canonicalComponents(components).problem

/** A stack as the creative inventory sends it, with a length before each value. */
export function creativeBytes({ item, count, components = {} }, tags) {
  const keys = Object.keys(components)
  const removed = keys.filter((key) => key.startsWith('!'))
  const writer = new Writer().varint(count).varint(itemType(item).id)
  writer.varint(keys.length - removed.length).varint(removed.length)
  for (const key of new Set([...keys.filter((each) => !removed.includes(each)), ...removed])) {
    const patch = encodePatch({ [key]: components[key] }, tags)
    writer.u8(patch[2])
    if (!removed.includes(key)) writer.sized(patch.subarray(3))
  }
  return writer.finish()
}

/** The components of a stack as the strict client's own decoder reads them. */
export function asClientReads(components, tags) {
  const contents = encodeSlot({ item: 'stone', count: 1, components }, tags)
  return itemOf(readPacket('play', 'toClient', encode('play/set_cursor_item', { contents })).params.contents).components
}
