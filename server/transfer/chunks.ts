import { blockEntityTypeOf, type BlockState, type TemplateBlock } from '../../data/index.ts'
import { type ChunkRecord, MAX_CHUNK_BYTES, MAX_WORLD_BYTES, type SectionRecord, weightOf } from '../../world/index.ts'
import { mebibytes } from '../templates/formats/index.ts'

/** Play stops adding at the world's limits, and so can leave it a little beyond them. */
const LEEWAY = 1.25

interface Draft {
  readonly chunk: ChunkRecord
  readonly sections: Map<number, { section: SectionRecord; indexes: Map<BlockState, number> }>
  bytes: number
}

/** Blocks as a world saves them. Nothing reacts to them, so sand and water stay as the file has them. Throws, saying why. */
export function chunksOf(blocks: Iterable<TemplateBlock>): { chunks: ChunkRecord[]; blocks: number } {
  const drafts = new Map<number, Draft>()
  let [count, bytes] = [0, 0]
  for (const { pos, block, data = {} } of blocks) {
    const [x, y, z] = [pos.x >> 4, pos.y >> 4, pos.z >> 4]
    let draft = drafts.get(x * 2 ** 16 + z)
    if (!draft) {
      draft = { chunk: { x, z, sections: [], blockEntities: [], marks: [] }, sections: new Map(), bytes: 0 }
      drafts.set(x * 2 ** 16 + z, draft)
    }
    if (!draft.sections.has(y)) {
      const section = { y, palette: ['air'], cells: new Uint16Array(4096) }
      draft.chunk.sections.push(section)
      draft.sections.set(y, { section, indexes: new Map() })
    }
    const { section, indexes } = draft.sections.get(y)!
    if (!indexes.has(block)) indexes.set(block, section.palette.push(block.toString()) - 1)
    section.cells[((pos.y & 15) << 8) | ((pos.z & 15) << 4) | (pos.x & 15)] = indexes.get(block)!
    count++

    const type = blockEntityTypeOf(block.name)
    if (!type) continue
    draft.chunk.blockEntities.push({ pos, type, data })
    if ((draft.bytes += weightOf(data)) > MAX_CHUNK_BYTES * LEEWAY) {
      throw new Error(`its containers and signs hold more than ${mebibytes(MAX_CHUNK_BYTES)} in one chunk`)
    }
    if ((bytes += weightOf(data)) > MAX_WORLD_BYTES * LEEWAY) {
      throw new Error(`its containers and signs hold more than ${mebibytes(MAX_WORLD_BYTES)}`)
    }
  }
  return { chunks: Array.from(drafts.values(), ({ chunk }) => chunk), blocks: count }
}
