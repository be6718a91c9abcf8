import type { BlockFamily } from '../blocks/behaviour.ts'
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'

export const fireBlocks: readonly BlockFamily[] = []
export const fireItems: readonly ItemFamily[] = []
export const fireLoaders: EntityLoaders = {}
