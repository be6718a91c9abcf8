import { z } from 'zod'
import { shortId } from '../../data/index.ts'
import type { ItemStack } from '../../world/index.ts'
import { conditionsField } from './conditions.ts'
import { MAX_STACKS, type LootSources, type LootTable } from './context.ts'
import { entryField, type Candidate } from './entries.ts'
import { functionsField } from './functions.ts'
import { amountField, byWeight, fractionField } from './numbers.ts'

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
  const pools = z
    .array(z.object({ rolls: amountField, bonus_rolls: fractionField.prefault(0), conditions, functions, entries }))
    .default([])

  const schema: z.ZodType<LootTable> = z.object({ pools, functions }).transform((table): LootTable => (context) => {
    const drops: ItemStack[] = []
    for (const pool of table.pools) {
      if (!pool.conditions(context)) continue
      const bonus = context.luck ? Math.floor(pool.bonus_rolls(context.random) * context.luck) : 0
      for (let rolls = pool.rolls(context.random) + bonus; rolls > 0 && context.takeRoll(); rolls--) {
        const candidates: Candidate[] = []
        for (const entry of pool.entries) entry(context, candidates)
        for (const dropped of byWeight(candidates, context.random)?.drop(context) ?? []) {
          const stack = table.functions(pool.functions(dropped, context), context)
          if (stack.count > 0 && drops.push(stack) >= MAX_STACKS) return drops
        }
      }
    }
    return drops
  })
  return schema
}
