import { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { trimmed, type Shape } from '../crafting/shape.ts'
import { quoted, refuse } from '../packs/fields.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

/** Made wherever in the grid its shape is laid, as drawn or mirrored left to right. */
export interface ShapedRecipe extends BookEntry {
  readonly type: 'crafting_shaped'
  readonly shape: Shape<Ingredient>
  readonly result: ItemStack
}

export function shapedSchema(ingredient: IngredientField): z.ZodType<ShapedRecipe> {
  const row = z.string().min(1, 'needs 1 to 3 symbols').max(3, 'needs 1 to 3 symbols')
  return bookFields
    .extend({
      pattern: z.array(row).min(1, 'needs 1 to 3 rows').max(3, 'needs 1 to 3 rows'),
      key: z.record(z.string(), ingredient),
      result: resultField,
    })
    .transform((fields, context): ShapedRecipe => {
      const width = fields.pattern[0]!.length
      const key = new Map(Object.entries(fields.key))
      const symbols = fields.pattern.join('').split('')
      if (fields.pattern.some(({ length }) => length !== width)) {
        return refuse(context, 'rows must be equally long', 'pattern')
      }
      const undefinedSymbol = symbols.find((symbol) => symbol !== ' ' && !key.has(symbol))
      if (undefinedSymbol) return refuse(context, `${quoted(undefinedSymbol)} is not in the key`, 'pattern')
      if (key.has(' ')) return refuse(context, 'a space always means an empty slot', 'key', ' ')
      const unused = [...key.keys()].find((symbol) => !symbols.includes(symbol))
      if (unused !== undefined) return refuse(context, 'not a symbol of the pattern', 'key', unused)
      const shape = trimmed(
        symbols.map((symbol) => key.get(symbol) ?? null),
        width,
      )
      if (!shape) return refuse(context, 'has only empty slots', 'pattern')
      return { type: 'crafting_shaped', shape, result: fields.result, ...bookEntryOf(fields) }
    })
}
