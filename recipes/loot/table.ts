import { z } from 'zod'
import { inFullStacks, type ItemStack, type Random } from '../../world/index.ts'
import type { Tags } from '../tags.ts'
import { conditionsField } from './conditions.ts'
import type { BlockDropContext } from './context.ts'
import { entryField, type Candidate } from './entries.ts'
import { functionsField } from './functions.ts'
import { amountField } from './numbers.ts'

/** For one block: the most rolls of all its pools together, and the most stacks that it drops. */
const MAX_ROLLS = 256
const MAX_STACKS = 256

export type LootTable = (context: BlockDropContext) => ItemStack[]

/** Turns a loot table file into the function that rolls it. */
export function lootTableSchema(tags: Tags): z.ZodType<LootTable> {
  const conditions = conditionsField(tags)
  const functions = functionsField(conditions)
  const entries = z.array(entryField(conditions, functions))
  const pools = z.array(z.object({ rolls: amountField, conditions, functions, entries })).default([])

  return z.object({ pools, functions }).transform((table): LootTable => (context) => {
    const drops: ItemStack[] = []
    let budget = MAX_ROLLS
    for (const pool of table.pools) {
      if (!pool.conditions(context)) continue
      for (let rolls = pool.rolls(context.random); rolls > 0 && budget > 0; rolls--, budget--) {
        const candidates = pool.entries.flatMap((entry) => entry(context) ?? [])
        for (const dropped of pick(candidates, context.random)?.drop(context) ?? []) {
          const stack = table.functions(pool.functions(dropped, context), context)
          drops.push(...inFullStacks(stack, stack.count))
          if (drops.length >= MAX_STACKS) return drops.slice(0, MAX_STACKS)
        }
      }
    }
    return drops
  })
}

function pick(candidates: readonly Candidate[], random: Random): Candidate | undefined {
  const total = candidates.reduce((sum, { weight }) => sum + weight, 0)
  if (total === 0) return undefined
  if (candidates.length === 1) return candidates[0]
  let roll = random.int(1, total)
  return candidates.find(({ weight }) => (roll -= weight) <= 0)
}
