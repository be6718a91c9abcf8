import type { ItemFamily } from '../items/behaviour.ts'

export const fishingItems: readonly ItemFamily[] = []
