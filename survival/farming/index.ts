/** What grows, and the tools and bone meal that work on it. Start at growth.ts and crops.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { bamboo } from './bamboo.ts'
import { berries } from './berries.ts'
import { fedGround } from './bone-meal/ground.ts'
import { boneMeal } from './bone-meal/item.ts'
import { fedLichen } from './bone-meal/lichen.ts'
import { fedPlants } from './bone-meal/plants.ts'
import { fedWaterPlants } from './bone-meal/water.ts'
import { canes } from './cane.ts'
import { chorusFlower } from './chorus.ts'
import { composter } from './composter.ts'
import { crops } from './crops.ts'
import { farmland } from './farmland.ts'
import { spreadingBlocks } from './spreading.ts'
import { stems } from './stems.ts'
import { strands } from './strands.ts'
import { bottles } from './tools/bottles.ts'
import { pumpkin, shears } from './tools/shears.ts'
import { soilTools } from './tools/soil.ts'
import { surfaceTools } from './tools/surfaces.ts'
import { vine } from './vine.ts'

export const farmingBlocks: readonly BlockFamily[] = [
  farmland,
  ...crops,
  ...stems,
  ...berries,
  ...canes,
  bamboo,
  chorusFlower,
  ...strands,
  vine,
  ...spreadingBlocks,
  ...fedGround,
  ...fedPlants,
  ...fedWaterPlants,
  fedLichen,
  composter,
  pumpkin,
]

export const farmingItems: readonly ItemFamily[] = [boneMeal, ...soilTools, ...surfaceTools, shears, ...bottles]
