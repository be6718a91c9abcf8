import type { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import type { LootContext } from '../../recipes/index.ts'
import type { BlockPos, Edit, EntityTraits, Equipment, Random, Verdict, World } from '../../world/index.ts'
import type { Damage, EntityClick } from '../entities/target.ts'
import type { Game } from '../game.ts'
import type { Goal } from './goals/goal.ts'
import type { SpawnReason } from './kinds.ts'
import type { Mob } from './mob.ts'

/** Vanilla's attributes, and the size. */
export interface MobStats {
  readonly health: number
  /** The `movement_speed` attribute: 0.23 for a zombie. */
  readonly speed: number
  /** Of one blow without a weapon, on normal difficulty. */
  readonly damage?: number
  readonly armour?: number
  /** How far it sees a target and plans a path; 16 by default. */
  readonly followRange?: number
  /** Times the hitbox of its entity type: 0.5 for a baby. */
  readonly scale?: number
  /** In blocks, where `scale` does not give it. */
  readonly height?: number
  /** In blocks; by default 85% of its height. */
  readonly eyeHeight?: number
  /** The height that it walks up without a jump; 0.6 by default. */
  readonly stepHeight?: number
  /** Upwards, in blocks a tick; 0.42 by default. */
  readonly jumpSpeed?: number
  /** Nothing moves it, not even gravity: it lies in a bed. */
  readonly still?: boolean
  /** Makes its voice higher. */
  readonly baby?: boolean
}

/** What hooks and goals get. `edit` is nature's, except in `use`, where it is the player's. */
export interface MobEvent<State extends JsonObject = JsonObject> {
  readonly mob: Mob<State>
  readonly game: Game
  readonly world: World
  readonly edit: Edit
  readonly random: Random
}

/** Where and why a mob is about to appear. */
export interface SpawnSite {
  readonly game: Game
  readonly world: World
  readonly pos: BlockPos
  readonly random: Random
  readonly reason: SpawnReason
}

export type MobSound = 'ambient' | 'hurt' | 'death' | 'step' | 'eat'

/** One kind of mob. It holds only the hooks that it needs. */
export interface MobDefinition<State extends JsonObject = JsonObject> {
  /** The entity type. Its loot table is `entities/<type>`, and its egg `<type>_spawn_egg`. */
  readonly type: string
  /** Monsters despawn, and vanish in peaceful. Animals stay; villagers and golems count among them. */
  readonly category: 'monster' | 'animal'

  /** What is saved beyond what every mob has. Keep a timer as an age of the world, so that counting needs no save. */
  readonly state: z.ZodType<State>
  born(site: SpawnSite): State
  /** What its young take from it and its mate. With a spawn egg, it is its own mate. */
  heredity?(event: MobEvent<State>, mate: State): Partial<State>
  /** What it is born holding and wearing. */
  gear?(site: SpawnSite, state: State): Partial<Equipment>
  /** Asked again after each `mob.update`. */
  stats(state: State): MobStats
  /** Must always give the same keys. `mob.show` overrides them with what is not worth saving. */
  traits?(state: State): EntityTraits
  /** By default `entity.<type>.<kind>`. One that the game does not have is silence. */
  sound?(kind: MobSound, state: State): string
  /** Fresh goals for one mob, the most urgent first. */
  goals(): Goal<NoInfer<State>>[]

  /** Goes up any wall that it walks into, is not slowed by cobwebs, and heads straight on where its path ends. */
  readonly climbsWalls?: boolean
  /** Flutters down, and takes no fall damage. */
  readonly fallsSlowly?: boolean
  /** Fire and lava do it no harm, and it spawns on magma. */
  readonly fireproof?: boolean
  /** Is born `persistent`. */
  readonly staysForGood?: boolean
  /** Neither drowns nor is knocked back. */
  readonly unliving?: boolean
  /** Plans paths through wooden doors. Opening them takes a goal. */
  readonly opensDoors?: boolean
  /** Plans no path through water. */
  readonly avoidsWater?: boolean
  /** Catches fire in the sun, unless it is wet or wears a helmet. */
  readonly burnsByDay?: boolean
  /** By day, with no helmet, its paths end where the shade does. */
  readonly keepsToShade?: boolean
  /** Effects that it cannot be given. */
  readonly immuneTo?: readonly string[]

  /** For natural spawning and spawners. By default, darkness for a monster and lit grass for an animal. */
  spawnsAt?(site: SpawnSite): boolean
  /** Each tick of its life, after its goals and before it moves. */
  tick?(event: MobEvent<State>): void
  /** A right click on a living one. Undefined lets the click go on. Ask the gate with `edit.touch(mob, 'handle')`. */
  use?(event: MobEvent<State> & EntityClick): Verdict | undefined
  /** Before a blow that the gate allowed. Gives the damage to take instead, or undefined to take none. */
  defend?(event: MobEvent<State>, damage: Damage): Damage | undefined
  /** After a blow that landed and did not kill it. */
  wounded?(event: MobEvent<State>, damage: Damage): void
  /** The damage of its next blow, where that is not the one in its stats. */
  might?(event: MobEvent<State>): number
  /** After its own blow has landed. */
  struck?(event: MobEvent<State>, victim: NonNullable<Mob['target']>): void

  /** What its loot table may ask, beyond its type and whether it burns. */
  lootFacts?(state: State): Omit<NonNullable<LootContext['entity']>, 'type' | 'onFire'>
  /** For a player's kill. By default 5 for a monster, 1 to 3 for an animal, and none for a baby animal. */
  experience?(event: MobEvent<State>): number
  /** Its health has reached 0, and its loot has dropped. Runs exactly once. */
  died?(event: MobEvent<NoInfer<State>>, damage: Damage): void
  /** Its body has gone, 20 ticks later. Runs exactly once, unless the body falls out of the world. */
  vanished?(event: MobEvent<State>): void
  /** It has despawned, or fallen out of the world. */
  discarded?(event: MobEvent<State>): void
}

export const defineMob = <State extends JsonObject>(definition: MobDefinition<State>): MobDefinition<State> =>
  definition
