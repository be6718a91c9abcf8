import { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

export type CookingType = 'smelting' | 'blasting' | 'smoking' | 'campfire_cooking'

export interface CookingRecipeBody extends BookEntry<'food' | 'blocks' | 'misc'> {
  readonly type: CookingType
  readonly ingredient: Ingredient
  readonly result: ItemStack
  /** Points for each item cooked. */
  readonly experience: number
  /** In ticks, at least 1. */
  readonly cookingTime: number
}

export function cookingSchema(type: CookingType, ingredient: IngredientField): z.ZodType<CookingRecipeBody> {
  return bookFields
    .extend({
      category: z.enum(['food', 'blocks', 'misc']).default('misc'),
      ingredient,
      result: resultField,
      experience: z.number().min(0).max(1e6).default(0),
      cookingtime: z
        .number()
        .min(0)
        .max(2 ** 31 - 1)
        .default(type === 'smelting' ? 200 : 100),
    })
    .transform((fields) => ({
      type,
      ingredient: fields.ingredient,
      result: fields.result,
      experience: fields.experience,
      cookingTime: Math.max(1, Math.trunc(fields.cookingtime)),
      ...bookEntryOf(fields),
    }))
}
