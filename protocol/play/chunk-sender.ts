import type { Point, WorldView } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'
import { begin } from '../wire/codec.ts'
import { encodeBiomes, type ColumnFrames } from './columns.ts'

/** Chunks a tick. The client says what it can take, after each batch. */
const RATE = { first: 9, min: 0.01, max: 64 }
/** Of those, the columns that hold or adjoin blocks. A tall one takes a millisecond to encode. */
const MAX_BUILT_PER_TICK = 9
const MAX_BATCHES_IN_FLIGHT = 10
/** No chunk is added while this much waits to be written, so that a slow link is never mistaken for a dead one. */
const MAX_BACKLOG_BYTES = 256 * 1024

const spirals = new Map<number, readonly (readonly [number, number])[]>()

/** Every offset in a square, nearest first. */
function spiral(radius: number) {
  let offsets = spirals.get(radius)
  if (!offsets) {
    const steps = Array.from({ length: radius * 2 + 1 }, (_, i) => i - radius)
    const square = steps.flatMap((dx) => steps.map((dz) => [dx, dz] as const))
    spirals.set(radius, (offsets = square.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))))
  }
  return offsets
}

/** Keeps one client supplied with the square of columns around its player. */
export class ChunkSender {
  private world: WorldView | undefined
  /** That of the columns held. */
  private biome = ''
  private x = 0
  private z = 0
  private radius: number
  private readonly side: number
  /** Whether a column was sent, at its coordinates modulo the side. */
  private readonly held: Uint8Array
  /** Every column before this place in the spiral is held. */
  private next = 0
  private complete = true
  private rate = RATE.first
  private quota = 0
  private inFlight = 0
  private maxInFlight = 1

  constructor(
    private readonly connection: Connection,
    private readonly frames: ColumnFrames,
    private readonly maxRadius: number,
  ) {
    this.radius = maxRadius
    this.side = maxRadius * 2 + 1
    this.held = new Uint8Array(this.side ** 2)
  }

  has(x: number, z: number): boolean {
    const near = Math.abs(x - this.x) <= this.radius && Math.abs(z - this.z) <= this.radius
    return near && this.held[this.index(x, z)] === 1
  }

  hasAllNeighbours(x: number, z: number): boolean {
    return spiral(1).every(([dx, dz]) => this.has(x + dx, z + dz))
  }

  /** The client has dropped its old world by itself. */
  enter(world: WorldView, { x, z }: Point): void {
    this.world = world
    this.held.fill(0)
    this.look(Math.floor(x) >> 4, Math.floor(z) >> 4, this.radius)
    this.sendCentre()
  }

  follow({ x, z }: Point): void {
    const chunkX = Math.floor(x) >> 4
    const chunkZ = Math.floor(z) >> 4
    if (chunkX === this.x && chunkZ === this.z) return
    this.look(chunkX, chunkZ, this.radius)
    this.sendCentre()
  }

  /** A client draws a column only once it has the neighbours, so it gets one ring more than it asks for. */
  setViewDistance(chunks: number): void {
    const radius = Math.min(chunks + 1, this.maxRadius)
    if (radius !== this.radius) this.look(this.x, this.z, radius)
  }

  batchReceived(chunksPerTick: number): void {
    this.inFlight = Math.max(0, this.inFlight - 1)
    this.maxInFlight = MAX_BATCHES_IN_FLIGHT
    this.rate = Number.isNaN(chunksPerTick) ? RATE.min : Math.min(Math.max(chunksPerTick, RATE.min), RATE.max)
  }

  /** Call once a tick, before `sendBatch`. */
  correctBiome(): void {
    const { world } = this
    if (!world || world.biome === this.biome) return
    this.biome = world.biome
    const square = spiral(this.radius).map(([dx, dz]) => ({ x: this.x + dx, z: this.z + dz }))
    const held = square.filter(({ x, z }) => this.has(x, z))
    if (held.length > 0) this.connection.sendPacket(encodeBiomes(world, held))
  }

  /** Call once a tick. */
  sendBatch(): void {
    const { world, connection } = this
    if (this.complete || !world || this.inFlight >= this.maxInFlight) return
    this.quota = Math.min(this.quota + this.rate, Math.max(1, this.rate))
    const offsets = spiral(this.radius)
    let [size, built] = [0, 0]
    for (let i = this.next; i < offsets.length && this.quota >= 1 && connection.backlog < MAX_BACKLOG_BYTES; i++) {
      const x = this.x + offsets[i]![0]
      const z = this.z + offsets[i]![1]
      if (!this.has(x, z)) {
        const view = world.columnView(x, z)
        if (view && !world.lightSettled) continue
        if (view && built++ === MAX_BUILT_PER_TICK) break
        const column = this.frames.of(world, x, z, view)
        if (size++ === 0) connection.sendPacket(begin('play/chunk_batch_start').finish())
        connection.sendFrames(column)
        this.held[this.index(x, z)] = 1
        this.quota--
      }
      if (i === this.next) this.next++
    }
    this.complete = this.next === offsets.length
    if (size === 0) return
    connection.send('play/chunk_batch_finished', { batchSize: size })
    this.inFlight++
  }

  private look(x: number, z: number, radius: number): void {
    for (const [dx, dz] of spiral(this.radius)) {
      const chunkX = this.x + dx
      const chunkZ = this.z + dz
      if ((Math.abs(chunkX - x) > radius || Math.abs(chunkZ - z) > radius) && this.has(chunkX, chunkZ)) {
        this.held[this.index(chunkX, chunkZ)] = 0
        this.connection.send('play/unload_chunk', { chunkX, chunkZ })
      }
    }
    this.x = x
    this.z = z
    this.radius = radius
    this.next = 0
    this.complete = false
  }

  private sendCentre(): void {
    this.connection.send('play/update_view_position', { chunkX: this.x, chunkZ: this.z })
  }

  private index(x: number, z: number): number {
    const { side } = this
    return (((x % side) + side) % side) * side + (((z % side) + side) % side)
  }
}
