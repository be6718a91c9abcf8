import type { Game, Outing, Player } from '../../survival/index.ts'
import type { Clock, WorldLimits } from '../../world/index.ts'
import type { Score } from './score.ts'

/** Someone whose result counts. They may have gone to another server since. */
export type Finisher = Pick<Player, 'id' | 'name' | 'say' | 'translate'>

/** All that the arenas know of the game around them. Every player named here is a real one, never a double. */
export interface ArenaHost {
  readonly game: Game
  readonly clock: Clock
  readonly limits: WorldLimits
  newSeed(): number
  logFailure(what: string, error: unknown): void
  /** The way in and out. `stepAway` is false if the player is not free to go, and has told them why. */
  readonly door: { stepAway(player: Player, outing: Outing): boolean; comeBack(player: Player): void }

  /** The id of the island that the player is on, if any. Someone in an arena is still on the island that they left. */
  islandOf(player: Player): string | undefined
  /** Everyone on that island, the player included. */
  playersWith(player: Player): readonly Player[]
  /** Whether they may open a round where they are. If not, they are told why. */
  mayOpen(player: Player): boolean
  /** Calls back at once for someone on this server, later for someone on another, and never if they are offline. */
  findFinisher(id: string, then: (player: Finisher) => void): void

  bestOf(player: Finisher, game: string): Score | undefined
  recordBest(player: Finisher, game: string, score: Score): void
  /** Pays the prize for that place, from 1, if it has one and the day's limit allows, and tells the player. */
  pay(player: Finisher, game: string, place: number): void
  /** What the places pay, and how many more rounds can pay the player today, as lines in their language. */
  describePrizes(player: Player): string[]
}
