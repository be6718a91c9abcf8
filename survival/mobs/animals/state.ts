import { z } from 'zod'
import { type Entity, itemStackSchema } from '../../../world/index.ts'
import type { EntityClick } from '../../entities/target.ts'
import { isMob } from '../census.ts'
import type { MobEvent } from '../definition.ts'
import type { Mob } from '../mob.ts'

/** What every animal saves. Times are ages of the world. */
export const animalState = z.object({
  baby: z.boolean(),
  /** Null for an adult, and for a baby that a golden dandelion keeps young. */
  grownAt: z.int().nullable(),
  breedsAt: z.int(),
  /** `food` is given back if the young one finds no room. It is null if none was taken. */
  love: z.object({ until: z.int(), playerId: z.string(), food: itemStackSchema.nullable() }).nullable(),
  /** While this is set, the animal holds one lead. */
  lead: z
    .union([z.object({ playerId: z.string() }), z.object({ fence: z.object({ x: z.int(), y: z.int(), z: z.int() }) })])
    .nullable(),
})

export type AnimalState = z.infer<typeof animalState>
export type Animal = Mob<AnimalState>
export type AnimalEvent = MobEvent<AnimalState>
export type AnimalClick = AnimalEvent & EntityClick

/** A farm animal. Villagers and golems share its category, but not its state. */
export const isAnimal = (entity: Entity): entity is Animal => isMob(entity) && 'lead' in entity.state
