/** Nether portals. */
import type { BlockFamily } from '../blocks/behaviour.ts'

export const portalBlocks: readonly BlockFamily[] = []
