/**
 * A chunk as bytes: a version byte, then a zlib stream (whose checksum reveals damage) of
 * - the header's length in 4 bytes, and the header as JSON: palettes of block names, block entities and marks;
 * - each section's 4,096 palette indexes, in as many bytes each as `cellBytes` says.
 * Numbers are little-endian.
 */
import { deflateSync, inflateSync } from 'node:zlib'
import type { ChunkRecord } from '../world/ports.ts'
import { chunkHeaderSchema, parseRecord } from './records.ts'

const VERSION = 1
const CELLS = 4096
const MAX_INFLATED_BYTES = 256 * 1024 * 1024

const cellBytes = (palette: readonly string[]): number => (palette.length === 1 ? 0 : palette.length <= 256 ? 1 : 2)

export function encodeChunk({ sections, blockEntities, marks }: ChunkRecord): Buffer {
  const header = JSON.stringify({ sections: sections.map(({ y, palette }) => ({ y, palette })), blockEntities, marks })
  const headerBytes = Buffer.byteLength(header)
  const body = Buffer.alloc(sections.reduce((sum, { palette }) => sum + cellBytes(palette) * CELLS, 4 + headerBytes))
  let offset = body.writeUInt32LE(headerBytes)
  offset += body.write(header, offset)
  for (const { palette, cells } of sections) {
    const width = cellBytes(palette)
    if (width === 1) body.set(cells, offset)
    if (width === 2) cells.forEach((cell, index) => body.writeUInt16LE(cell, offset + index * 2))
    offset += width * CELLS
  }
  return Buffer.concat([Buffer.of(VERSION), deflateSync(body)])
}

/** Throws if the bytes are damaged. */
export function decodeChunk(x: number, z: number, blob: Uint8Array): ChunkRecord {
  if (blob[0] !== VERSION) throw new Error(`unknown chunk version ${blob[0]}`)
  const body = inflateSync(blob.subarray(1), { maxOutputLength: MAX_INFLATED_BYTES })
  let offset = 4 + body.readUInt32LE()
  const header = parseRecord(chunkHeaderSchema, body.toString('utf8', 4, offset))
  const expected = header.sections.reduce((sum, { palette }) => sum + cellBytes(palette) * CELLS, offset)
  if (body.length !== expected) throw new Error(`${body.length} bytes where ${expected} are expected`)

  const sections = header.sections.map(({ y, palette }) => {
    const width = cellBytes(palette)
    const cells = new Uint16Array(CELLS)
    if (width === 1) cells.set(body.subarray(offset, offset + CELLS))
    if (width === 2) for (let index = 0; index < CELLS; index++) cells[index] = body.readUInt16LE(offset + index * 2)
    offset += width * CELLS
    if (cells.some((cell) => cell >= palette.length)) throw new Error(`section ${y} has a block outside its palette`)
    return { y, palette, cells }
  })
  return { x, z, ...header, sections }
}
