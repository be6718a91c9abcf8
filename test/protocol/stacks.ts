import { itemType } from '../../data/index.ts'
import { encodePatch } from '../../protocol/items/components.ts'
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
  '!tool': {},
}

/** A stack as the creative inventory sends it, with a length before each value. */
export function creativeBytes({ item, count, components = {} }) {
  const keys = Object.keys(components)
  const removed = keys.filter((key) => key.startsWith('!'))
  const writer = new Writer().varint(count).varint(itemType(item).id)
  writer.varint(keys.length - removed.length).varint(removed.length)
  for (const key of new Set([...keys.filter((each) => !removed.includes(each)), ...removed])) {
    const patch = encodePatch({ [key]: components[key] })
    writer.u8(patch[2])
    if (!removed.includes(key)) writer.sized(patch.subarray(3))
  }
  return writer.finish()
}
