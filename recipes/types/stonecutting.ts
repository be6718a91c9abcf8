import type { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { refuse } from '../packs/fields.ts'
import { baseFields, bookEntryOf, resultField, type BookEntry } from './common.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

export interface StonecuttingRecipeBody extends BookEntry<'misc'> {
  readonly type: 'stonecutting'
  readonly ingredient: Ingredient
  readonly result: ItemStack
}

export function stonecuttingSchema(field: IngredientField): z.ZodType<StonecuttingRecipeBody> {
  return baseFields.extend({ ingredient: field, result: resultField }).transform((fields, context) => {
    const { ingredient, result } = fields
    if (ingredient.custom !== undefined && ingredient.items.length === 0) {
      return refuse(context, 'needs "item" too, because clients list cuts by item', 'ingredient')
    }
    return { type: 'stonecutting', ingredient, result, ...bookEntryOf(fields) }
  })
}
