import type { Language, MessageArgs } from '../../../data/index.ts'
import type { Keys, Run } from '../core/index.ts'

/** The keys held during a tick, or tapped since the last. `fire` is Space and `pause` is Shift. */
export type MachineKeys = Keys & { readonly pause: boolean }

/** `sound` is a vanilla sound event without its namespace. */
export interface Sound {
  readonly sound: string
  readonly volume: number
  readonly pitch: number
}

/** Plain JSON. A run has at most one save, which carries the run's id. */
export interface Save {
  readonly id: string
  /** Milliseconds since 1970. */
  readonly savedAt: number
  /** Whether the run has entered the ranking already. */
  readonly ranked: boolean
  readonly run: Run
}

/** One player's saves. A change shows in `list` at once. */
export interface Saves {
  /** At least 1. With this many, saving another run replaces the oldest save. */
  readonly limit: number
  /** In any order. */
  list(): readonly Save[]
  /** Replaces the save with the same id, if there is one. */
  put(save: Save): void
  delete(id: string): void
}

export interface RankedRun {
  readonly runId: string
  /** The player's. */
  readonly name: string
  readonly score: number
  /** The last one reached. */
  readonly board: number
}

/** The server's ranking. A change shows in `top` at once. */
export interface Ranking {
  /** The best first. The first ten are shown. */
  top(): readonly RankedRun[]
  /** Enters a run under the player's name. An id that is there already is ignored. */
  enter(run: Omit<RankedRun, 'name'>): void
}

/** All that a machine knows of the world outside. */
export interface Host {
  /** The player's, which may change at any time. */
  language(): Language
  /** A message in that language. */
  translate(key: string, args?: MessageArgs): string
  /** A fresh random whole number below 2 ** 32. Asked once for each new run. */
  seed(): number
  /** Milliseconds since 1970. */
  now(): number
  readonly saves: Saves
  readonly ranking: Ranking
  /** The player chose to leave; their run is saved already. Called from inside `tick`. */
  leave(): void
}
