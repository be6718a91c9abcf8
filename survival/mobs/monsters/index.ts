import type { MobDefinition } from '../definition.ts'
import { zombie } from './zombie.ts'

export const monsters: readonly MobDefinition[] = [zombie]
