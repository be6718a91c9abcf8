import { z } from 'zod'
import { sameKind, type ItemStack } from '../../world/index.ts'
import { dealt, only, type Laid, type Made } from '../crafting/layout.ts'
import { bookEntryOf, bookFields, inRange, rangeField, resultField, type BookEntry, type Range } from './common.ts'
import { inheriting, stackWith } from './components.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

/** One input and some material make a result that keeps the input's components. */
export interface TransmuteRecipe extends BookEntry {
  readonly type: 'crafting_transmute'
  readonly input: Ingredient
  readonly material: Ingredient
  /** How many slots the material fills. */
  readonly materialCount: Range
  readonly addsMaterialCount: boolean
  readonly result: ItemStack
}

export function transmuteSchema(ingredient: IngredientField): z.ZodType<TransmuteRecipe> {
  return bookFields
    .extend({
      input: ingredient,
      material: ingredient,
      material_count: rangeField(1, 8).default({ min: 1, max: 1 }),
      add_material_count_to_result: z.boolean().default(false),
      result: resultField,
    })
    .transform((fields) => ({
      type: 'crafting_transmute',
      input: fields.input,
      material: fields.material,
      materialCount: fields.material_count,
      addsMaterialCount: fields.add_material_count_to_result,
      result: fields.result,
      ...bookEntryOf(fields),
    }))
}

export const transmutedCount = ({ result, addsMaterialCount }: TransmuteRecipe, materials: number): number =>
  result.count + (addsMaterialCount ? materials : 0)

/** Nothing comes of turning a thing into itself, such as a red shulker box with red dye. */
export function transmute(recipe: TransmuteRecipe, laid: Laid): Made | undefined {
  const [inputs, materials = []] = dealt(laid, recipe.input, recipe.material) ?? []
  const input = only(inputs)
  if (!input || !inRange(recipe.materialCount, materials.length)) return undefined
  const result = inheriting(recipe.result, input, transmutedCount(recipe, materials.length))
  return result.count === 1 && sameKind(result, stackWith(input.item, 1, input.components)) ? undefined : { result }
}
