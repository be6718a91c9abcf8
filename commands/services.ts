import type { JsonObject } from '../data/index.ts'
import type { Skyblock } from '../island/index.ts'
import type { Pang } from '../minigames/index.ts'
import type { PackProblem } from '../recipes/index.ts'
import type { Game, GameRules, Player } from '../survival/index.ts'
import type { World } from '../world/index.ts'

/** A player who may be offline. */
export interface Identity {
  readonly id: string
  readonly name: string
}

export type OperatorChange = { ok: true; changed: boolean } | { ok: false; problem: string }

export type PackPosition = 'first' | 'last' | { before: string } | { after: string }

/** After `ok` the game's data is new, whatever `problems` single files had. Otherwise nothing changed. */
export type PackChange =
  | { readonly ok: true; readonly problems: readonly PackProblem[] }
  | { readonly ok: false; readonly reason: 'failed'; readonly problems: readonly PackProblem[] }
  | { readonly ok: false; readonly reason: 'busy' }
  | {
      readonly ok: false
      readonly reason: 'unknown-pack' | 'already-enabled' | 'not-enabled' | 'always-on'
      readonly name: string
    }

/** The last `samples` ticks. A tick's time leaves out the wait for the next. */
export interface TickFigures {
  /** Ticks since the start. */
  readonly total: number
  readonly samples: number
  /** Ticks a second, 20 at most. */
  readonly tps: number
  readonly meanMs: number
  readonly medianMs: number
  readonly p95Ms: number
  readonly p99Ms: number
  readonly maxMs: number
}

/** What commands act on. */
export interface Services {
  readonly game: Game
  readonly skyblock: Skyblock
  readonly pang: Pang
  readonly players: {
    all(): Iterable<Player>
    /** Someone online, in any letter case. */
    named(name: string): Player | undefined
    /** Also finds those offline who have played here, or any valid name in offline mode. Calls back on a later tick. */
    lookUp(name: string, then: (found: Identity | undefined) => void): void
  }
  /** A change also updates the player's level and command tree. */
  readonly operators: {
    list(): readonly Identity[]
    grant(who: Identity): OperatorChange
    revoke(id: string): OperatorChange
  }
  readonly gameRules: GameRules
  /** Changes call back in a later tick, in which the game has begun to use the new data. */
  readonly packs: {
    /** Enabled packs in load order, then the others. */
    list(): readonly { name: string; enabled: boolean }[]
    reload(then: (change: PackChange) => void): void
    enable(name: string, position: PackPosition | undefined, then: (change: PackChange) => void): void
    disable(name: string, then: (change: PackChange) => void): void
  }
  /** Also reads the messages again. If it returns problems, in English, nothing changed. */
  reloadProgression(): readonly string[]
  readonly control: {
    stop(): void
    /** Calls back once everything is on disk. */
    saveAll(then: () => void): void
    sprint(ticks: number, then: (report: { ticks: number; ms: number }) => void): void
    /** False if no sprint was running. */
    stopSprint(): boolean
    isSprinting(): boolean
  }
  readonly timings: {
    recent(): TickFigures
    /** Milliseconds a tick, lately. */
    costOf(world: World): number
  }
  /** The spelling in which equal items stack, or why clients could not be shown these components, in English. */
  canonicalComponents(
    components: JsonObject,
    item: string,
  ): { ok: true; components: JsonObject } | { ok: false; problem: string }
  /** The most blocks that one `/fill` may cover. */
  readonly fillLimit: number
  /** Logs what an operator did. */
  audit(line: string): void
}
