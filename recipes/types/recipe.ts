/** The list of recipe types. Each has a file beside this one, with its interface and the schema that makes it. */
import { z } from 'zod'
import { variants } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { ingredientField } from './ingredient.ts'
import { shapedSchema, type ShapedRecipe } from './shaped.ts'
import { shapelessSchema, type ShapelessRecipe } from './shapeless.ts'

/** What a recipe file says. */
export type RecipeBody = ShapedRecipe | ShapelessRecipe

export type Recipe = RecipeBody & { readonly id: string }

export function recipeSchema(tags: Tags): z.ZodType<RecipeBody> {
  const ingredient = ingredientField(tags)
  return variants<RecipeBody>('type', {
    crafting_shaped: z.compile(shapedSchema(ingredient)),
    crafting_shapeless: z.compile(shapelessSchema(ingredient)),
  })
}
