/** Redstone: power, its sources and parts, and pistons. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { EntityLoaders } from '../entities/loaders.ts'

export const redstoneBlocks: readonly BlockFamily[] = []
export const redstoneLoaders: EntityLoaders = {}
