import type {
  Checkpoint,
  IslandRecord,
  LedgerRow,
  Purge,
  Replacement,
  Storage,
  VersionRequest,
} from '../../island/index.ts'
import { merge, type SharedCheckpoint } from '../../storage/index.ts'
import { type Clock, TICKS_PER_SECOND } from '../../world/index.ts'
import type { Settings } from '../settings/index.ts'
import { outcomeOf, type Tasks } from './tasks.ts'

const RETRY_TICKS = TICKS_PER_SECOND
/** Tries at each checkpoint while stopping, before the stop is reported as failed. */
const LAST_TRIES = 3

type Bases = NonNullable<SharedCheckpoint['bases']>

interface Flight {
  readonly checkpoint: Checkpoint
  readonly then: readonly (() => void)[]
  readonly capturedAt: number
  /** Ticks until the next try, after a failure. */
  retryIn?: number
}

export interface CheckpointOptions {
  readonly storage: Storage
  readonly tasks: Tasks
  readonly clock: Clock
  readonly settings: Settings['saving']
  /** The number of the last checkpoint in the database. */
  readonly last: number
  /** Copies what has changed, and counts it as saved from then on. */
  capture(): Required<Pick<Checkpoint, 'players' | 'worlds' | 'documents'>> & { bases: Bases['documents'] }
  /** Other servers write to the database too. */
  readonly shared: boolean
  logFailure(what: string, error: unknown): void
}

/**
 * Copies everything that has changed between two ticks, and commits the copy as one transaction. One is in flight at a
 * time, and one that fails is tried again unchanged, so the database only ever holds whole moments of the game.
 */
export class Checkpoints {
  private last: number
  private flight: Flight | undefined
  private readonly islands = new Map<string, IslandRecord>()
  /** The versions from which the changes in `islands` start. */
  private readonly bases = new Map<string, IslandRecord>()
  /** By world id. */
  private readonly versions = new Map<string, VersionRequest>()
  private readonly replacements: Replacement[] = []
  private readonly purges: Purge[] = []
  private readonly ledger: LedgerRow[] = []
  private waiting: (() => void)[] = []
  /** Work that waits for the flight to land, or that keeps the next one on the ground. */
  private interlude: { work?: (done: () => void) => void } | undefined
  private ticksSince = 0
  private lastCapture: number

  constructor(private readonly options: CheckpointOptions) {
    this.last = options.last
    this.lastCapture = options.clock.now()
  }

  /** True while a checkpoint has been waiting so long that play should pause. */
  get stalled(): boolean {
    const { clock, settings } = this.options
    return this.flight !== undefined && clock.now() - this.flight.capturedAt >= settings.pauseAfterSeconds * 1000
  }

  saveIsland(record: IslandRecord, before: IslandRecord | undefined): void {
    if (before && !this.islands.has(record.id)) this.bases.set(record.id, before)
    this.islands.set(record.id, record)
  }

  /** The database's version of a record, with the unsaved changes laid over it. No checkpoint may be in flight. */
  rebase(theirs: IslandRecord): IslandRecord {
    const [base, mine] = [this.bases.get(theirs.id), this.islands.get(theirs.id)]
    if (!base || !mine) return mine ?? theirs
    const merged = merge(base, mine, theirs)
    this.bases.set(theirs.id, theirs)
    this.islands.set(theirs.id, merged)
    return merged
  }

  /** Runs `work` when no checkpoint is in flight, and starts none until it calls `done`. One at a time. */
  between(work: (done: () => void) => void): void {
    this.interlude = { work }
    if (!this.flight) this.beginInterlude()
  }

  saveMovement(row: LedgerRow): void {
    this.ledger.push(row)
  }

  takeVersion(request: VersionRequest): void {
    this.versions.set(request.worldId, request)
  }

  /** Its own version stands for one that was asked for before it. */
  replaceWorld(replacement: Replacement): void {
    this.versions.delete(replacement.version.worldId)
    this.replacements.push(replacement)
  }

  purgeIsland(purge: Purge): void {
    this.purges.push(purge)
  }

  /** Asks for a checkpoint as soon as one can start. `then` runs in a later tick, once it is on disk. */
  whenSaved(then: () => void): void {
    this.waiting.push(then)
  }

  /** Call at the end of each tick. */
  tick(): void {
    const { flight } = this
    const { clock, settings } = this.options
    this.ticksSince++
    if (flight) {
      if (flight.retryIn !== undefined && --flight.retryIn <= 0) this.send(flight)
      return
    }
    if (this.interlude) return this.beginInterlude()
    // By the clock too, so that slow ticks do not stretch what a crash can lose.
    const elapsed = ((clock.now() - this.lastCapture) / 1000) * TICKS_PER_SECOND
    if (this.waiting.length === 0 && Math.max(this.ticksSince, elapsed) < settings.intervalTicks) return
    const then = this.waiting.splice(0)
    const checkpoint = this.capture(then.length > 0)
    if (checkpoint) this.send((this.flight = { checkpoint, then, capturedAt: this.lastCapture }))
    else for (const task of then) this.options.tasks.nextTick(task)
  }

  /** After the last tick: commits all that is left. Rejects if the database will not take it. */
  async finish(): Promise<void> {
    if (this.flight) await this.insist(this.flight.checkpoint)
    const checkpoint = this.capture(true)
    if (checkpoint) await this.insist(checkpoint)
  }

  private beginInterlude(): void {
    const { work } = this.interlude!
    this.interlude = {}
    work?.(() => (this.interlude = undefined))
  }

  private capture(urgent: boolean): SharedCheckpoint | undefined {
    const { bases: documents, ...captured } = this.options.capture()
    const sharing = this.options.shared && { urgent, bases: { islands: [...this.bases.values()], documents } }
    const changes = {
      ...captured,
      islands: [...this.islands.values()],
      ledger: this.ledger.splice(0),
      versions: [...this.versions.values()],
      replacements: this.replacements.splice(0),
      purges: this.purges.splice(0),
    }
    this.islands.clear()
    this.bases.clear()
    this.versions.clear()
    this.ticksSince = 0
    this.lastCapture = this.options.clock.now()
    return Object.values(changes).some(({ length }) => length > 0)
      ? { number: ++this.last, ...changes, ...sharing }
      : undefined
  }

  private send(flight: Flight): void {
    const { storage, tasks } = this.options
    flight.retryIn = undefined
    tasks.whenDone(storage.commit(flight.checkpoint), (outcome) => {
      if (outcome.ok) {
        this.flight = undefined
        for (const task of flight.then) tasks.nextTick(task)
      } else {
        flight.retryIn = RETRY_TICKS
        this.options.logFailure('Saving failed; the last good save is kept, and it will be tried again', outcome.error)
      }
    })
  }

  private async insist(checkpoint: Checkpoint): Promise<void> {
    for (let tries = 1; ; tries++) {
      const outcome = await outcomeOf(this.options.storage.commit(checkpoint))
      if (outcome.ok) return
      if (tries === LAST_TRIES) throw outcome.error
    }
  }
}
