/** Brewing stands, cauldrons and beacons. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'

export const brewingBlocks: readonly BlockFamily[] = []
export const brewingLoaders: EntityLoaders = {}
export const brewingItems: readonly ItemFamily[] = []
