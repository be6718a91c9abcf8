/** Files of blocks from other tools, to blocks in our terms. Nothing here knows of islands. Start at schematic.ts. */
import { fieldsOf } from './json.ts'
import { type FileLimits, TEMPLATE_LIMITS } from './limits.ts'
import { readNbtFile } from './nbt.ts'
import type { Schematic } from './schematic.ts'
import { readSponge } from './sponge.ts'
import { readStructure } from './structure.ts'

export { eachBlock, readBlocks } from './blocks.ts'
export type { Reading } from './items.ts'
export { readBuildFile } from './file.ts'
export { readLayoutFile } from './layout.ts'
export { figure, type FileLimits, mebibytes, MIB } from './limits.ts'
export { Omissions } from './omissions.ts'
export type { Schematic } from './schematic.ts'

const CONVERT = 'load it with WorldEdit or a structure block, and save it as .schem or .nbt'

/** A vanilla structure or a Sponge schematic, told apart by content. Throws, saying why, for anything else. */
export function readSchematic(bytes: Buffer, limits: FileLimits = TEMPLATE_LIMITS): Schematic {
  const outer = readNbtFile(bytes, limits)
  const root = fieldsOf(outer.Schematic ?? outer)
  if (root.Materials !== undefined) throw new Error(`it is in MCEdit's format from before Minecraft 1.13; ${CONVERT}`)
  if (root.Regions !== undefined) throw new Error("it is in Litematica's format; export it from there as .nbt")
  if (root.Width !== undefined) return readSponge(root, limits)
  if (root.size !== undefined) return readStructure(root, limits)
  throw new Error('it is neither a structure nor a Sponge schematic')
}
