import { z } from 'zod'
import { itemType, shortId } from '../../data/index.ts'
import { stackOf, type ItemStack } from '../../world/index.ts'
import { itemField, variants } from '../packs/fields.ts'
import type { Condition } from './conditions.ts'
import type { BlockDropContext } from './context.ts'
import type { LootFunction } from './functions.ts'
import { MAX_AMOUNT } from './numbers.ts'

/** What one roll of a pool may pick. */
export interface Candidate {
  readonly weight: number
  drop(context: BlockDropContext): ItemStack[]
}

/** Undefined if the entry's conditions fail. */
export type Entry = (context: BlockDropContext) => Candidate | undefined

/** A decorated pot's four sides, which are bricks unless they say otherwise. */
function sherdsOf({ components }: BlockDropContext): ItemStack[] {
  const sides = components?.pot_decorations
  return [0, 1, 2, 3].map((index) => {
    const side: unknown = Array.isArray(sides) ? sides[index] : undefined
    return stackOf(typeof side === 'string' && itemType(shortId(side)) ? shortId(side) : 'brick')
  })
}

export function entryField(conditions: z.ZodType<Condition>, functions: z.ZodType<LootFunction>): z.ZodType<Entry> {
  const leaf = z.object({ conditions, functions, weight: z.int().min(0).max(MAX_AMOUNT).default(1) })

  function offering(fields: z.output<typeof leaf>, stacks: Candidate['drop']): Entry {
    const candidate: Candidate = {
      weight: fields.weight,
      drop: (context) => stacks(context).map((stack) => fields.functions(stack, context)),
    }
    return (context) => (fields.conditions(context) ? candidate : undefined)
  }

  const entry: z.ZodType<Entry> = variants<Entry>('type', {
    item: leaf.extend({ name: itemField }).transform((fields) => offering(fields, () => [stackOf(fields.name)])),
    empty: leaf.transform((fields) => offering(fields, () => [])),
    dynamic: leaf
      .extend({ name: z.string().transform(shortId).pipe(z.literal('sherds')) })
      .transform((fields) => offering(fields, sherdsOf)),
    alternatives: z
      .object({ conditions, children: z.array(z.lazy(() => entry)) })
      .transform(({ conditions, children }): Entry => (context) => {
        if (!conditions(context)) return undefined
        for (const child of children) {
          const candidate = child(context)
          if (candidate) return candidate
        }
        return undefined
      }),
  })
  return entry
}
