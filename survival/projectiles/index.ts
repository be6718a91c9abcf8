import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'

export const projectileItems: readonly ItemFamily[] = []
export const projectileLoaders: EntityLoaders = {}
