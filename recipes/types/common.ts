/** The fields that most types of recipe have. */
import { z } from 'zod'
import { itemType, type Json } from '../../data/index.ts'
import { componentOf, maxStackOf, stackOf, type ItemStack } from '../../world/index.ts'
import { itemField, refuse } from '../packs/fields.ts'
import { stackWith } from './components.ts'

export type CraftingCategory = 'building' | 'redstone' | 'equipment' | 'misc'

/** What every recipe says of itself and the recipe book. */
export interface BookEntry<Category extends string = CraftingCategory> {
  readonly category: Category
  /** Recipes of one group share a button. Empty for none. */
  readonly group: string
  readonly showNotification: boolean
  /** Not to be used until the player has unlocked it. The game sees to that, through `allowed`. */
  readonly locked: boolean
}

/** For the types that have no category or group. */
export const baseFields = z.object({
  show_notification: z.boolean().default(true),
  'wyspa:locked': z.boolean().default(false),
})

export const bookFields = baseFields.extend({
  category: z.enum(['building', 'redstone', 'equipment', 'misc']).default('misc'),
  group: z.string().max(256).default(''),
})

export function bookEntryOf<Category extends string = 'misc'>(
  fields: z.output<typeof baseFields> & { category?: Category; group?: string },
): BookEntry<Category | 'misc'> {
  const { category = 'misc', group = '' } = fields
  return { category, group, showNotification: fields.show_notification, locked: fields['wyspa:locked'] }
}

/** Both ends count. */
export interface Range {
  readonly min: number
  readonly max: number
}

export const inRange = ({ min, max }: Range, value: number): boolean => value >= min && value <= max

/** A number or `{min, max}`, within these limits. An end that is left out is the limit. */
export function rangeField(least: number, most: number): z.ZodType<Range> {
  const end = z.int().min(least).max(most)
  const both = z
    .object({ min: end.default(least), max: end.default(most) })
    .refine(({ min, max }) => min <= max, 'min is more than max')
  return z.union([end.transform((only) => ({ min: only, max: only })), both], {
    error: 'expected a number or {"min": …, "max": …}',
  })
}

export const componentsField = z.record(z.string(), z.custom<Json>())

/** The game has no such item: all of a stack would share one bar of wear. */
export function stacksAndWears(stack: ItemStack): boolean {
  return maxStackOf(stack) > 1 && Boolean(componentOf(stack, 'max_damage', itemType(stack.item)!.maxDamage))
}

const stackField = z
  .object({ id: itemField, count: z.int().min(1).max(99).default(1), components: componentsField.optional() })
  .transform(({ id, count, components }, context) => {
    const stack = components ? stackWith(id, count, components) : stackOf(id, count)
    if (stacksAndWears(stack)) {
      return refuse(context, 'an item cannot both stack and wear out; set max_stack_size to 1', 'components')
    }
    const most = maxStackOf(stack)
    return count > most ? refuse(context, `${id} stacks only to ${most}`, 'count') : stack
  })

export const resultField: z.ZodType<ItemStack> = z.union([stackField, itemField.transform((id) => stackOf(id))], {
  error: 'expected an item or {"id": …}',
})
