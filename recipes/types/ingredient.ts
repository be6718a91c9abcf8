import { z } from 'zod'
import type { ItemStack, Slot } from '../../world/index.ts'
import { itemField, quoted, refuse, shortReference } from '../packs/fields.ts'
import { validate } from '../packs/validate.ts'
import type { Tags } from '../tags.ts'
import { objectOf } from './components.ts'

/** The key, in an ingredient and in a stack's `custom_data`, that names a custom item. */
export const CUSTOM_ITEM_KEY = 'wyspa:item'

/** What one slot of a recipe accepts. Within one load, ingredients that are written alike are the same object. */
export interface Ingredient {
  /** For a custom item, only what to show, which may be nothing. */
  readonly items: readonly string[]
  /** The item tag that it was written as, without `#`. */
  readonly tag?: string
  /** The one custom item that it accepts. */
  readonly custom?: string
  /** The `item_model` that the book shows that item with. */
  readonly model?: string
}

export function customItemId({ components }: ItemStack): string | undefined {
  const id = objectOf(components?.custom_data)?.[CUSTOM_ITEM_KEY]
  return typeof id === 'string' ? id : undefined
}

/** A custom item is accepted by its own ingredient alone, whatever item it looks like. */
export function accepts({ items, custom }: Ingredient, stack: Slot): boolean {
  return stack !== null && customItemId(stack) === custom && (custom !== undefined || items.includes(stack.item))
}

/** What indexes file a stack under. An ingredient accepts it if this is among its `keysOf`. */
export function keyOf(stack: ItemStack): string {
  const custom = customItemId(stack)
  return custom === undefined ? stack.item : `=${custom}`
}

export const keysOf = ({ items, custom }: Ingredient): readonly string[] =>
  custom === undefined ? items : [`=${custom}`]

export type IngredientField = z.ZodType<Ingredient>

/** An item, a `#tag`, a list of items or a custom item. */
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
  const customItem = z
    .object({ [CUSTOM_ITEM_KEY]: z.string().min(1).max(256), item: itemField.optional(), model: itemField.optional() })
    .transform(({ [CUSTOM_ITEM_KEY]: custom, item, model }) => {
      const key = `{${item ?? ''} ${model ?? ''} ${custom}}`
      return known.get(key) ?? keep(key, { custom, items: item ? [item] : [], ...(model && { model }) })
    })
  return z.union([single, list, customItem], { error: 'expected an item, a #tag or a list of items' })
}
