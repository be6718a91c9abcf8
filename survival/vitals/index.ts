/** A player's health and hunger, and the blocks and items that bear on them. Start at life.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { cake, candleCakes } from './cake.ts'
import { consumables } from './eating.ts'
import { cactusSpines, magmaHeat, witherRose } from './hazards.ts'
import { shield } from './shield.ts'

export const vitalsBlocks: readonly BlockFamily[] = [cactusSpines, magmaHeat, witherRose, cake, candleCakes]
export const vitalsItems: readonly ItemFamily[] = [consumables, shield]
