import type { Coordination, Exchange, Exchanged } from '../../storage/index.ts'
import type { Clock, JsonObject } from '../../world/index.ts'
import type { Tasks } from '../game/tasks.ts'
import type { Log } from '../log.ts'
import type { Holds } from './holds.ts'
import type { Letter } from './letters.ts'
import type { Replicas } from './replicas.ts'

/** A ring may be lost, so there is an exchange at least this often. */
const POLL_MS = 1000
const RETRY_MS = 500
const TIDY_MS = 10_000
/** An island that was placed here and that nobody came to is freed after this long. */
const UNCLAIMED_MS = 30_000
const MAX_UNSENT = 4096

export interface CourierOptions {
  readonly coordination: Coordination
  readonly holds: Holds
  readonly replicas: Replicas
  readonly tasks: Tasks
  readonly clock: Clock
  readonly log: Log
  receive(letter: Letter): void
  /** Exchanges work again after letters may have been lost. */
  lostTrack(): void
}

/** Runs the exchanges with the database, one at a time. No letter or key is handed over before the replicas are fresh. */
export class Courier {
  private readonly outbox: Exchange['send'][number][] = []
  private readonly inbox: Letter[] = []
  private state: 'idle' | 'busy' | 'failed' = 'idle'
  private rung = true
  /** Letters may have been lost, on their way in or out. */
  private inDoubt = false
  private sentAt = -Infinity
  private tidiedAt: number

  constructor(private readonly options: CourierOptions) {
    this.tidiedAt = options.clock.now()
  }

  /** Another node has something for this one. */
  ring(): void {
    this.rung = true
  }

  send(to: readonly string[], letter: Letter): void {
    if (to.length === 0) return
    if (this.outbox.length < MAX_UNSENT) return void this.outbox.push({ to, letter: letter as unknown as JsonObject })
    if (!this.inDoubt) this.options.log.warn(`${MAX_UNSENT} messages wait for other servers; further ones are dropped`)
    this.inDoubt = true
  }

  tick(): void {
    const { coordination, holds, tasks, clock } = this.options
    const now = clock.now()
    const since = Math.abs(now - this.sentAt)
    if (this.state === 'busy' || (this.state === 'failed' && since < RETRY_MS)) return
    if (!this.rung && since < POLL_MS && this.outbox.length === 0 && !holds.pending) return
    const tidies = Math.abs(now - this.tidiedAt) >= TIDY_MS
    if (tidies) this.tidiedAt = now
    const releaseOthers = tidies ? { but: holds.known, olderThanMs: UNCLAIMED_MS } : undefined
    const asked = { send: [...this.outbox], ...holds.request(), releaseOthers }
    this.state = 'busy'
    this.rung = false
    this.sentAt = now
    tasks.whenDone(coordination.exchange(asked), (outcome) => {
      if (outcome.ok) return this.take(asked, outcome.value)
      this.options.replicas.distrustAll()
      this.fail()
    })
  }

  private take(asked: Exchange, answer: Exchanged): void {
    const { holds, replicas } = this.options
    this.outbox.splice(0, asked.send.length)
    this.rung ||= answer.moreLetters
    for (const letter of answer.letters as unknown as Letter[]) {
      if (letter.kind === 'changed') replicas.distrust(letter)
      else this.inbox.push(letter)
    }
    replicas.refresh((fresh) => {
      if (!fresh) return this.fail()
      this.state = 'idle'
      if (this.inDoubt) this.options.lostTrack()
      this.inDoubt = false
      for (const letter of this.inbox.splice(0)) this.options.receive(letter)
      // A notice that is still unread may be about a key that was granted, so those are claimed again.
      holds.answered(asked, answer.moreLetters ? { ...answer, holders: [] } : answer)
    })
  }

  private fail(): void {
    this.state = 'failed'
    this.rung = this.inDoubt = true
  }
}
