import {
  blockEntityTypeOf,
  blockType,
  LANGUAGES,
  type Messages,
  registryId,
  shortId,
  type Template,
  type TemplateBlock,
} from '../../data/index.ts'
import { type Dimension, MAX_CHUNK_BYTES, weightOf } from '../../world/index.ts'
import { quoted } from '../settings/errors.ts'
import { mebibytes, readBlocks, readBuildFile, type Reading, readLayoutFile, readSchematic } from './formats/index.ts'
import { placeBuild } from './placement.ts'
import type { SideFile } from './side-file.ts'

/** Each block is one waiting update when it is stamped, so this stays well below MAX_WAITING_UPDATES. */
const MAX_BLOCKS = 100_000

export interface TemplateReading extends Reading {
  readonly messages: Messages
  /** The side of the build area. */
  readonly area: number
  readonly dimension: Dimension
  /** Unless a file names one. */
  readonly biome: string
}

/** Throws for what would make stamping fail, or the island's save. */
function checkBlocks(blocks: readonly TemplateBlock[], messages: Messages): void {
  let bytes = 0
  for (const { block, data, mark, message } of blocks) {
    if (data) bytes += weightOf(data)
    if (mark && !blockType(block.name.replace(/_leaves$/, '_sapling'))?.name.endsWith('_sapling')) {
      throw new Error(`${block.name} has no sapling, so it cannot be marked ${mark}`)
    }
    if (message === undefined) continue
    if (!blockEntityTypeOf(block.name)?.endsWith('sign')) throw new Error(`${block.name} cannot show a message`)
    const lacking = LANGUAGES.find((language) => !messages.has(language, message))
    if (lacking) throw new Error(`the ${lacking} locale has no message ${quoted(message)}; for plain text, use "lines"`)
  }
  if (bytes > MAX_CHUNK_BYTES) throw new Error(`its containers and signs hold more than ${mebibytes(MAX_CHUNK_BYTES)}`)
}

/** An operator's file as a template, with its side file applied. Throws, saying why, if it cannot be used. */
export function readTemplate(path: string, side: SideFile, reading: TemplateReading): Template {
  const bytes = readBuildFile(path)
  const layout = /\.json\s*$/i.test(path) ? readLayoutFile(bytes) : undefined
  const schematic = layout ?? readSchematic(bytes)
  const biome = side.biome ?? (layout ? shortId(layout.biome.trim().toLowerCase()) : reading.biome)
  if (registryId('worldgen/biome', biome) === undefined) throw new Error(`its biome, ${quoted(biome)}, is unknown`)
  const blocks = readBlocks(schematic, reading, MAX_BLOCKS)
  checkBlocks(blocks, reading.messages)
  const placed = placeBuild(blocks, {
    origin: schematic.origin,
    paste: side.paste ?? layout?.origin,
    spawn: side.spawn ?? (side.paste ? undefined : layout?.spawn),
    area: reading.area,
    dimension: reading.dimension,
    omissions: reading.omissions,
  })
  return { biome, ...placed }
}
