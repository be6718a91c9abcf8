import { animals } from './animals/index.ts'
import type { MobDefinition } from './definition.ts'
import { monsters } from './monsters/index.ts'
import { netherMobs } from './nether/index.ts'

/** Every simulated mob, by its entity type. */
export const MOBS: ReadonlyMap<string, MobDefinition> = new Map(
  [...monsters, ...netherMobs, ...animals].map((mob) => [mob.type, mob]),
)
