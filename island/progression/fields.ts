import { z } from 'zod'
import { blockTypes, itemType, itemTypes, type Language, nearest, shortId } from '../../data/index.ts'

/** No purse holds more, so that every sum stays exact. */
export const MAX_AMOUNT = 1_000_000_000_000
const MAX_TEXT = 400
const MAX_REWARD_STACKS = 16

export type Localised = Readonly<Record<Language, string>>

export interface Price {
  readonly coins: number
  readonly crystals: number
}

/** Coins go to a player, and crystals to their island's bank. `items` are counts by plain or custom id. */
export interface Reward extends Price {
  readonly items: Readonly<Record<string, number>>
}

/** An id in any letter case, with or without `minecraft:`. */
function idField(what: string, isKnown: (id: string) => boolean, all: () => string[]) {
  return z.string().transform((written, context) => {
    const id = shortId(written.trim().toLowerCase())
    if (isKnown(id)) return id
    const guess = nearest(id, all())
    context.addIssue(`unknown ${what} "${id.slice(0, 60)}"${guess ? `; did you mean ${guess}?` : ''}`)
    return z.NEVER
  })
}

const isPlain = (id: string) => id !== 'air' && itemType(id) !== undefined
const namesOf = (types: readonly { name: string }[]) => types.map(({ name }) => name)

/** The kinds of value that the progression's files share. */
export function fieldsFor(customItems: ReadonlyMap<string, unknown>) {
  const amount = z.int().min(0).max(MAX_AMOUNT)
  const line = z.string().min(1).max(MAX_TEXT)
  const anyItem = idField(
    'item',
    (id) => isPlain(id) || customItems.has(id),
    () => [...namesOf(itemTypes), ...customItems.keys()],
  )
  const price = { coins: amount.default(0), crystals: amount.default(0) }
  const items = z
    .record(
      anyItem,
      z
        .int()
        .min(1)
        .max(64 * 9),
    )
    .refine((all) => Object.keys(all).length <= MAX_REWARD_STACKS, `at most ${MAX_REWARD_STACKS} kinds`)
  const blocks = new Set(namesOf(blockTypes))
  return {
    amount,
    /** A name for something that the file itself defines. Saves refer to it, so it should not change. */
    id: z.string().regex(/^[a-z][a-z0-9_-]{0,31}$/, 'expected up to 32 small letters, digits, - and _'),
    item: idField('item', isPlain, () => namesOf(itemTypes)),
    /** A plain item or a custom one. */
    anyItem,
    block: idField(
      'block',
      (id) => blocks.has(id),
      () => [...blocks],
    ),
    /** `{ en, pl }`, or one text for both. */
    text: z.union([
      line.transform((both): Localised => ({ en: both, pl: both })),
      z.strictObject({ en: line, pl: line }),
    ]),
    price: z.strictObject(price) satisfies z.ZodType<Price>,
    reward: z.strictObject({ ...price, items: items.default({}) }) satisfies z.ZodType<Reward>,
  }
}

export type Fields = ReturnType<typeof fieldsFor>
