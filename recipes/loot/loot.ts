import { z } from 'zod'
import { lootTableOfBlock } from '../../data/index.ts'
import type { ItemStack } from '../../world/index.ts'
import { upgradeLoot } from '../eras/loot.ts'
import type { Resource } from '../packs/contents.ts'
import type { PackFile } from '../packs/file.ts'
import type { Steps } from '../packs/steps.ts'
import type { Tags } from '../tags.ts'
import type { BlockDropContext } from './context.ts'
import { lootTableSchema, type LootTable } from './table.ts'

export interface Loot {
  /**
   * What a broken block drops, in stacks that fit a slot. As in vanilla, the caller first checks that the tool is good
   * enough for a block that `needsTool`, and spills a container's contents itself. The upper half of a door and the
   * foot of a bed drop nothing, since the item comes from the other half.
   */
  blockDrops(context: BlockDropContext): ItemStack[]
}

/** All that is asked of a table that nothing rolls. */
const outlineSchema = z.object({ pools: z.array(z.object({})).optional() })

/** A later table replaces one with the same id. Only the tables of blocks are kept. */
export function* loadLoot(resources: readonly Resource[], tags: Tags): Steps<Loot> {
  const schema = lootTableSchema(tags)
  const parse = (file: PackFile): LootTable | undefined => {
    const json = file.json()
    const upgraded = json === undefined ? undefined : file.upgrade((notes) => upgradeLoot(json, tags, notes))
    return upgraded === undefined ? undefined : file.check(schema, upgraded)
  }
  /** A verified pack's tables stay as text until they are first rolled, which most never are. */
  const tables = new Map<string, LootTable | string>()
  for (const { id, file } of resources) {
    if (id.startsWith('blocks/')) {
      const table = file.pack.verified ? file.text() : parse(file)
      if (table !== undefined) tables.set(id, table)
    } else if (!file.pack.verified) file.parse(outlineSchema)
    yield
  }
  return lootOf(tables, schema)
}

function lootOf(tables: Map<string, LootTable | string>, schema: z.ZodType<LootTable>): Loot {
  return {
    blockDrops(context) {
      const id = lootTableOfBlock(context.state.type)
      if (id === undefined) return []
      let table = tables.get(id)
      if (typeof table === 'string') tables.set(id, (table = schema.parse(JSON.parse(table))))
      return table?.(context) ?? []
    },
  }
}
