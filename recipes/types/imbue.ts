import type { z } from 'zod'
import { componentOf, type ItemStack } from '../../world/index.ts'
import { CENTRE, type Laid, type Made } from '../crafting/layout.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import { resultWith } from './components.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

/** Eight of the material around the source make a result with the source's `potion_contents`. */
export interface ImbueRecipe extends BookEntry {
  readonly type: 'crafting_imbue'
  readonly source: Ingredient
  readonly material: Ingredient
  readonly result: ItemStack
}

export function imbueSchema(ingredient: IngredientField): z.ZodType<ImbueRecipe> {
  return bookFields
    .extend({ source: ingredient, material: ingredient, result: resultField })
    .transform(({ source, material, result, ...rest }) => ({
      type: 'crafting_imbue',
      source,
      material,
      result,
      ...bookEntryOf(rest),
    }))
}

/** For a grid that has the recipe's shape. */
export function imbue({ result }: ImbueRecipe, { cells }: Laid): Made {
  return { result: resultWith(result, { potion_contents: componentOf(cells[CENTRE]!, 'potion_contents') }) }
}
