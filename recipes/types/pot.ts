import type { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import type { Laid, Made } from '../crafting/layout.ts'
import type { Shape } from '../crafting/shape.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import { resultWith } from './components.ts'
import { accepts, type Ingredient, type IngredientField } from './ingredient.ts'

/** Four items in a diamond become the sides of a pot. */
export interface PotRecipe extends BookEntry {
  readonly type: 'crafting_decorated_pot'
  /** Back, left, right and front, which is their order in the grid. */
  readonly sides: readonly [Ingredient, Ingredient, Ingredient, Ingredient]
  readonly result: ItemStack
}

export function potSchema(side: IngredientField): z.ZodType<PotRecipe> {
  return bookFields
    .extend({ back: side, left: side, right: side, front: side, result: resultField })
    .transform(({ back, left, right, front, result, ...rest }): PotRecipe => ({
      type: 'crafting_decorated_pot',
      sides: [back, left, right, front],
      result,
      ...bookEntryOf(rest),
    }))
}

export function potShape({ sides: [back, left, right, front] }: PotRecipe): Shape<Ingredient> {
  return { width: 3, height: 3, cells: [null, back, null, left, null, right, null, front, null] }
}

/** For a grid that has the recipe's shape or its mirror image, which does not count. */
export function decoratePot({ sides, result }: PotRecipe, { stacks }: Laid): Made | undefined {
  if (!sides.every((side, index) => accepts(side, stacks[index]!))) return undefined
  return { result: resultWith(result, { pot_decorations: stacks.map(({ item }) => item) }) }
}
