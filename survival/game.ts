import type { BlockState, JsonObject, Messages } from '../data/index.ts'
import type { GameData } from '../recipes/index.ts'
import type { Ids, ItemStack } from '../world/index.ts'
import type { BlockBehaviour } from './blocks/behaviour.ts'
import type { GameEvent } from './events.ts'
import type { RuleValues } from './game-rules.ts'
import type { ItemBehaviour } from './items/behaviour.ts'
import type { Maps } from './maps/index.ts'
import type { MobKinds } from './mobs/kinds.ts'
import type { Player } from './player/player.ts'
import type { Difficulty } from './ports.ts'

/** Records that are saved with every checkpoint's blocks and players, and read one at a time by key. */
export interface Documents {
  /** Calls back in a later tick with the newest version, saved yet or not. A failure has been logged by then. */
  load(key: string, then: (found: JsonObject | 'missing' | 'unreadable') => void): void
  /** Puts a document in the next checkpoint. `snapshot` runs when that is captured, and must return a copy. */
  save(key: string, snapshot: () => JsonObject): void
  /**
   * For a document that other servers change too, as soon as it has been read as `known`. From then on only what differs
   * is saved, and `take` gets each newer version, with the unsaved changes laid over it.
   */
  watch?(key: string, known: JsonObject, take: (newer: JsonObject) => void): void
  unwatch?(key: string): void
}

/** Limits for each world. */
export interface MobSettings {
  readonly monsterCap: number
  readonly animalCap: number
  readonly maxMobs: number
}

/** What the rules need besides a world and a player. One serves the whole process. */
export interface Game {
  /** Replaced when packs are reloaded, so read it each time. */
  readonly data: GameData
  readonly rules: RuleValues
  readonly maps: Maps
  readonly documents: Documents
  readonly ids: Ids
  readonly messages: Messages
  /** Ticks until a dropped item vanishes. */
  readonly itemDespawnTicks: number
  /** Reached through here, so that a block's rules can ask about other blocks without importing their list. */
  behaviourOf(state: BlockState): BlockBehaviour
  itemBehaviourOf(item: string): ItemBehaviour
  /** Every kind of mob, likewise. */
  readonly mobs: MobKinds
  readonly mobSettings: MobSettings
  readonly difficulty: Difficulty
  /** Items that the rules above these define, by the id in their `custom_data`. They do nothing that the plain item does. */
  readonly customItems: { behaviourOf(id: string): ItemBehaviour; dress(stack: ItemStack, reader: Player): ItemStack }
  report(event: GameEvent): void
}
