import type { Entity } from './entity.ts'
import type { Point, Viewer, WorldEvent } from './ports.ts'
import { at, samePos } from './position.ts'

/** Entities are shown within this many blocks, measured level. */
const ENTITY_RANGE = 96
/** Sounds and effects reach this many blocks. */
const EFFECT_RANGE = 64
/** Who sees which entity is decided every this many ticks, and at once for a new entity. */
const REVIEW_TICKS = 4
const EXACT_EVERY_MOVES = 100
/** An entity whose motion clients predict is corrected this often, and when it is pushed, lands or leaves the ground. */
const CORRECT_EVERY_TICKS = 20
/** Sounds and effects beyond this many in one tick are dropped, except those that would leave something stuck. */
const MAX_EFFECTS = 512

interface Seat {
  readonly viewer: Viewer
  readonly body: Entity
}

/** An entity as its watchers last saw it. */
class Shown {
  readonly watchers = new Set<Seat>()
  position: Point
  yaw: number
  headYaw: number
  pitch: number
  revisions: Entity['revisions']
  onGround: boolean
  moves = 0
  fresh = true

  constructor(entity: Entity) {
    this.position = at(entity.position.x, entity.position.y, entity.position.z)
    this.yaw = entity.yaw
    this.headYaw = entity.headYaw
    this.pitch = entity.pitch
    this.onGround = entity.onGround
    this.revisions = { ...entity.revisions }
  }
}

const near = (a: Point, b: Point, range: number) => Math.abs(a.x - b.x) <= range && Math.abs(a.z - b.z) <= range

/** The viewers of one world, and which entities each of them has been shown. */
export class Audience {
  private readonly seats = new Map<Entity, Seat>()
  private readonly shown = new Map<Entity, Shown>()
  private removed: [Entity, Shown][] = []
  private effects: (() => void)[] = []
  private ticks = 0

  get size(): number {
    return this.seats.size
  }

  bodies(): IterableIterator<Entity> {
    return this.seats.keys()
  }

  seat(body: Entity, viewer: Viewer): void {
    this.seats.set(body, { viewer, body })
  }

  track(entity: Entity): void {
    this.shown.set(entity, new Shown(entity))
  }

  /** Also ends the entity's own seat, if it has one. */
  untrack(entity: Entity): void {
    this.removed.push([entity, this.shown.get(entity)!])
    this.shown.delete(entity)
    const seat = this.seats.get(entity)
    if (!seat) return
    this.seats.delete(entity)
    for (const [, { watchers }] of [...this.shown, ...this.removed]) watchers.delete(seat)
  }

  /** At once, to every viewer. */
  tell(event: WorldEvent): void {
    for (const { viewer } of this.seats.values()) viewer.see(event)
  }

  /** At the end of the tick, to viewers near a point. `except` is a player whose client has shown it already. */
  announce(event: WorldEvent, from: Point, except?: Entity): void {
    this.later(event, () => {
      for (const { viewer, body } of this.seats.values()) {
        if (body !== except && near(body.position, from, EFFECT_RANGE)) viewer.see(event)
      }
    })
  }

  /** At the end of the tick, to viewers who know all these entities. */
  announceAbout(event: WorldEvent, subjects: readonly Entity[], except?: Entity): void {
    const watchers = subjects.map((subject) => this.shown.get(subject)?.watchers)
    this.later(event, () => {
      for (const seat of this.seats.values()) {
        const knowsAll = subjects.every((subject, i) => subject === seat.body || watchers[i]?.has(seat))
        if (knowsAll && seat.body !== except) seat.viewer.see(event)
      }
    })
  }

  /** Sends the tick's effects and entity changes. */
  publish(): void {
    if (this.effects.length > 0) for (const effect of this.effects.splice(0)) effect()
    if (this.removed.length > 0) {
      for (const [{ id }, shown] of this.removed.splice(0)) tellWatchers(shown, { kind: 'entityGone', id })
    }
    const reviewAll = this.ticks++ % REVIEW_TICKS === 0
    for (const [entity, shown] of this.shown) {
      publishMove(entity, shown)
      publishLooks(entity, shown)
      if (reviewAll || shown.fresh) this.review(entity, shown)
    }
  }

  private later({ kind }: WorldEvent, effect: () => void): void {
    const lasting = kind === 'cracks' || kind === 'blockAction'
    if ((lasting || this.effects.length < MAX_EFFECTS) && this.seats.size > 0) this.effects.push(effect)
  }

  private review(entity: Entity, shown: Shown): void {
    const { position } = entity
    let appeared: WorldEvent | undefined
    shown.fresh = false
    for (const seat of this.seats.values()) {
      if (seat.body === entity) continue
      const inView = !entity.hidden && near(seat.body.position, position, ENTITY_RANGE)
      if (!inView || !seat.viewer.hasChunk(Math.floor(position.x / 16), Math.floor(position.z / 16))) {
        if (shown.watchers.delete(seat)) seat.viewer.see({ kind: 'entityGone', id: entity.id })
      } else if (!shown.watchers.has(seat)) {
        shown.watchers.add(seat)
        seat.viewer.see((appeared ??= { kind: 'entityAppeared', entity }))
      }
    }
  }
}

function tellWatchers({ watchers }: Shown, event: WorldEvent): void {
  for (const { viewer } of watchers) viewer.see(event)
}

function publishMove(entity: Entity, shown: Shown): void {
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
  shown.onGround = entity.onGround
  shown.position = at(entity.position.x, entity.position.y, entity.position.z)
  shown.yaw = entity.yaw
  shown.headYaw = entity.headYaw
  shown.pitch = entity.pitch
}

function publishLooks(entity: Entity, shown: Shown): void {
  const [now, seen] = [entity.revisions, shown.revisions]
  if (now.velocity !== seen.velocity) tellWatchers(shown, { kind: 'entityVelocity', entity })
  if (now.traits !== seen.traits) tellWatchers(shown, { kind: 'entityTraits', entity })
  if (now.equipment !== seen.equipment) tellWatchers(shown, { kind: 'entityEquipment', entity })
  Object.assign(seen, now)
}
