import type { Exchange, Exchanged } from '../../storage/index.ts'
import type { Clock } from '../../world/index.ts'

/** A key that nobody wants is kept for this long after its last use. */
const IDLE_MS = 5 * 60_000

/** How the keys of one kind are held. */
export interface Tenure {
  /** Whether a node that has the key is asked for it. If not, a claim that finds it taken fails. */
  readonly asks: boolean
  readonly patienceMs: number
  /** If given, the key is held for exactly as long as this says. */
  inUse?(key: string): boolean
  /** Another node has asked for it. */
  wanted?(key: string): void
}

interface Waiter {
  /** Sorted. */
  readonly keys: readonly string[]
  readonly deadline: number
  readonly then: (held: boolean) => void
}

interface Held {
  readonly tenure: Tenure
  usedAt: number
  wanted: boolean
  /** Pieces of work that need it until they end. */
  pins: number
}

export interface HoldsOptions {
  readonly id: string
  readonly clock: Clock
  tenureOf(key: string): Tenure
  whenSaved(then: () => void): void
  logFailure(what: string, error: unknown): void
}

/**
 * The keys that this node has to itself. A key is given up only once all that was done under it is saved, and taken up only
 * once all that others did under it has been read.
 */
export class Holds {
  private readonly held = new Map<string, Held>()
  private waiters: Waiter[] = []
  /** On their way out. `saved` ones go into the next exchange. */
  private readonly leaving = new Map<string, { saved: boolean }>()

  constructor(private readonly options: HoldsOptions) {}

  /** Whether an exchange would do anything. */
  get pending(): boolean {
    return this.claims().length > 0 || this.releases().length > 0
  }

  /** All that the database may list for this node with its knowledge. */
  get known(): string[] {
    return [...this.held.keys(), ...this.leaving.keys(), ...this.waiters.flatMap(({ keys }) => keys)]
  }

  has(key: string): boolean {
    return this.held.has(key)
  }

  /** Calls back within a tick in which all the keys are here, which may be at once; or with false. */
  take(keys: readonly string[], then: (held: boolean) => void): void {
    const usable = (held?: Held) => held && (!held.wanted || held.pins > 0)
    if (keys.every((key) => usable(this.held.get(key)))) return then(true)
    const patience = Math.min(...keys.map((key) => this.options.tenureOf(key).patienceMs))
    this.waiters.push({ keys: keys.toSorted(), deadline: this.options.clock.now() + patience, then })
  }

  /** Keeps keys that are here, until the returned function is called. */
  pin(keys: readonly string[]): () => void {
    const all = keys.map((key) => this.held.get(key)!)
    for (const held of all) Object.assign(held, { pins: held.pins + 1, usedAt: this.options.clock.now() })
    return () => all.forEach((held) => held.pins--)
  }

  tick(): void {
    const now = this.options.clock.now()
    this.settle((waiter) => (waiter.deadline <= now ? false : undefined))
    const reserved = this.reserved()
    for (const [key, { tenure, usedAt, wanted, pins }] of this.held) {
      if (pins > 0 || reserved.has(key)) continue
      if (tenure.inUse?.(key) ?? (!wanted && Math.abs(now - usedAt) < IDLE_MS)) continue
      const leaving = { saved: false }
      this.held.delete(key)
      this.leaving.set(key, leaving)
      this.options.whenSaved(() => (leaving.saved = true))
    }
  }

  request(): Pick<Exchange, 'claim' | 'release'> {
    const claim = this.claims().map((key) => ({ key, ask: this.options.tenureOf(key).asks }))
    return { claim, release: this.releases() }
  }

  /** Call once the changes that the answer's letters told of have been taken in. */
  answered({ release }: Pick<Exchange, 'release'>, { holders, wanted }: Exchanged): void {
    const { id, clock } = this.options
    for (const key of release) this.leaving.delete(key)
    const refused = new Set<string>()
    for (const [key, holder] of holders) {
      const tenure = this.options.tenureOf(key)
      if (holder === id) this.held.set(key, { tenure, usedAt: clock.now(), wanted: false, pins: 0 })
      else if (!tenure.asks) refused.add(key)
    }
    const fresh = new Set(holders.flatMap(([key, holder]) => (holder === id ? key : [])))
    this.settle(({ keys }) => {
      if (keys.some((key) => refused.has(key))) return false
      const turn = keys.some((key) => fresh.has(key)) && keys.every((key) => this.held.has(key))
      return turn || undefined
    })
    for (const key of wanted) this.noteWanted(key)
  }

  private noteWanted(key: string): void {
    const held = this.held.get(key)
    // Handed to this node after it had stopped waiting.
    if (!held && !this.leaving.has(key) && !this.claims().includes(key)) this.leaving.set(key, { saved: true })
    if (!held || held.wanted) return
    held.wanted = true
    this.guarded(() => held.tenure.wanted?.(key))
  }

  /** What a waiter has, up to the first key that it lacks. All nodes wait in one order, so none waits in a circle. */
  private reserved(): Set<string> {
    const reserved = new Set<string>()
    for (const { keys } of this.waiters) {
      const lacking = keys.findIndex((key) => !this.held.has(key))
      for (const key of keys.slice(0, Math.max(0, lacking))) reserved.add(key)
    }
    return reserved
  }

  private claims(): string[] {
    const lacking = this.waiters.flatMap(({ keys }) => keys.filter((key) => !this.held.has(key)))
    return [...new Set(lacking)].filter((key) => !this.leaving.has(key))
  }

  private releases(): string[] {
    return [...this.leaving].flatMap(([key, { saved }]) => (saved ? [key] : []))
  }

  /** Ends the waits for which there is a verdict. */
  private settle(verdictOn: (waiter: Waiter) => boolean | undefined): void {
    const verdicts = this.waiters.map((waiter) => ({ waiter, held: verdictOn(waiter) }))
    this.waiters = verdicts.flatMap(({ waiter, held }) => (held === undefined ? waiter : []))
    for (const { waiter, held } of verdicts) {
      if (held !== undefined) this.guarded(() => waiter.then(held))
    }
  }

  private guarded(call: () => void): void {
    try {
      call()
    } catch (error) {
      this.options.logFailure('A task failed', error)
    }
  }
}
