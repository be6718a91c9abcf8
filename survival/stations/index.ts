/** The blocks where recipes other than crafting are made. Start at furnace.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import { campfire } from './campfire.ts'
import { cartographyTable } from './cartography-table.ts'
import { furnaces } from './furnace.ts'
import { loom } from './loom.ts'
import { smithingTable } from './smithing-table.ts'
import { stonecutter } from './stonecutter.ts'

export const stationBlocks: readonly BlockFamily[] = [
  furnaces,
  campfire,
  stonecutter,
  smithingTable,
  loom,
  cartographyTable,
]
