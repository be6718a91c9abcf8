/** The fields that most types of recipe have. */
import { z } from 'zod'
import { shortId, type Json, type JsonObject } from '../../data/index.ts'
import { maxStackOf, stackOf, type ItemStack } from '../../world/index.ts'
import { itemField, refuse } from '../packs/fields.ts'

/** Where a crafting recipe goes in the recipe book. */
export interface BookEntry {
  readonly category: 'building' | 'redstone' | 'equipment' | 'misc'
  /** Recipes of one group share a button. Empty for none. */
  readonly group: string
  readonly showNotification: boolean
}

export const bookFields = z.object({
  category: z.enum(['building', 'redstone', 'equipment', 'misc']).default('misc'),
  group: z.string().max(256).default(''),
  show_notification: z.boolean().default(true),
})

export function bookEntryOf({ category, group, show_notification }: z.output<typeof bookFields>): BookEntry {
  return { category, group, showNotification: show_notification }
}

const shortKey = (key: string) => (key.startsWith('!') ? `!${shortId(key.slice(1))}` : shortId(key))

const componentsField = z
  .record(z.string(), z.custom<Json>())
  .transform((written): JsonObject => Object.fromEntries(Object.entries(written).map(([k, v]) => [shortKey(k), v])))

const stackField = z
  .object({ id: itemField, count: z.int().min(1).max(99).default(1), components: componentsField.optional() })
  .transform(({ id, count, components = {} }, context) => {
    const stack = Object.keys(components).length > 0 ? { item: id, count, components } : stackOf(id, count)
    const most = maxStackOf(stack)
    return count > most ? refuse(context, `${id} stacks only to ${most}`, 'count') : stack
  })

export const resultField: z.ZodType<ItemStack> = z.union([stackField, itemField.transform((id) => stackOf(id))], {
  error: 'expected an item or {"id": …}',
})
