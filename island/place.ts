import type { GameMode } from '../survival/index.ts'
import type { Dimension, Pose, World } from '../world/index.ts'
import type { Island } from './island.ts'

export type DimensionName = Dimension['name']
/** An island has these from their first use. */
export type OuterDimension = Exclude<DimensionName, 'overworld'>

export const DIMENSION_NAMES = ['overworld', 'the_nether', 'the_end'] as const satisfies DimensionName[]

/** A world that players can be sent to. */
export interface Place {
  readonly kind: 'lobby' | 'island'
  /** Whose it is. The lobby is nobody's. */
  readonly island?: Island
  readonly world: World
  readonly spawn: Pose
  /** The mode that a player gets on arriving from another island or the lobby. */
  readonly gameMode: GameMode
}

/** Whether a journey between them stays on one island, as through a portal. */
export const isSameIsland = (from: Place | undefined, to: Place | undefined): boolean =>
  from?.island !== undefined && from.island === to?.island
