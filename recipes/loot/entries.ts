import { z } from 'zod'
import { itemType, shortId } from '../../data/index.ts'
import { stackOf, type ItemStack } from '../../world/index.ts'
import { itemField, quoted, refuse, variants } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import type { Condition } from './conditions.ts'
import { MAX_STACKS, type Circumstances, type LootTable, type Rolling } from './context.ts'
import type { LootFunction } from './functions.ts'
import { MAX_AMOUNT, wholeField } from './numbers.ts'

/** What one roll of a pool may pick. */
export interface Candidate {
  readonly weight: number
  drop(context: Rolling): ItemStack[]
}

/** Adds its candidates to `offered`. False if its conditions fail, or a child's that it depends on. */
export type Entry = (context: Rolling, offered: Candidate[]) => boolean

/** A decorated pot's four sides, which are bricks unless they say otherwise. */
function sherdsOf({ components }: Circumstances): ItemStack[] {
  const sides = components?.pot_decorations
  return [0, 1, 2, 3].map((index) => {
    const side: unknown = Array.isArray(sides) ? sides[index] : undefined
    return stackOf(typeof side === 'string' && itemType(shortId(side)) ? shortId(side) : 'brick')
  })
}

/** The schemas that an entry is built from. */
interface EntryParts {
  readonly tags: Tags
  readonly conditions: z.ZodType<Condition>
  readonly functions: z.ZodType<LootFunction>
  /** Another table, by its id or written out. */
  readonly table: z.ZodType<LootTable>
}

export function entryField({ tags, conditions, functions, table }: EntryParts): z.ZodType<Entry> {
  const leaf = z.object({
    conditions,
    functions,
    weight: z.int().min(0).max(MAX_AMOUNT).default(1),
    quality: wholeField.default(0),
  })

  function offering(fields: z.output<typeof leaf>, stacks: Candidate['drop'], copies = 1): Entry {
    const drop: Candidate['drop'] = (context) => stacks(context).map((stack) => fields.functions(stack, context))
    const weightWith = (luck = 0) => copies * Math.max(0, Math.floor(fields.weight + fields.quality * luck))
    return (context, offered) => {
      const holds = fields.conditions(context)
      if (holds) offered.push({ weight: weightWith(context.luck), drop })
      return holds
    }
  }

  const spelt = new Map<string, readonly string[]>()
  const tagField = z.string().transform((text, context) => {
    const tag = shortId(text.replace(/^#/, ''))
    const members = tags.all.get('item')?.get(tag)
    if (!members) return refuse(context, `unknown item tag ${quoted(text)}`)
    if (!spelt.has(tag))
      spelt.set(
        tag,
        [...members].filter((item) => item !== 'air'),
      )
    return spelt.get(tag)!
  })

  /** Expanded, each item counts as an entry of that weight. Otherwise all of them drop. */
  const tag = leaf.extend({ name: tagField, expand: z.boolean().default(false) }).transform((fields) => {
    const items = fields.name
    if (!fields.expand) return offering(fields, () => items.slice(0, MAX_STACKS).map((item) => stackOf(item)))
    return offering(fields, ({ random }) => [stackOf(items[random.int(0, items.length - 1)]!)], items.length)
  })

  const composite = (join: (children: readonly Entry[], offer: (child: Entry) => boolean) => boolean) =>
    z.object({ conditions, children: z.array(z.lazy(() => entry)).default([]) }).transform(
      ({ conditions, children }): Entry =>
        (context, offered) =>
          conditions(context) && join(children, (child) => child(context, offered)),
    )

  const entry: z.ZodType<Entry> = variants<Entry>('type', {
    item: leaf.extend({ name: itemField }).transform((fields) => offering(fields, () => [stackOf(fields.name)])),
    empty: leaf.transform((fields) => offering(fields, () => [])),
    tag,
    loot_table: leaf.extend({ value: table }).transform((fields) => offering(fields, fields.value)),
    dynamic: leaf
      .extend({ name: z.string().transform(shortId).pipe(z.literal('sherds')) })
      .transform((fields) => offering(fields, sherdsOf)),
    alternatives: composite((children, offer) => children.some(offer)),
    sequence: composite((children, offer) => children.every(offer)),
    // As in the game, a group of one stands for its child.
    group: composite((children, offer) => children.map(offer).includes(true) || children.length !== 1),
  })
  return entry
}
