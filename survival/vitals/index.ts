import type { BlockFamily } from '../blocks/behaviour.ts'
import type { ItemFamily } from '../items/behaviour.ts'

export const vitalsBlocks: readonly BlockFamily[] = []
export const vitalsItems: readonly ItemFamily[] = []
