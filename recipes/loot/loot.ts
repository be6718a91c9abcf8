import { lootTableOfBlock } from '../../data/index.ts'
import type { ItemStack } from '../../world/index.ts'
import type { Resource } from '../packs/contents.ts'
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

/** A later table replaces one with the same id. */
export function loadLoot(resources: readonly Resource[], tags: Tags): Loot {
  const schema = lootTableSchema(tags)
  /** A verified pack's tables stay as text until they are first rolled, which most never are. */
  const tables = new Map<string, LootTable | string>()
  for (const { id, file } of resources) {
    const table = file.pack.verified ? file.text() : file.parse(schema)
    if (table !== undefined) tables.set(id, table)
  }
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
