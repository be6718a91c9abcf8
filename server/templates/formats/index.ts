/** Files of blocks from other tools, to blocks in our terms. Nothing here knows of islands. Start at schematic.ts. */
import { fieldsOf } from './json.ts'
import { readNbtFile } from './nbt.ts'
import type { Schematic } from './schematic.ts'
import { readSponge } from './sponge.ts'
import { readStructure } from './structure.ts'

export { readBlocks } from './blocks.ts'
export type { Reading } from './items.ts'
export { readLayoutFile } from './layout.ts'
export { figure, MAX_FILE_BYTES, mebibytes } from './limits.ts'
export { Omissions } from './omissions.ts'

const CONVERT = 'load it with WorldEdit or a structure block, and save it as .schem or .nbt'

/** A vanilla structure or a Sponge schematic, told apart by content. Throws, saying why, for anything else. */
export function readSchematic(bytes: Buffer): Schematic {
  const outer = readNbtFile(bytes)
  const root = fieldsOf(outer.Schematic ?? outer)
  if (root.Materials !== undefined) throw new Error(`it is in MCEdit's format from before Minecraft 1.13; ${CONVERT}`)
  if (root.Regions !== undefined) throw new Error("it is in Litematica's format; export it from there as .nbt")
  if (root.Width !== undefined) return readSponge(root)
  if (root.size !== undefined) return readStructure(root)
  throw new Error('it is neither a structure nor a Sponge schematic')
}
