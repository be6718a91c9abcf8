import type { BlockFamily } from '../blocks/behaviour.ts'
import type { ItemFamily } from '../items/behaviour.ts'

export const farmingBlocks: readonly BlockFamily[] = []
export const farmingItems: readonly ItemFamily[] = []
