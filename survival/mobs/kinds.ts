import type { Point, World } from '../../world/index.ts'
import type { Game } from '../game.ts'
import type { Living } from '../living/living.ts'
import type { MobDefinition } from './definition.ts'

export const SPAWN_REASONS = ['natural', 'spawner', 'egg', 'command', 'bred', 'built'] as const

/** Why a mob appears. One that is `bred` is a baby, and only `natural` and `bred` animals count towards the cap. */
export type SpawnReason = (typeof SPAWN_REASONS)[number]

/** The mobs that are simulated. */
export interface MobKinds {
  readonly names: readonly string[]
  /** `type` must be one of `names`. */
  definitionOf(type: string): MobDefinition
  /** A new mob that is in no world yet. Undefined for a kind that is not simulated, or where `mayHold` refuses it. */
  create(game: Game, world: World, type: string, position: Point, reason: SpawnReason): Living | undefined
}
