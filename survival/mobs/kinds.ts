import type { Point, World } from '../../world/index.ts'
import type { Game } from '../game.ts'
import type { Living } from '../living/living.ts'

/** Why a mob appears, which decides its equipment and whether it may despawn. */
export type SpawnReason = 'natural' | 'spawner' | 'egg' | 'command' | 'bred'

/** The mobs that are simulated. */
export interface MobKinds {
  readonly names: readonly string[]
  /** A new mob that is in no world yet, or undefined for a kind that is not simulated. */
  create(game: Game, world: World, type: string, position: Point, reason: SpawnReason): Living | undefined
}
