import type { BlockState, JsonObject } from '../data/index.ts'
import type { Edit } from './edit.ts'
import type { Entity } from './entity.ts'
import type { BlockEntity, BlockPos, Direction, EntityRecord, Weather } from './ports.ts'
import type { Random } from './random.ts'
import type { ScheduledTick } from './tick-queue.ts'

/** How blocks and entities behave. The world calls these with nature's handle. */
export interface WorldRules {
  /** Once a tick, for what belongs to no block or entity, such as the weather and spawning. */
  step?(edit: Edit): void
  /** For each block that ticks randomly or has a block entity: the world was not running for that many ticks. */
  catchUp?(edit: Edit, pos: BlockPos, state: BlockState, ticks: number): void
  /** Must always give one answer for one state. */
  ticksRandomly(stateId: number): boolean
  randomTick(edit: Edit, pos: BlockPos, state: BlockState): void
  /** Work that is heavy returns how much of `scheduledTicksPerTick` it should count for; otherwise it is metered. */
  scheduledTick(edit: Edit, tick: ScheduledTick): number | undefined
  /** The block at `pos` is new or has a new state. Queued: it comes soon after the change, before the neighbours'. */
  changed(edit: Edit, pos: BlockPos, state: BlockState): void
  /** `side` leads from `pos` to the block that changed. Queued, and not called for air. */
  neighbourChanged(edit: Edit, pos: BlockPos, state: BlockState, side: Direction): void
  /** The block or its data has just been written. Called at once, with the writer's handle: it may only `wake` and `cue`. */
  written?(edit: Edit, pos: BlockPos, from: BlockState, to: BlockState): void
  /** The turn of a block that `wake` was called for. */
  woken?(edit: Edit, pos: BlockPos, state: BlockState): void
  /** A block entity ended with its block. Called at once, so that no save falls between a chest and its spill. */
  blockEntityRemoved(edit: Edit, entity: BlockEntity, state: BlockState): void

  /** These check what a save holds, and throw if it is damaged. */
  loadBlockData(state: BlockState, data: JsonObject): JsonObject
  loadEntity(record: EntityRecord): Entity
}

/** How one world is set up. They are read afresh each time, so they can follow an island's settings. */
export interface WorldConditions {
  /** Replaces the saved one. It must be a known biome. */
  readonly biome?: string
  /** Ticks that plants catch up on top of the time away, for growth that was faster meanwhile. */
  readonly extraGrowthAway?: number
  /** Holds the sun at this hour. */
  readonly dayTime?: number | undefined
  /** Holds the weather. */
  readonly weather?: Weather | undefined
  /** Whether players get hungry. */
  readonly hunger: boolean
  /** Whether mobs appear by themselves. Spawners and breeding do not ask. */
  readonly mobSpawning: boolean
  /** Factors, each 1 if absent: on the pace of plants, up to 16, and on that of spawners. */
  readonly growth?: number | undefined
  readonly spawnerRate?: number | undefined
  /** On the points of the orbs that are made. */
  readonly experience?: number | undefined
  /** On the chances of at most 10% in the loot tables of blocks and mobs. */
  readonly rareDrops?: number | undefined
  /** The block that lava leaves where it would have `made` that one. */
  readonly generator?: ((made: 'cobblestone' | 'stone' | 'basalt', random: Random) => BlockState) | undefined
}

/** The work that one world may do in one tick, and what it may hold. Work beyond these waits for the next tick. */
export interface WorldLimits {
  readonly randomTickSpeed: number
  readonly updatesPerTick: number
  readonly scheduledTicksPerTick: number
  /** In the units of work.ts. Players' bodies take no part in it. */
  readonly entityWorkPerTick: number
  /** In the same units, for cues and woken parts with all that they set off. By default as for entities. */
  readonly redstoneWorkPerTick?: number
  /** At this many entities players can break nothing more; drops and shots stop sooner. What is there is never destroyed. */
  readonly maxEntities: number
}
