/** Enchantments, and the stations that give, join and remove them. */
import type { BlockFamily } from '../blocks/behaviour.ts'

export const enchantingBlocks: readonly BlockFamily[] = []
