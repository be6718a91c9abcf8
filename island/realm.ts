import type { Template } from '../data/index.ts'
import type { Game, Player } from '../survival/index.ts'
import type { Clock, WorldLimits, WorldRules } from '../world/index.ts'
import type { IslandRecord, Storage } from './ports.ts'

export interface IslandSettings {
  /** The side of a new island's build area. */
  readonly buildArea: number
  readonly createLockMinutes: number
  readonly abandonMinutes: number
  readonly createRetrySeconds: number
  readonly createsPerTick: number
  readonly loadTimeoutSeconds: number
  readonly unloadMinutes: number
}

export type Outcome<T> = { ok: true; value: T } | { ok: false; error: unknown }

/** What skyblock's rules need from the server around them. */
export interface Realm {
  readonly game: Game
  readonly rules: WorldRules
  readonly limits: WorldLimits
  readonly settings: IslandSettings
  readonly clock: Clock
  readonly storage: Pick<Storage, 'world'>
  /** Throws if there is no such template, or it is broken. */
  template(name: string): Template
  newSeed(): number
  onlinePlayer(id: string): Player | undefined
  /** Rules never wait: `then` runs at the start of a later tick, and must check again what it relies on. */
  whenDone<T>(work: Promise<T>, then: (outcome: Outcome<T>) => void): void
  /** Puts the record in the next checkpoint. */
  saveIsland(record: IslandRecord): void
  /** Asks for an early checkpoint. `then` runs once everything up to the end of this tick is on disk. */
  whenSaved(then: () => void): void
  logFailure(what: string, error: unknown): void
}
