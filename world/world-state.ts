import { blockEntityTypeOf, stateById } from '../data/index.ts'
import { Audience } from './audience.ts'
import { BlockStore } from './block-store.ts'
import { carriedBy } from './carried.ts'
import { Circuits } from './circuits.ts'
import type { Column } from './column.ts'
import type { Entity } from './entity.ts'
import { EntityIndex } from './entity-index.ts'
import type { BlockChange } from './gate.ts'
import { Lighting } from './lighting.ts'
import type { BlockEntity, BlockPos, Dimension, WorldEvent, WorldRecord } from './ports.ts'
import { at, cellOf, packPos, unpack } from './position.ts'
import type { WorldRules } from './rules.ts'
import { TickQueue } from './tick-queue.ts'
import { Turns } from './turns.ts'
import { MAX_CHUNK_BYTES, MAX_ENTITY_BYTES, MAX_WORLD_BYTES } from './weight.ts'
import { type Meter, WORK } from './work.ts'

/** Cells of light that one world may visit in one tick. */
const LIGHT_CELLS_PER_TICK = 30_000
/** A large world gets there by these steps, since the ticks in which it is loaded and entered are full already. */
const LIGHT_CELLS_STEP = 6000
/** Columns whose new light is sent in one tick. Clients work light out too, so the rest can wait. */
const LIGHT_COLUMNS_PER_TICK = 16

/** Everything in a world that changes, with the bookkeeping that each change needs. Private to this folder. */
export class WorldState {
  age = 0
  dayTime = 0
  biome = ''
  weather: WorldRecord['weather']
  readonly store: BlockStore
  readonly lighting: Lighting
  readonly ticks = new TickQueue()
  readonly circuits = new Circuits()
  /** Packed positions of changed blocks whose neighbours have yet to react, oldest first. */
  readonly updates = new Set<number>()
  readonly entities = new Set<Entity>()
  /** How many of them are of that category. */
  objects = 0
  /** The light's budget in the last tick that had any to spread. */
  lightCells = LIGHT_CELLS_PER_TICK
  readonly meter: Meter = { work: 0 }
  readonly index = new EntityIndex(this.meter)
  readonly turns = new Turns(this.meter)
  readonly audience = new Audience()

  /** Whether anything has changed since the last checkpoint, and in which columns. */
  unsaved = false
  readonly unsavedColumns = new Set<Column>()
  /** The age from which a change that could wait counts as unsaved. */
  saveDue: number | undefined

  /** An error of the world's own rules, met outside its tick. The next tick throws it. */
  failure: { readonly error: unknown } | undefined

  /** Packed positions that viewers have not been told of. */
  private readonly unseenBlocks = new Set<number>()
  private readonly unseenBlockEntities = new Set<number>()
  /** Moving blocks that landed in this tick. As in vanilla they are shown in the next, when clients have ended the move. */
  private readonly landed = new Set<number>()

  constructor(dimension: Dimension, rules: WorldRules) {
    this.store = new BlockStore(dimension, (stateId) => rules.ticksRandomly(stateId))
    this.lighting = new Lighting(this.store)
  }

  /** Returns the block entity that the change ended, if any. */
  write({ pos, state, data, mark, origin }: BlockChange): BlockEntity | undefined {
    const key = packPos(pos)
    const from = stateById(this.store.get(pos.x, pos.y, pos.z))
    if (from === state && !data && !mark && !origin) return undefined
    if (from !== state) {
      this.lighting.blockWillChange(pos, from.id, state.id)
      this.updates.add(key)
      if (from.is('moving_piston')) this.landed.add(key)
      else this.unseenBlocks.add(key)
    }
    const replaced = from.type !== state.type
    const kept = origin ?? (replaced ? undefined : this.store.originAt(pos))
    const column = this.store.set(pos, state.id, state.isAir || state.name === state.fluid ? undefined : kept)
    this.meter.work += WORK.blockChange
    this.unsaved = true
    this.unsavedColumns.add(column)

    const ended = replaced ? column.entities.get(key) : undefined
    if (replaced) {
      this.circuits.cancel(key)
      this.setEntity(column, key, undefined)
      column.marks.delete(key)
    }
    if (mark) column.marks.set(key, mark)
    const type = blockEntityTypeOf(state.name)
    if (type && (replaced || data)) {
      this.setEntity(column, key, { pos: at(pos.x, pos.y, pos.z), type, data: data ?? {} })
      this.unseenBlockEntities.add(key)
    }
    return ended
  }

