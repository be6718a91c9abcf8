import type { Pose, Verdict } from '../../world/index.ts'
import type { Player } from '../player/player.ts'
import type { Intent } from '../ports.ts'
import type { Living } from './living.ts'

export type RidingIntent = Extract<Intent, { kind: 'moveVehicle' | 'paddle' | 'openVehicle' }>

/** What a player or a mob can sit in. It moves its riders, who do not move themselves. */
export interface Vehicle {
  /** Where that rider would stand after getting out. */
  exitFor(rider: Living): Pose
  /** Frees the seat and moves nobody. */
  release(rider: Living): void
  /** Frees the seat and puts the rider at their exit. */
  setDown(rider: Living): void
  /** A refusal is told. */
  act(rider: Player, intent: RidingIntent): Verdict | undefined
}
