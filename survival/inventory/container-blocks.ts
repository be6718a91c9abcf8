import type { BlockFamily } from '../blocks/behaviour.ts'
import { barrel } from './blocks/barrel.ts'
import { chests } from './blocks/chest.ts'
import { craftingTable } from './blocks/crafting-table.ts'

/** The blocks that open a window. */
export const containerBlocks: readonly BlockFamily[] = [chests, barrel, craftingTable]
