import { type Box, overlaps } from './collision.ts'
import type { Entity } from './entity.ts'
import { type Level, levelOf, SQUARE } from './watched-position.ts'
import { type Meter, WORK } from './work.ts'

/** No entity's box may reach further sideways from its position than this. The widest painting just fits. */
const MAX_REACH = 2
/** Squares from the middle to the rim. Whatever lies further out is filed at the rim. */
const RIM = 64

interface Entry {
  readonly entity: Entity
  readonly level: Level
  readonly arrival: number
  square: number
}

const lineOf = (coordinate: number): number => Math.max(0, Math.min(2 * RIM, Math.floor(coordinate / SQUARE) + RIM))
const keyOf = (lineX: number, lineZ: number): number => (lineX << 8) | lineZ

const mayReach = ({ x, z }: Level, box: Box): boolean =>
  x + MAX_REACH >= box[0] && x - MAX_REACH <= box[3] && z + MAX_REACH >= box[2] && z - MAX_REACH <= box[5]

/** Entities by the level square that they stand in. Those that have left theirs are filed again at the next search. */
export class EntityIndex {
  private readonly entries = new Map<Entity, Entry>()
  private readonly squares = new Map<number, Set<Entry>>()
  private readonly strayed = new Set<Entry>()
  private arrivals = 0

  constructor(private readonly meter: Meter) {}

  add(entity: Entity): void {
    if (this.entries.has(entity)) return
    const entry = { entity, level: levelOf(entity.position), arrival: this.arrivals++, square: 0 }
    this.entries.set(entity, entry)
    this.file(entry)
    entry.level.watcher = () => this.strayed.add(entry)
  }

  remove(entity: Entity): void {
    const entry = this.entries.get(entity)!
    entry.level.watcher = undefined
    this.entries.delete(entity)
    this.strayed.delete(entry)
    this.unfile(entry)
  }

  /** Those whose boxes overlap this one, in the order of their arrival. */
  within(box: Box): Entity[] {
    const [west, east] = [lineOf(box[0] - MAX_REACH), lineOf(box[3] + MAX_REACH)]
    const [north, south] = [lineOf(box[2] - MAX_REACH), lineOf(box[5] + MAX_REACH)]
    const found: Entry[] = []
    if ((east - west + 1) * (south - north + 1) >= this.entries.size) this.sift(this.entries, box, found)
    else {
      this.refile()
      for (let x = west; x <= east; x++) {
        for (let z = north; z <= south; z++) this.sift(this.squares.get(keyOf(x, z)), box, found)
      }
      found.sort((a, b) => a.arrival - b.arrival)
    }
    return found.map(({ entity }) => entity)
  }

  private sift(entries: Map<Entity, Entry> | Set<Entry> | undefined, box: Box, found: Entry[]): void {
    if (!entries) return
    this.meter.work += entries.size
    for (const entry of entries.values()) {
      if (!mayReach(entry.level, box)) continue
      this.meter.work += WORK.hitbox
      if (overlaps(entry.entity.box, box)) found.push(entry)
    }
  }

  private refile(): void {
    if (this.strayed.size === 0) return
    for (const entry of this.strayed) {
      this.unfile(entry)
      this.file(entry)
    }
    this.strayed.clear()
  }

  private file(entry: Entry): void {
    entry.square = keyOf(lineOf(entry.level.x), lineOf(entry.level.z))
    this.squares.set(entry.square, (this.squares.get(entry.square) ?? new Set<Entry>()).add(entry))
  }

  private unfile(entry: Entry): void {
    const square = this.squares.get(entry.square)!
    square.delete(entry)
    if (square.size === 0) this.squares.delete(entry.square)
  }
}
