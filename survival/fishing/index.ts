import type { ItemFamily } from '../items/behaviour.ts'
import { fishingRod } from './rod.ts'

export const fishingItems: readonly ItemFamily[] = [fishingRod]
