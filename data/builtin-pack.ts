import type { BlockType } from './blocks.ts'
import { packagePath } from './game-data.ts'

/** Where the build writes the built-in data pack. */
export const BUILTIN_PACK_DIR = packagePath('generated/pack')

/** The recipes of skyblock's own items. It is read from where it is written, with no build. */
export const WYSPA_PACK_DIR = packagePath('data/packs/wyspa')

const WITHOUT_LOOT = /^((cave_|void_)?air|water|lava|bubble_column|piston_head|structure_void)$/

/** The id of the loot table that a block drops from, if any. A block on a wall shares that of its standing form. */
export function lootTableOfBlock({ name, hardness }: BlockType): string | undefined {
  if (WITHOUT_LOOT.test(name) || (hardness < 0 && name !== 'nether_portal')) return undefined
  return `blocks/${name.replace('wall_', '')}`
}