  /** Adds, replaces or removes a block entity, and counts the block that it carries. */
  setEntity(column: Column, key: number, entity: BlockEntity | undefined): void {
    this.store.census.add(carriedBy(column.entities.get(key))?.id ?? 0, -1)
    this.store.census.add(carriedBy(entity)?.id ?? 0, 1)
    column.setEntity(key, entity)
  }

  /** Whether that much more data may be kept in the block at `pos`, or without one on the ground. */
  hasRoomFor(bytes: number, pos?: BlockPos): boolean {
    let [inBlocks, onGround] = [0, 0]
    for (const column of this.store.columns) inBlocks += column.dataBytes
    for (const entity of this.entities) onGround += entity.dataBytes
    const left = pos
      ? MAX_CHUNK_BYTES - (this.store.column(pos.x >> 4, pos.z >> 4)?.dataBytes ?? 0)
      : MAX_ENTITY_BYTES - onGround
    return bytes <= Math.min(left, MAX_WORLD_BYTES - inBlocks - onGround)
  }

  add(entity: Entity): void {
    if (entity.category === 'object' && !this.entities.has(entity)) this.objects++
    this.entities.add(entity)
    this.index.add(entity)
    this.turns.add(entity)
    this.audience.track(entity)
    this.meter.work += WORK.spawn
    if (entity.save) this.unsaved = true
  }

  remove(entity: Entity): void {
    if (!this.entities.delete(entity)) return
    if (entity.category === 'object') this.objects--
    this.index.remove(entity)
    this.turns.remove(entity)
    this.audience.untrack(entity)
    if (entity.save) this.unsaved = true
  }

  /** Spreads light, then tells the viewers what the tick changed. */
  publish(): void {
    const { lighting, audience } = this
    if (!lighting.settled) {
      this.lightCells = Math.min(LIGHT_CELLS_PER_TICK, this.lightCells + LIGHT_CELLS_STEP)
      lighting.settle(this.lightCells)
    }
    if (this.unseenBlocks.size > 0) this.publishBlocks()
    this.revealLanded()
    if (this.unseenBlockEntities.size > 0) this.publishBlockEntities()
    if (lighting.changed.size > 0 && lighting.settled) this.publishLight()
    audience.publish()
  }

  /** Brings the viewers' blocks up to date, and then tells them the event. */
  tellNow(event: WorldEvent): void {
    if (this.audience.size === 0) return
    this.revealLanded()
    this.publishBlocks()
    this.audience.tell(event)
  }

  private revealLanded(): void {
    if (this.landed.size === 0) return
    for (const key of this.landed) this.unseenBlocks.add(key)
    this.landed.clear()
  }

  private publishBlockEntities(): void {
    for (const key of this.unseenBlockEntities) {
      const { x, z } = unpack(key)
      const entity = this.store.column(x >> 4, z >> 4)?.entities.get(key)
      if (entity) this.audience.tell({ kind: 'blockEntity', entity })
      this.unseenBlockEntities.delete(key)
    }
  }

  private publishLight(): void {
    const { lighting, audience } = this
    let left = audience.size > 0 ? LIGHT_COLUMNS_PER_TICK : Infinity
    for (const column of lighting.changed) {
      if (left-- === 0) return
      lighting.changed.delete(column)
      audience.tell({ kind: 'light', chunkX: column.x, chunkZ: column.z })
    }
  }

  private publishBlocks(): void {
    const bySection = new Map<number, WorldEvent & { cells: number[]; states: number[] }>()
    for (const key of this.unseenBlocks) {
      const { x, y, z } = unpack(key)
      const section = at(x >> 4, y >> 4, z >> 4)
      const event = bySection.get(packPos(section)) ?? { kind: 'blocks', section, cells: [], states: [] }
      event.cells.push(cellOf(x, y, z))
      event.states.push(this.store.get(x, y, z))
      bySection.set(packPos(section), event)
    }
    this.unseenBlocks.clear()
    for (const event of bySection.values()) this.audience.tell(event)
  }
}
