/**
 * A chunk as bytes: a version byte, then a zlib stream (whose checksum reveals damage) of
 * - the header's length in 4 bytes, and the header as JSON: palettes of block names, block entities and marks;
 * - each section's 4,096 palette indexes, in as many bytes each as `cellBytes` says, and then 512 bytes of bits for each
 *   of the `origins` that its header lists.
 * Numbers are little-endian. Version 1 is the same without origins.
 */
import { deflateSync, inflateSync } from 'node:zlib'
import type { BlockOrigin, ChunkRecord, OriginBits, SectionRecord } from '../world/ports.ts'
import { chunkHeaderSchema, parseRecord } from './records.ts'

const VERSION = 2
const CELLS = 4096
const ORIGIN_BYTES = CELLS / 8
const MAX_INFLATED_BYTES = 256 * 1024 * 1024

const cellBytes = (palette: readonly string[]): number => (palette.length === 1 ? 0 : palette.length <= 256 ? 1 : 2)

type Outline = { y: number; palette: string[]; origins: BlockOrigin[] }

const bytesOf = (sections: readonly Outline[]): number =>
  sections.reduce((sum, { palette, origins }) => sum + cellBytes(palette) * CELLS + origins.length * ORIGIN_BYTES, 0)

const originsOf = ({ origins = {} }: SectionRecord) =>
  (Object.keys(origins) as BlockOrigin[]).filter((origin) => origins[origin])

export function encodeChunk({ sections, blockEntities, marks }: ChunkRecord): Buffer {
  const outlines = sections.map((section) => ({ y: section.y, palette: section.palette, origins: originsOf(section) }))
  const header = JSON.stringify({ sections: outlines, blockEntities, marks })
  const headerBytes = Buffer.byteLength(header)
  const body = Buffer.alloc(4 + headerBytes + bytesOf(outlines))
  let offset = body.writeUInt32LE(headerBytes)
  offset += body.write(header, offset)
  for (const section of sections) {
    const { palette, cells } = section
    const width = cellBytes(palette)
    if (width === 1) body.set(cells, offset)
    if (width === 2) cells.forEach((cell, index) => body.writeUInt16LE(cell, offset + index * 2))
    offset += width * CELLS
    for (const origin of originsOf(section)) {
      body.set(section.origins![origin]!, offset)
      offset += ORIGIN_BYTES
    }
  }
  return Buffer.concat([Buffer.of(VERSION), deflateSync(body)])
}

/** Throws if the bytes are damaged. */
export function decodeChunk(x: number, z: number, blob: Uint8Array): ChunkRecord {
  if (blob[0] !== 1 && blob[0] !== VERSION) throw new Error(`unknown chunk version ${blob[0]}`)
  const body = inflateSync(blob.subarray(1), { maxOutputLength: MAX_INFLATED_BYTES })
  let offset = 4 + body.readUInt32LE()
  const header = parseRecord(chunkHeaderSchema, body.toString('utf8', 4, offset))
  const expected = offset + bytesOf(header.sections)
  if (body.length !== expected) throw new Error(`${body.length} bytes where ${expected} are expected`)

  const sections = header.sections.map(({ y, palette, origins: listed }) => {
    const width = cellBytes(palette)
    const cells = new Uint16Array(CELLS)
    if (width === 1) cells.set(body.subarray(offset, offset + CELLS))
    if (width === 2) for (let index = 0; index < CELLS; index++) cells[index] = body.readUInt16LE(offset + index * 2)
    offset += width * CELLS
    if (cells.some((cell) => cell >= palette.length)) throw new Error(`section ${y} has a block outside its palette`)
    const origins: OriginBits = {}
    for (const origin of listed) origins[origin] = Uint8Array.from(body.subarray(offset, (offset += ORIGIN_BYTES)))
    return { y, palette, cells, ...(listed.length > 0 && { origins }) }
  })
  return { x, z, ...header, sections }
}
