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
  type Circumstances,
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
  /** What one of the `ROLLED` tables drops, in stacks that fit a slot. An unknown table drops nothing. */
  roll(table: string, context: LootContext): ItemStack[]
}

const MOBS = `zombie skeleton creeper spider enderman witch slime cow pig sheep chicken villager wandering_trader
  zombie_villager iron_golem shulker blaze magma_cube piglin wither_skeleton zombified_piglin`.split(/\s+/)

/** The tables that the game rolls. Each also stands for the folder of that name, which holds its parts. */
const ROLLED = new Set([
  'blocks',
  ...MOBS.map((mob) => `entities/${mob}`),
  'gameplay/fishing',
  'gameplay/chicken_lay',
  'gameplay/piglin_bartering',
  'shearing/sheep',
  'harvest/sweet_berry_bush',
  'harvest/cave_vine',
  'carve/pumpkin',
])

export const isRolled = (id: string): boolean => ROLLED.has(id) || ROLLED.has(id.replace(/\/[^/]*$/, ''))

/** All that is asked of a table that nothing rolls. */
const outlineSchema = z.object({ pools: z.array(z.object({})).optional() })

/** For one drop: the most rolls of all pools together, and the most tables within each other, its own included. */
const MAX_ROLLS = 256
const MAX_NESTING = 8

/** A later table replaces one with the same id. Only the tables that the game rolls, and those that they name, are kept. */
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
    if (isRolled(id)) load(id, file)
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
  function roll(first: string, context: Circumstances): ItemStack[] {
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

  function drops(id: string | undefined, context: Circumstances): ItemStack[] {
    const stacks: ItemStack[] = []
    for (const stack of id === undefined ? [] : roll(id, context)) {
      if (stacks.push(...inFullStacks(stack, stack.count)) >= MAX_STACKS) return stacks.slice(0, MAX_STACKS)
    }
    return stacks
  }

  return { roll: drops, blockDrops: (context) => drops(lootTableOfBlock(context.state.type), context) }
}
