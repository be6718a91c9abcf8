import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'

export const decorationItems: readonly ItemFamily[] = []
export const decorationLoaders: EntityLoaders = {}
