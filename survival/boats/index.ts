/** Boats, and riding in them. */
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'

export const boatLoaders: EntityLoaders = {}
export const boatItems: readonly ItemFamily[] = []
