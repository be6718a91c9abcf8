import { animals } from './animals/index.ts'
import type { MobDefinition } from './definition.ts'
import { monsters } from './monsters/index.ts'
import { netherMobs } from './nether/index.ts'
import { villageMobs } from './villagers/index.ts'

/** Every simulated mob, by its entity type. */
export const MOBS: ReadonlyMap<string, MobDefinition> = new Map(
  [...monsters, ...netherMobs, ...animals, ...villageMobs].map((mob) => [mob.type, mob]),
)
