import type { Entity } from './entity.ts'
import type { Point, Viewer, WorldEvent } from './ports.ts'
import { at, samePos } from './position.ts'

const EXACT_EVERY_MOVES = 100
/** An entity whose motion clients predict is corrected this often, and when it is pushed, lands or leaves the ground. */
const CORRECT_EVERY_TICKS = 20

export interface Seat {
  readonly viewer: Viewer
  readonly body: Entity
}

/** An entity as its watchers last saw it. */
export class Shown {
  readonly watchers = new Set<Seat>()
  position: Point = at(0, 0, 0)
  yaw = 0
  headYaw = 0
  pitch = 0
  readonly revisions: Entity['revisions'] = { traits: 0, equipment: 0, velocity: 0 }
  onGround = false
  moves = 0
  /** As of its last review. */
  hidden: boolean | undefined

  constructor(readonly entity: Entity) {}

  /** Nothing is noted while nobody watches. */
  addWatcher(seat: Seat): void {
    if (this.watchers.size === 0) {
      this.notePose()
      this.noteRevisions()
    }
    this.watchers.add(seat)
  }

  notePose(): void {
    const { entity } = this
    this.position = at(entity.position.x, entity.position.y, entity.position.z)
    this.yaw = entity.yaw
    this.headYaw = entity.headYaw
    this.pitch = entity.pitch
    this.onGround = entity.onGround
  }

  noteRevisions(): void {
    const { traits, equipment, velocity } = this.entity.revisions
    this.revisions.traits = traits
    this.revisions.equipment = equipment
    this.revisions.velocity = velocity
  }
}

export function tellWatchers({ watchers }: Shown, event: WorldEvent): void {
  for (const { viewer } of watchers) viewer.see(event)
}

export function publishMove(entity: Entity, shown: Shown): void {
  const from = shown.position
  const moved = !samePos(entity.position, from)
  const turned = entity.yaw !== shown.yaw || entity.headYaw !== shown.headYaw || entity.pitch !== shown.pitch
  if (!moved && !turned) return
  const { predictable } = entity
  const exact = ++shown.moves % (predictable ? CORRECT_EVERY_TICKS : EXACT_EVERY_MOVES) === 0
  const pushed = entity.revisions.velocity !== shown.revisions.velocity
  if (predictable && !exact && !pushed && entity.onGround === shown.onGround) return
  tellWatchers(shown, { kind: 'entityMoved', entity, from, moved, turned, exact: exact || predictable })
  if (predictable && !pushed) tellWatchers(shown, { kind: 'entityVelocity', entity })
  shown.notePose()
}

export function publishLooks(entity: Entity, shown: Shown): void {
  const [now, seen] = [entity.revisions, shown.revisions]
  if (now.velocity !== seen.velocity) tellWatchers(shown, { kind: 'entityVelocity', entity })
  if (now.traits !== seen.traits) tellWatchers(shown, { kind: 'entityTraits', entity })
  if (now.equipment !== seen.equipment) tellWatchers(shown, { kind: 'entityEquipment', entity })
  shown.noteRevisions()
}
