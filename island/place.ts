import type { GameMode } from '../survival/index.ts'
import type { Pose, World } from '../world/index.ts'

/** A world that players can be sent to. */
export interface Place {
  readonly kind: 'lobby' | 'island'
  readonly world: World
  readonly spawn: Pose
  /** The mode that a player gets on arriving. */
  readonly gameMode: GameMode
}
