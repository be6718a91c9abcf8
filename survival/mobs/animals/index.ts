/** Cows, pigs, sheep and chickens. Start at animal.ts. */
import type { BlockFamily } from '../../blocks/behaviour.ts'
import type { ItemFamily } from '../../items/behaviour.ts'
import type { MobDefinition } from '../definition.ts'
import { chicken } from './chicken.ts'
import { cow } from './cow.ts'
import { fences, leadItem } from './leads/knot.ts'
import { pig } from './pig.ts'
import { sheep } from './sheep.ts'

export const animals: readonly MobDefinition[] = [cow, pig, sheep, chicken]
export const animalBlocks: readonly BlockFamily[] = [fences]
export const animalItems: readonly ItemFamily[] = [leadItem]
