import type { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { dealt, only, type Laid, type Made } from '../crafting/layout.ts'
import { bookEntryOf, bookFields, inRange, rangeField, resultField, type BookEntry, type Range } from './common.ts'
import { inheriting, numberOf, objectOf, resultWith } from './components.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

/** Each slot of material becomes a copy of a signed book, one generation on. The source stays. */
export interface BookCloningRecipe extends BookEntry {
  readonly type: 'crafting_special_bookcloning'
  readonly source: Ingredient
  readonly material: Ingredient
  /** The generations that can be copied, where an original is 0. */
  readonly generations: Range
  readonly result: ItemStack
}

export function bookCloningSchema(ingredient: IngredientField): z.ZodType<BookCloningRecipe> {
  return bookFields
    .extend({
      source: ingredient,
      material: ingredient,
      allowed_generations: rangeField(0, 2).default({ min: 0, max: 1 }),
      result: resultField,
    })
    .transform(({ source, material, allowed_generations: generations, result, ...rest }) => ({
      type: 'crafting_special_bookcloning',
      source,
      material,
      generations,
      result,
      ...bookEntryOf(rest),
    }))
}

export function cloneBook(recipe: BookCloningRecipe, laid: Laid): Made | undefined {
  const [sources, blanks = []] = dealt(laid, recipe.source, recipe.material) ?? []
  const source = only(sources)
  const content = objectOf(source?.components?.written_book_content)
  const generation = numberOf(content?.generation) ?? 0
  if (!source || !content || blanks.length === 0 || !inRange(recipe.generations, generation)) return undefined
  const copies = inheriting(recipe.result, source, recipe.result.count + blanks.length - 1)
  return {
    result: resultWith(copies, { written_book_content: { ...content, generation: generation + 1 } }),
    stays: source,
  }
}
