import { z } from 'zod'
import { itemType } from '../../data/index.ts'
import { PET_ITEM } from '../pets/data.ts'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields, Localised } from '../progression/fields.ts'

/** So that a whole inventory of the dearest thing still has an exact price. */
const MAX_PRICE = 1_000_000_000
const MAX_CATEGORIES = 21
const MAX_WARES = 280

/** One line of the shop. Its prices are for a `lot`, and only whole lots are traded. */
export interface Ware {
  /** A plain item, or a custom one by its id. */
  readonly item: string
  readonly lot: number
  /** What a player pays. Without it the item is not for sale. */
  readonly buy?: number | undefined
  /** What a player is paid. Without it the shop does not take the item. */
  readonly sell?: number | undefined
}

export interface Category {
  readonly name: Localised
  readonly icon: string
  readonly wares: readonly Ware[]
}

export interface ShopData {
  readonly categories: readonly Category[]
  /** By item. */
  readonly wares: ReadonlyMap<string, Ware>
}

function categorySchema({ text, item, anyItem }: Fields) {
  const price = z.int().min(1).max(MAX_PRICE).optional()
  const terms = z
    .strictObject({ buy: price, sell: price, lot: z.int().min(1).max(64).default(1) })
    .refine(({ buy, sell }) => buy ?? sell, 'needs buy, sell or both')
    .refine(({ buy, sell }) => !buy || !sell || sell <= buy, 'it sells for more than it costs')
  const items = z.record(anyItem, terms).refine((all) => Object.keys(all).length <= MAX_WARES, `at most ${MAX_WARES}`)
  return z.strictObject({ name: text, icon: item, items })
}

function problemWith({ item, lot, sell }: Ware, listed: ShopData['wares']): string | undefined {
  const plain = itemType(item)
  if (listed.has(item)) return 'it is in an earlier category too'
  if (!plain && sell) return 'the shop never takes custom items, so it cannot have sell'
  if (item.startsWith(PET_ITEM) && lot > 1) return 'a pet is sold singly, so it cannot have lot'
  return plain && lot > plain.maxStack ? `a lot cannot exceed a stack, which is ${plain.maxStack}` : undefined
}

export const SHOP = defineDataFile<ShopData>({
  name: 'shop',
  schema: (fields) =>
    z
      .strictObject({
        categories: z
          .record(fields.id, categorySchema(fields))
          .refine((all) => Object.keys(all).length <= MAX_CATEGORIES, `at most ${MAX_CATEGORIES}`),
      })
      .transform((file, context) => {
        const listed = new Map<string, Ware>()
        const categories = Object.entries(file.categories).map(([id, { name, icon, items }]) => {
          const wares = Object.entries(items).map(([item, terms]) => ({ item, ...terms }))
          for (const ware of wares) {
            const message = problemWith(ware, listed)
            if (message) context.addIssue({ code: 'custom', message, path: ['categories', id, 'items', ware.item] })
            listed.set(ware.item, ware)
          }
          return { name, icon, wares }
        })
        return { categories, wares: listed }
      }),
})
