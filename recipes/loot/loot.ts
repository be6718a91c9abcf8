import { z } from 'zod'
import { lootTableOfBlock } from '../../data/index.ts'
import { inFullStacks, type ItemStack } from '../../world/index.ts'
import { append } from '../crafting/grid-index.ts'
import { upgradeLoot } from '../eras/loot.ts'
import type { Resource } from '../packs/contents.ts'
import { quoted } from '../packs/fields.ts'
import type { PackFile } from '../packs/file.ts'
import type { Steps } from '../packs/steps.ts'
import type { Tags } from '../tags.ts'
import {
  MAX_STACKS,
  type BlockDropContext,
  type LootContext,
  type LootSources,
  type LootTable,
  type Rolling,
} from './context.ts'
import { lootTableSchema } from './table.ts'

export interface Loot {
  /**
   * What a broken block drops, in stacks that fit a slot. As in vanilla, the caller first checks that the tool is good
   * enough for a block that `needsTool`, and spills a container's contents itself. The upper half of a door and the
   * foot of a bed drop nothing, since the item comes from the other half.
   */
  blockDrops(context: BlockDropContext): ItemStack[]
  /** Any other table that the game uses: `entities/zombie`, `gameplay/fishing`, `shearing/sheep`, `harvest/...`. */
  roll(table: string, context: LootContext): ItemStack[]
}

/** All that is asked of a table that nothing rolls. */
const outlineSchema = z.object({ pools: z.array(z.object({})).optional() })

/** For one block: the most rolls of all pools together, and the most tables within each other, its own included. */
const MAX_ROLLS = 256
const MAX_NESTING = 8

/** A later table replaces one with the same id. Only the tables of blocks, and those that they name, are kept. */
export function* loadLoot(resources: readonly Resource[], sources: LootSources): Steps<Loot> {
  const named = new Set<string>()
  const schema = lootTableSchema(sources, (id) => named.add(id))
  /** A verified pack's tables stay as text until they are first rolled, which most never are. */
  const tables = new Map<string, LootTable | string>()
  const references: { id: string; from: PackFile }[] = []

  function load(id: string, file: PackFile): void {
    named.clear()
    const table = file.pack.verified ? file.text() : parse(file, schema, sources.tags)
    if (table === undefined) return
    tables.set(id, table)
    for (const other of named) references.push({ id: other, from: file })
  }

  const others = new Map<string, PackFile[]>()
  for (const { id, file } of resources) {
    if (id.startsWith('blocks/')) load(id, file)
    else if (file.pack.verified || file.parse(outlineSchema)) append(others, id, file)
    yield
  }
  // The list grows on the way.
  for (const { id, from } of references) {
    const files = others.get(id) ?? []
    while (!tables.has(id) && files.length > 0) {
      load(id, files.pop()!)
      yield
    }
    if (tables.has(id)) continue
    const cause = others.has(id) ? `${quoted(id)} did not load` : `unknown loot_table ${quoted(id)}`
    from.report('warning', '', `${cause}, so it drops nothing`)
  }
  return lootOf(tables, schema)
}

function parse(file: PackFile, schema: z.ZodType<LootTable>, tags: Tags): LootTable | undefined {
  const json = file.json()
  const upgraded = json === undefined ? undefined : file.upgrade((notes) => upgradeLoot(json, tags, notes))
  return upgraded === undefined ? undefined : file.check(schema, upgraded)
}

function lootOf(tables: Map<string, LootTable | string>, schema: z.ZodType<LootTable>): Loot {
  function roll(first: string, context: BlockDropContext): ItemStack[] {
    const open: string[] = []
    let rolls = 0
    const rolling: Rolling = { ...context, takeRoll: () => rolls++ < MAX_ROLLS, rollTable }
    function rollTable(id: string): ItemStack[] {
      let table = tables.get(id)
      if (table === undefined || open.includes(id) || open.length >= MAX_NESTING) return []
      if (typeof table === 'string') tables.set(id, (table = schema.parse(JSON.parse(table))))
      open.push(id)
      const drops = table(rolling)
      open.pop()
      return drops
    }
    return rollTable(first)
  }

  return {
    roll: () => [],
    blockDrops(context) {
      const id = lootTableOfBlock(context.state.type)
      const drops: ItemStack[] = []
      for (const stack of id === undefined ? [] : roll(id, context)) {
        if (drops.push(...inFullStacks(stack, stack.count)) >= MAX_STACKS) return drops.slice(0, MAX_STACKS)
      }
      return drops
    },
  }
}
