import type { Language, Template } from '../data/index.ts'
import type { Game, Player } from '../survival/index.ts'
import type { Clock, WorldLimits, WorldRules } from '../world/index.ts'
import type { Network } from './network.ts'
import type { IslandRecord, LedgerRow, Person, Purge, Replacement, Storage, VersionRequest } from './ports.ts'
import type { Progression } from './progression/data-file.ts'

/** server/settings/declarations.ts says what each means. */
export interface SkyblockSettings {
  readonly islands: Readonly<
    Record<
      | 'buildArea'
      | 'createLockMinutes'
      | 'abandonMinutes'
      | 'createRetrySeconds'
      | 'createsPerTick'
      | 'createsPerDay'
      | 'loadTimeoutSeconds'
      | 'unloadMinutes'
      | 'catchUpDays'
      | 'confirmSeconds'
      | 'borderSeconds'
      | 'borderFactor'
      | 'visitCountSeconds'
      | 'publicListSize',
      number
    >
  >
  readonly teams: Readonly<Record<'size' | 'invitationMinutes' | 'listLimit', number>>
  readonly societies: Readonly<Record<'size' | 'retryMinutes', number>>
  readonly history: Readonly<Record<'versions' | 'secondVersionMinutes' | 'keepDeletedDays', number>>
  readonly lobby: { readonly pvp: 'ring' | 'everywhere' | 'off' } & Readonly<
    Record<'combatLockSeconds' | 'ringRadius' | 'ringX' | 'ringY' | 'ringZ', number>
  >
}

export interface IslandType {
  readonly id: string
  readonly icon: string
  readonly title: Readonly<Record<Language, string>>
  readonly description: Readonly<Record<Language, string>>
}

export interface IslandTypes {
  /** The classic one first. */
  list(): readonly IslandType[]
  /** Also serves `lobby`, `the_nether` and `the_end`. Throws if there is no such template, or it is broken. */
  template(id: string): Template
}

export type Outcome<T> = { ok: true; value: T } | { ok: false; error: unknown }

/** What skyblock's rules need from the server around them. */
export interface Realm {
  readonly game: Game
  readonly rules: WorldRules
  readonly limits: WorldLimits
  readonly settings: SkyblockSettings
  readonly clock: Clock
  readonly storage: Omit<Storage, 'commit' | 'close'>
  readonly types: IslandTypes
  /** Replaced by a reload, so read it each time. */
  readonly progression: Progression
  /** Only if there are other servers. */
  readonly network?: Network | undefined
  newSeed(): number
  /** On this server. */
  onlinePlayer(id: string): Player | undefined
  onlinePlayers(): Iterable<Player>
  /** Whoever has that name now, of those who have played here. Calls back at once for someone online. */
  findPlayer(name: string, then: (found: Person | undefined) => void): void
  /** Rules never wait: `then` runs at the start of a later tick, and must check again what it relies on. */
  whenDone<T>(work: Promise<T>, then: (outcome: Outcome<T>) => void): void
  /** For a callback that is put by and called once. Whoever awaits the present command's end, as RCON does, awaits it too. */
  carry<Args extends unknown[]>(then: (...args: Args) => void): (...args: Args) => void
  /** Puts the record in the next checkpoint. `before` is the version that it was made from. For the directory alone. */
  saveIsland(record: IslandRecord, before: IslandRecord | undefined): void
  /** Puts the row in the next checkpoint, with the balances that it changed. For `Money` alone. */
  saveMovement(row: LedgerRow): void
  /** These three are done by the next checkpoint. */
  takeVersion(request: VersionRequest): void
  replaceWorld(replacement: Replacement): void
  purgeIsland(purge: Purge): void
  /** Asks for an early checkpoint. `then` runs once everything up to the end of this tick is on disk. */
  whenSaved(then: () => void): void
  /** Logs what a player or an operator did. */
  audit(line: string): void
  /** Logs something that an operator should look into. */
  warn(line: string): void
  logFailure(what: string, error: unknown): void
}
