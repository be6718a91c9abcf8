import type { BlockState, Messages } from '../data/index.ts'
import type { GameData } from '../recipes/index.ts'
import type { Ids } from '../world/index.ts'
import type { BlockBehaviour } from './blocks/behaviour.ts'

/** What the rules need besides a world and a player. One serves the whole process. */
export interface Game {
  readonly data: GameData
  readonly ids: Ids
  readonly messages: Messages
  /** Ticks until a dropped item vanishes. */
  readonly itemDespawnTicks: number
  /** Reached through here, so that a block's rules can ask about other blocks without importing their list. */
  behaviourOf(state: BlockState): BlockBehaviour
}
