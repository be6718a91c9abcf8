import type { MobDefinition } from '../definition.ts'
import { creeper } from './creeper.ts'
import { enderman } from './enderman.ts'
import { shulker } from './shulker.ts'
import { skeleton } from './skeleton.ts'
import { slime } from './slime.ts'
import { spider } from './spider.ts'
import { witch } from './witch.ts'
import { zombie } from './zombie.ts'

export const monsters: readonly MobDefinition[] = [zombie, skeleton, creeper, spider, enderman, witch, slime, shulker]
