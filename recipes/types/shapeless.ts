import { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

/** Made from one filled slot for each ingredient, anywhere in the grid. */
export interface ShapelessRecipe extends BookEntry {
  readonly type: 'crafting_shapeless'
  readonly ingredients: readonly Ingredient[]
  readonly result: ItemStack
}

export function shapelessSchema(ingredient: IngredientField): z.ZodType<ShapelessRecipe> {
  const amount = 'needs 1 to 9 ingredients'
  return bookFields
    .extend({ ingredients: z.array(ingredient).min(1, amount).max(9, amount), result: resultField })
    .transform((fields) => ({
      type: 'crafting_shapeless',
      ingredients: fields.ingredients,
      result: fields.result,
      ...bookEntryOf(fields),
    }))
}
