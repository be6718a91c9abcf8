import type { Entity } from './entity.ts'
import type { Point, Viewer, WorldEvent } from './ports.ts'
import { publishLooks, publishMove, type Seat, Shown, tellWatchers } from './shown.ts'

/** Entities are shown within this many blocks, measured level. */
const ENTITY_RANGE = 96
/** Sounds and effects reach this many blocks. */
const EFFECT_RANGE = 64
/** Who sees which entity is decided every this many ticks, and at once for one that is new or hides. */
const REVIEW_TICKS = 4
/** For `still` entities it is this seldom, except while a newcomer's chunks are arriving. */
const STILL_REVIEW_TICKS = 20
const ARRIVAL_TICKS = 100
/** The work of one tick for each of those two; the rest waits. A pair of viewer and entity costs 1. */
const REVIEW_WORK = 8192
const WORK_PER_APPEARANCE = 32
/** Sounds and effects beyond this many in one tick are dropped, except those that would leave something stuck. */
const MAX_EFFECTS = 512

const near = (a: Point, b: Point, range: number) => Math.abs(a.x - b.x) <= range && Math.abs(a.z - b.z) <= range

/** The viewers of one world, and which entities each of them has been shown. */
export class Audience {
  private readonly seats = new Map<Entity, Seat>()
  private readonly shown = new Map<Entity, Shown>()
  /** Those looked at in the next `publish`: all that are not `still`, and any that is new or was refreshed. */
  private readonly followed = new Set<Shown>()
  private removed: Shown[] = []
  private effects: (() => void)[] = []
  /** The entities that the present review has yet to reach. */
  private unreviewed: Iterator<Shown, undefined> | undefined
  private ticks = 0
  private lastArrival = 0

  get size(): number {
    return this.seats.size
  }

  bodies(): IterableIterator<Entity> {
    return this.seats.keys()
  }

  seat(body: Entity, viewer: Viewer): void {
    this.seats.set(body, { viewer, body })
    this.lastArrival = this.ticks
  }

  track(entity: Entity): void {
    this.followed.delete(this.shown.get(entity)!)
    this.shown.set(entity, new Shown(entity))
    this.refresh(entity)
  }

  refresh(entity: Entity): void {
    const shown = this.shown.get(entity)
    if (shown) this.followed.add(shown)
  }

  /** Also ends the entity's own seat, if it has one. */
  untrack(entity: Entity): void {
    this.removed.push(this.shown.get(entity)!)
    this.followed.delete(this.shown.get(entity)!)
    this.shown.delete(entity)
    const seat = this.seats.get(entity)
    if (!seat) return
    this.seats.delete(entity)
    for (const { watchers } of [...this.shown.values(), ...this.removed]) watchers.delete(seat)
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
      for (const shown of this.removed.splice(0)) tellWatchers(shown, { kind: 'entityGone', id: shown.entity.id })
    }
    const tick = this.ticks++
    if (this.seats.size === 0 || this.shown.size === 1) return void (this.unreviewed = undefined)
    let work = 0
    for (const shown of this.followed) {
      const { entity } = shown
      if (entity.still) this.followed.delete(shown)
      if (shown.watchers.size > 0) {
        publishMove(entity, shown)
        publishLooks(entity, shown)
      }
      if (shown.hidden !== entity.hidden && (work < REVIEW_WORK || this.seats.has(entity))) work += this.review(shown)
    }
    if (tick % REVIEW_TICKS === 0) {
      // A review that is spread over ticks may never meet a tick of the slower beat, so it takes in all.
      const crowded = this.shown.size * this.seats.size > REVIEW_WORK
      const all = crowded || tick % STILL_REVIEW_TICKS === 0 || tick - this.lastArrival < ARRIVAL_TICKS
      this.unreviewed ??= (all ? this.shown : this.followed).values()
    }
    this.reviewSome()
  }

  private reviewSome(): void {
    for (let work = 0; this.unreviewed && work < REVIEW_WORK;) {
      const shown = this.unreviewed.next().value
      if (shown) work += this.review(shown)
      else this.unreviewed = undefined
    }
  }

  private later({ kind }: WorldEvent, effect: () => void): void {
    const lasting = kind === 'cracks' || kind === 'blockAction'
    if ((lasting || this.effects.length < MAX_EFFECTS) && this.seats.size > 0) this.effects.push(effect)
  }

  /** Returns its work. */
  private review(shown: Shown): number {
    const { entity } = shown
    const { position } = entity
    let appeared: WorldEvent | undefined
    shown.hidden = entity.hidden
    for (const seat of this.seats.values()) {
      if (seat.body === entity) continue
      const inView = !entity.hidden && near(seat.body.position, position, ENTITY_RANGE)
      if (!inView || !seat.viewer.hasChunk(Math.floor(position.x / 16), Math.floor(position.z / 16))) {
        if (shown.watchers.delete(seat)) seat.viewer.see({ kind: 'entityGone', id: entity.id })
      } else if (!shown.watchers.has(seat)) {
        shown.addWatcher(seat)
        seat.viewer.see((appeared ??= { kind: 'entityAppeared', entity }))
      }
    }
    return this.seats.size + (appeared ? WORK_PER_APPEARANCE : 0)
  }
}
