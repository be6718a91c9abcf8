import { fullId, type BlockState, type Json, type JsonObject } from '../../data/index.ts'
import type { ItemStack, Random, Slot } from '../../world/index.ts'
import type { ComponentCheck } from '../packs/component-check.ts'
import type { Recipes } from '../recipes.ts'
import type { Tags } from '../tags.ts'

export interface BlockDropContext {
  readonly state: BlockState
  /** Its `enchantments` component decides Silk Touch and Fortune. */
  readonly tool: Slot
  readonly random: Random
  /** The blocks round this one, before any is removed. Without it, tall grass and large ferns drop nothing. */
  readonly blockAt?: (dx: number, dy: number, dz: number) => BlockState
  /** False by default. Snow layers and chorus flowers drop nothing unless it is set. */
  readonly byPlayer?: boolean
  /** The block entity as an item's components, with short keys: a shulker box's `container`, a chest's name. */
  readonly components?: JsonObject
  /** Set when an explosion breaks the block and destroys drops: each then survives one time in this many. */
  readonly explosionRadius?: number
  /** Multiplies every chance of at most 10%. */
  readonly rareDrops?: number | undefined
}

/** What the tables of mobs, fishing and the like may ask about. */
export interface LootContext {
  readonly random: Random
  /** The killer's weapon or the rod. Its `enchantments` component decides Looting. */
  readonly tool?: Slot
  /** The block, for a harvest. */
  readonly state?: BlockState
  /** The mob that died, or was shorn, or laid. `size` is a slime's, and `colour` a sheep's; `sheared` is as it was before. */
  readonly entity?: {
    type: string
    onFire?: boolean
    baby?: boolean
    size?: number
    colour?: string
    sheared?: boolean
    variant?: string
  }
  /** The entity type behind the fatal blow. */
  readonly killer?: string | undefined
  /** A player hurt it in its last five seconds. */
  readonly killedByPlayer?: boolean
  /** For fishing, the rod's level of Luck of the Sea. */
  readonly luck?: number
  readonly inOpenWater?: boolean
  readonly biome?: string
  /** Multiplies every chance of at most 10%. */
  readonly rareDrops?: number | undefined
}

/** Everything that any table may ask about. A test of what is missing fails. */
export type Circumstances = LootContext & Partial<BlockDropContext>

/** One table's drops while they are rolled. The tables that it names share this. */
export interface Rolling extends Circumstances {
  /** Counts one roll. False once there are none left. */
  readonly takeRoll: () => boolean
  /** What the table with this id drops. Nothing if it is unknown, is being rolled already or lies too deep. */
  readonly rollTable: (id: string) => ItemStack[]
}

/** The most stacks that a table, or any table or entry on the way, drops. */
export const MAX_STACKS = 256

/** Its stacks may hold more than fits in a slot. */
export type LootTable = (context: Rolling) => ItemStack[]

/** What tables are read against. */
export interface LootSources {
  readonly tags: Tags
  readonly recipes: Recipes
  readonly check?: ComponentCheck
}

export const isObject = (json: Json | undefined): json is JsonObject =>
  typeof json === 'object' && json !== null && !Array.isArray(json)

const MAX_LEVEL = 255

/** 0 for none. The component may name the enchantment with or without `minecraft:`. */
export function enchantmentLevel(tool: Slot | undefined, enchantment: string): number {
  const levels = tool?.components?.enchantments
  const level = isObject(levels) ? (levels[enchantment] ?? levels[fullId(enchantment)]) : undefined
  return typeof level === 'number' ? Math.min(MAX_LEVEL, Math.max(0, Math.floor(level))) : 0
}
