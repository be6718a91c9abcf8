import type { Edit } from './edit.ts'
import type { Entity } from './entity.ts'
import { type Meter, WORK } from './work.ts'

/** A turn is never cut short. What it overspends comes out of later ticks, but out of no more than this many. */
const MAX_TICKS_OWED = 10

/**
 * Gives entities their turns in rounds, oldest first. A tick holds one turn for each, unless the budget runs out; the
 * next tick then goes on from there.
 */
export class Turns {
  round = 0
  private cursor: Iterator<Entity, undefined> | undefined
  /** Taken from the cursor, and first in the next tick. */
  private held: Entity | undefined
  private owed = 0
  /** Each entity that has a `tick`, and the age at which it last had a turn. */
  private readonly lastTurns = new Map<Entity, { age: number }>()

  constructor(private readonly meter: Meter) {}

  add(entity: Entity): void {
    if (entity.tick && !this.lastTurns.has(entity)) this.lastTurns.set(entity, { age: -1 })
  }

  remove(entity: Entity): void {
    this.lastTurns.delete(entity)
    if (this.held === entity) this.held = undefined
  }

  run(edit: Edit, budget: number): void {
    const { meter } = this
    const { age } = edit.world
    const start = meter.work - this.owed
    const firstRound = this.round
    for (;;) {
      const entity = this.next(this.round === firstRound)
      if (!entity) break
      const last = this.lastTurns.get(entity)!
      if (last.age === age || meter.work - start >= budget) {
        this.held = entity
        break
      }
      last.age = age
      this.giveTurn(edit, entity)
    }
    const over = meter.work - start - budget
    this.owed = over > 0 ? Math.min(over, budget * MAX_TICKS_OWED) : 0
  }

  private giveTurn(edit: Edit, entity: Entity): void {
    const { category, position } = entity
    const { x, y, z } = position
    entity.tick!(edit)
    this.meter.work += category === 'monster' || category === 'animal' ? WORK.mobTurn : WORK.turn
    if (position.x !== x || position.y !== y || position.z !== z) this.meter.work += WORK.move
  }

  private next(mayStartRound: boolean): Entity | undefined {
    const entity = this.held ?? this.cursor?.next().value
    this.held = undefined
    if (entity) return entity
    this.cursor = undefined
    if (!mayStartRound) return undefined
    this.round++
    if (this.lastTurns.size === 0) return undefined
    this.cursor = this.lastTurns.keys()
    return this.cursor.next().value
  }
}
