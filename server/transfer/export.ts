/** A saved world as a Sponge schematic of version 3. */
import { gzipSync } from 'node:zlib'
import { type DimensionName, type IslandRecord, readWorlds, type Storage } from '../../island/index.ts'
import { encodeNbt, type Tag, tagOf } from '../../protocol/index.ts'
import { at, blockPosOf, type ChunkRecord, type Point, type SavedWorld } from '../../world/index.ts'
import { Omissions } from '../templates/formats/index.ts'
import { blockNbt, compound, listOf } from './block-nbt.ts'
import { packExtras, spawnIn } from './extras.ts'
import type { Progress } from './progress.ts'
import { TransferError } from './target.ts'

/** The game's number for 26.1. */
const DATA_VERSION = 4786

export interface Exported {
  readonly dimension: DimensionName
  readonly bytes: Buffer
  readonly size: Point
  readonly blocks: number
  /** What only Wyspa will read back, a line for each kind. */
  readonly onlyOurs: readonly string[]
}

function eachBlock({ x, z, sections }: ChunkRecord, visit: (x: number, y: number, z: number, state: string) => void) {
  for (const { y, palette, cells } of sections) {
    const air = palette.indexOf('air')
    cells.forEach((index, cell) => {
      if (index !== air) visit(x * 16 + (cell & 15), y * 16 + (cell >> 8), z * 16 + ((cell >> 4) & 15), palette[index]!)
    })
  }
}

/** Of an empty world, one block of air. */
function boundsOf(chunks: readonly ChunkRecord[]): { corner: Point; size: Point; blocks: number } {
  const low = { x: Infinity, y: Infinity, z: Infinity }
  const high = { x: -Infinity, y: -Infinity, z: -Infinity }
  let blocks = 0
  const cover = (axis: keyof Point, value: number) => {
    if (value < low[axis]) low[axis] = value
    if (value > high[axis]) high[axis] = value
  }
  for (const chunk of chunks) eachBlock(chunk, (x, y, z) => (blocks++, cover('x', x), cover('y', y), cover('z', z)))
  if (blocks === 0) return { corner: at(0, 64, 0), size: at(1, 1, 1), blocks }
  return { corner: low, size: at(high.x - low.x + 1, high.y - low.y + 1, high.z - low.z + 1), blocks }
}

function varints(values: Uint16Array): Uint8Array {
  const bytes = new Uint8Array(values.length * 3)
  let length = 0
  for (let value of values) {
    for (; value >= 0x80; value >>= 7) bytes[length++] = value | 0x80
    bytes[length++] = value
  }
  return bytes.subarray(0, length)
}

const short = (value: number): Tag => ({ type: 'short', value })
const ints = ({ x, y, z }: Point): Tag => ({ type: 'intArray', value: [x, y, z] })
const minus = (a: Point, b: Point) => at(a.x - b.x, a.y - b.y, a.z - b.z)

function exportWorld(record: IslandRecord, { world, chunks }: SavedWorld, progress: Progress): Exported {
  const { dimension } = world
  const advance = progress(`Exporting ${dimension}`)
  const { corner, size, blocks } = boundsOf(chunks)
  const omissions = new Omissions()
  const palette = new Map([['air', 0]])
  const cells = new Uint16Array(size.x * size.y * size.z)
  const blockEntities: Tag[] = []
  for (const [done, chunk] of chunks.entries()) {
    advance(done, chunks.length)
    eachBlock(chunk, (x, y, z, state) => {
      if (!palette.has(state)) palette.set(state, palette.size)
      cells[x - corner.x + (z - corner.z + (y - corner.y) * size.z) * size.x] = palette.get(state)!
    })
    for (const { pos, type, data } of chunk.blockEntities) {
      const Id = tagOf(`minecraft:${type}`)
      blockEntities.push(compound({ Pos: ints(minus(pos, corner)), Id, Data: blockNbt(data, omissions) }))
    }
  }
  for (const { type } of world.entities) omissions.add('entities', type)

  const spawn = spawnIn(record, dimension)
  const origin = blockPosOf(spawn)
  const biome = dimension === 'overworld' ? record.biome : world.biome
  const extras = { corner, spawn, size: record.size, type: record.type, world: { ...world, biome } }
  const Schematic = compound({
    Version: tagOf(3),
    DataVersion: tagOf(DATA_VERSION),
    Metadata: compound({
      Name: tagOf(record.name),
      Author: tagOf(record.ownerName),
      WorldEdit: compound({ Origin: ints(origin) }),
      Wyspa: tagOf(packExtras(extras)),
    }),
    Width: short(size.x),
    Height: short(size.y),
    Length: short(size.z),
    Offset: ints(minus(corner, origin)),
    Blocks: compound({
      Palette: tagOf(Object.fromEntries([...palette].map(([state, index]) => [`minecraft:${state}`, index]))),
      Data: { type: 'byteArray', value: varints(cells) },
      BlockEntities: listOf(blockEntities),
    }),
  })
  const nameless = encodeNbt(compound({ Schematic }))
  // In a file the root has a name, here an empty one.
  const bytes = gzipSync(Buffer.concat([nameless.subarray(0, 1), Buffer.alloc(2), nameless.subarray(1)]))
  return { dimension, bytes, size, blocks, onlyOurs: omissions.describe() }
}

/** One schematic for each world that the island has, the overworld first. */
export async function exportIsland(storage: Storage, record: IslandRecord, progress: Progress): Promise<Exported[]> {
  const saves = await readWorlds(storage, record)
  if (saves.length === 0) throw new TransferError(`${record.name} has not been built yet.`)
  return saves.map((saved) => exportWorld(record, saved, progress))
}
