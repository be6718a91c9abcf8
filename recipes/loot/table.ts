import { z } from 'zod'
import { shortId } from '../../data/index.ts'
import type { ItemStack, Random } from '../../world/index.ts'
import { conditionsField } from './conditions.ts'
import { MAX_STACKS, type LootSources, type LootTable } from './context.ts'
import { entryField, type Candidate } from './entries.ts'
import { functionsField } from './functions.ts'
import { amountField } from './numbers.ts'

/** Turns a loot table file into the function that rolls it. `named` is told the id of each table that it refers to. */
export function lootTableSchema(sources: LootSources, named: (id: string) => void): z.ZodType<LootTable> {
  const conditions = conditionsField(sources.tags)
  const functions = functionsField(conditions, sources)
  const byId = z.string().transform((text): LootTable => {
    const id = shortId(text)
    named(id)
    return ({ rollTable }) => rollTable(id)
  })
  const nested = z.union([byId, z.lazy(() => schema)], { error: 'expected the id of a loot table, or a table' })
  const entries = z.array(entryField({ tags: sources.tags, conditions, functions, table: nested }))
  const pools = z.array(z.object({ rolls: amountField, conditions, functions, entries })).default([])

  const schema: z.ZodType<LootTable> = z.object({ pools, functions }).transform((table): LootTable => (context) => {
    const drops: ItemStack[] = []
    for (const pool of table.pools) {
      if (!pool.conditions(context)) continue
      for (let rolls = pool.rolls(context.random); rolls > 0 && context.takeRoll(); rolls--) {
        const candidates: Candidate[] = []
        for (const entry of pool.entries) entry(context, candidates)
        for (const dropped of pick(candidates, context.random)?.drop(context) ?? []) {
          const stack = table.functions(pool.functions(dropped, context), context)
          if (stack.count > 0 && drops.push(stack) >= MAX_STACKS) return drops
        }
      }
    }
    return drops
  })
  return schema
}

function pick(candidates: readonly Candidate[], random: Random): Candidate | undefined {
  const total = candidates.reduce((sum, { weight }) => sum + weight, 0)
  if (total === 0) return undefined
  if (candidates.length === 1) return candidates[0]
  let roll = random.int(1, total)
  return candidates.find(({ weight }) => (roll -= weight) <= 0)
}
