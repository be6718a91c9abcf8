import { z } from 'zod'
import { itemField, quoted, refuse, shortReference } from '../packs/fields.ts'
import { validate } from '../packs/validate.ts'
import type { Tags } from '../tags.ts'

/** What one slot of a recipe accepts. Within one load, ingredients that are written alike are the same object. */
export interface Ingredient {
  readonly items: readonly string[]
  /** The item tag that it was written as, without `#`. */
  readonly tag?: string
}

export type IngredientField = z.ZodType<Ingredient>

/** An item, a `#tag` or a list of items. */
export function ingredientField(tags: Tags): IngredientField {
  const known = new Map<string, Ingredient>()
  const keep = (key: string, ingredient: Ingredient) => known.set(key, ingredient).get(key)!

  const single = z.string().transform((text, context) => {
    const id = shortReference(text)
    if (known.has(id)) return known.get(id)!
    if (id.startsWith('#')) {
      const tag = id.slice(1)
      const members = tags.all.get('item')?.get(tag)
      return members ? keep(id, { tag, items: [...members] }) : refuse(context, `unknown item tag ${quoted(text)}`)
    }
    const item = validate(itemField, text)
    return item.ok ? keep(id, { items: [id] }) : refuse(context, item.issues[0]!.message)
  })
  const list = z
    .array(itemField)
    .min(1, 'needs at least one item')
    .transform((items) => {
      const key = `[${items.toSorted().join()}]`
      return known.get(key) ?? keep(key, { items: [...new Set(items)] })
    })
  return z.union([single, list], { error: 'expected an item, a #tag or a list of items' })
}
