import { isDeepStrictEqual } from 'node:util'
import type { Json, JsonObject } from './game-data.ts'
import { itemType } from './items.ts'

const OF_EVERY_ITEM = { repair_cost: 0, enchantments: {}, lore: [], tooltip_display: {} }

const OF_SOME_ITEMS: readonly [items: RegExp, component: string, value: Json][] = [
  [/_banner$|^shield$/, 'banner_patterns', []],
  [/potion$|^tipped_arrow$/, 'potion_contents', {}],
  [/shulker_box$/, 'container', []],
  [/bundle$/, 'bundle_contents', []],
  [/^firework_rocket$/, 'fireworks', { flight_duration: 1 }],
  [/^decorated_pot$/, 'pot_decorations', ['brick', 'brick', 'brick', 'brick']],
  [/^suspicious_stew$/, 'suspicious_stew_effects', []],
  [/^enchanted_book$/, 'stored_enchantments', {}],
  [/^writable_book$/, 'writable_book_content', {}],
]

/** Of tidy components, those that do more than repeat what the item has anyway, as far as we know that. */
export function withoutDefaults(item: string, components: JsonObject): JsonObject {
  const { maxStack, maxDamage = 0 } = itemType(item) ?? {}
  const defaults = new Map<string, Json | undefined>(Object.entries({ ...OF_EVERY_ITEM, max_stack_size: maxStack }))
  if (maxDamage > 0) defaults.set('max_damage', maxDamage).set('damage', 0)
  for (const [items, component, value] of OF_SOME_ITEMS) if (items.test(item)) defaults.set(component, value)
  return Object.fromEntries(
    Object.entries(components).filter(([name, value]) => !isDeepStrictEqual(value, defaults.get(name))),
  )
}
