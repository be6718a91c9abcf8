import type { ColumnView, Dimension, HeightmapKind, WorldView } from '../../world/ports.ts'
import { begin, encode } from '../wire/codec.ts'
import { frame } from '../wire/frames.ts'
import { NO_NBT } from '../wire/nbt.ts'
import { knownId } from '../wire/registries.ts'
import { unpooled, Writer } from '../wire/writer.ts'
import { visibleData } from './block-entities.ts'
import { writeBlocks, writePacked } from './palette.ts'

const HEIGHTMAPS: readonly [HeightmapKind, number][] = [
  ['world_surface', 1],
  ['motion_blocking', 4],
  ['motion_blocking_no_leaves', 5],
]
/** Bytes in one column, past which block entities go blank so that the packet still fits in a frame. */
const MAX_ENTITY_DATA = 512 * 1024
const DARK = Buffer.alloc(2048)

/** Without a view it is all air, and has no heightmaps and no light: the client derives both. */
export function encodeColumn(world: WorldView, x: number, z: number, view: ColumnView | undefined): Buffer {
  const { height } = world.dimension
  const writer = begin('play/map_chunk', view ? 32_768 : 256)
  writer.i32(x).i32(z)

  writer.varint(view ? HEIGHTMAPS.length : 0)
  if (view) {
    const bits = 32 - Math.clz32(height)
    for (const [kind, id] of HEIGHTMAPS) {
      writePacked(writer.varint(id).varint(Math.ceil(256 / Math.floor(64 / bits))), view.heightmap(kind), bits)
    }
  }

  const biome = knownId('worldgen/biome', world.biome)
  const sections = new Writer(256)
  for (let section = 0; section < height / 16; section++) {
    writeBlocks(sections, view?.blocks(section))
    sections.u8(0).varint(biome)
  }
  writer.sized(sections.finish())

  // A client draws a chest or a bed only if it is listed here, even with no data.
  const entities = [...(view?.blockEntities() ?? [])]
  const start = writer.varint(entities.length).length
  for (const entity of entities) {
    writer.u8(((entity.pos.x & 15) << 4) | (entity.pos.z & 15)).i16(entity.pos.y)
    const data = writer.length - start < MAX_ENTITY_DATA ? visibleData(entity) : undefined
    writer.varint(knownId('block_entity_type', entity.type)).bytes(data ?? NO_NBT)
  }

  writeLight(writer, world.dimension, view)
  return writer.finish()
}

/** Gives whole columns the world's biome. */
export function encodeBiomes({ biome, dimension }: WorldView, columns: readonly { x: number; z: number }[]): Buffer {
  const sections = new Writer()
  const id = knownId('worldgen/biome', biome)
  for (let section = 0; section < dimension.height / 16; section++) sections.u8(0).varint(id)
  const data = sections.finish()
  return encode('play/chunk_biomes', { biomes: columns.map((position) => ({ position, data })) })
}

export function encodeLight(world: WorldView, x: number, z: number): Buffer {
  const writer = begin('play/update_light').varint(x).varint(z)
  writeLight(writer, world.dimension, world.columnView(x, z))
  return writer.finish()
}

/** A dark section goes by the empty mask; one that the view has no light for is in neither mask. */
export function writeLight(writer: Writer, { height }: Dimension, view: ColumnView | undefined): void {
  const layer = () => ({ mask: 0n, emptyMask: 0n, arrays: [] as Uint8Array[] })
  const layers = { sky: layer(), block: layer() }
  for (let section = -1; view && section <= height / 16; section++) {
    const light = view.light(section)
    for (const kind of ['sky', 'block'] as const) {
      const array = light?.[kind]
      if (!array) continue
      const bit = 1n << BigInt(section + 1)
      if (DARK.equals(array)) layers[kind].emptyMask |= bit
      else {
        layers[kind].mask |= bit
        layers[kind].arrays.push(array)
      }
    }
  }
  const { sky, block } = layers
  for (const mask of [sky.mask, block.mask, sky.emptyMask, block.emptyMask]) {
    if (mask === 0n) writer.varint(0)
    else writer.varint(1).i64(mask)
  }
  for (const { arrays } of [sky, block]) {
    writer.varint(arrays.length)
    for (const array of arrays) writer.sized(array)
  }
}

/** zlib's fastest level. Columns are mostly long runs, on which the default is slow and gains little. */
const COLUMN_COMPRESSION = 1

/** An empty column at 0, 0. The frame is absent if the threshold is so low that it would be compressed. */
interface Template {
  packet: Buffer
  frame?: Buffer
}

/** Framed columns. One with blocks is encoded once a revision; an empty one is stamped from a template. */
export class ColumnFrames {
  private readonly encoded = new WeakMap<ColumnView, { revision: number; biome: string; frame: Buffer }>()
  /** By dimension, then biome. */
  private readonly templates = new Map<Dimension['name'], Map<string, Template>>()

  constructor(private readonly threshold: number) {}

  of(world: WorldView, x: number, z: number, view: ColumnView | undefined): Buffer {
    if (!view) return this.empty(world, x, z)
    const cached = this.encoded.get(view)
    if (cached?.revision === view.revision && cached.biome === world.biome) return cached.frame
    const framed = unpooled(frame(encodeColumn(world, x, z, view), this.threshold, COLUMN_COMPRESSION))
    this.encoded.set(view, { revision: view.revision, biome: world.biome, frame: framed })
    return framed
  }

  private empty(world: WorldView, x: number, z: number): Buffer {
    const template = this.template(world)
    const copy = Buffer.from(template.frame ?? template.packet)
    const afterId = copy.length - template.packet.length + 1
    copy.writeInt32BE(z, copy.writeInt32BE(x, afterId))
    return template.frame ? copy : frame(copy, this.threshold)
  }

  private template(world: WorldView) {
    let byBiome = this.templates.get(world.dimension.name)
    if (!byBiome) this.templates.set(world.dimension.name, (byBiome = new Map<string, Template>()))
    let template = byBiome.get(world.biome)
    if (!template) {
      const packet = encodeColumn(world, 0, 0, undefined)
      const plain = this.threshold < 0 || packet.length < this.threshold
      byBiome.set(world.biome, (template = { packet, frame: plain ? frame(packet, this.threshold) : undefined }))
    }
    return template
  }
}
