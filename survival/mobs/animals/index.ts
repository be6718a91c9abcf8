import type { BlockFamily } from '../../blocks/behaviour.ts'
import type { EntityLoaders } from '../../entities/loaders.ts'
import type { ItemFamily } from '../../items/behaviour.ts'
import type { MobDefinition } from '../definition.ts'

export const animals: readonly MobDefinition[] = []
export const animalBlocks: readonly BlockFamily[] = []
export const animalItems: readonly ItemFamily[] = []
/** For entities that are not mobs. */
export const animalLoaders: EntityLoaders = {}
