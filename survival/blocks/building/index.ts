/** How blocks are placed, what holds them up and how they fit their neighbours. Start at placing.ts and support.ts. */
import type { BlockFamily } from '../behaviour.ts'
import { aquaticBlocks } from './aquatic.ts'
import { beds } from './bed.ts'
import { bell } from './bell.ts'
import { campfires } from './campfire.ts'
import { chorus } from './chorus.ts'
import { displays } from './displays.ts'
import { doors } from './doors.ts'
import { dripstone } from './dripstone.ts'
import { fences } from './fences.ts'
import { flowerPots } from './flower-pot.ts'
import { groundBlocks } from './ground.ts'
import { heaps } from './heaps.ts'
import { idleBlocks } from './idle.ts'
import { lights } from './lights.ts'
import { mountedBlocks } from './mounted.ts'
import { orientedBlocks } from './oriented.ts'
import { plants } from './plants.ts'
import { rails } from './rails.ts'
import { scaffolding } from './scaffolding.ts'
import { signText } from './sign.ts'
import { slabs } from './slab.ts'
import { stairs } from './stairs.ts'
import { stalks } from './stalks.ts'
import { vines } from './vines.ts'
import { wiring } from './wiring.ts'

export const buildingBlocks: readonly BlockFamily[] = [
  ...orientedBlocks,
  ...mountedBlocks,
  ...groundBlocks,
  ...fences,
  ...doors,
  ...lights,
  ...displays,
  ...heaps,
  ...plants,
  ...stalks,
  ...vines,
  ...chorus,
  ...aquaticBlocks,
  ...wiring,
  ...idleBlocks,
  slabs,
  stairs,
  beds,
  bell,
  campfires,
  dripstone,
  scaffolding,
  rails,
  flowerPots,
  signText,
]
