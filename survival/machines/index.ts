/** Hoppers, droppers and dispensers, and what comparators read. Start at hatches.ts. */
import { type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { dispensers } from './dispenser.ts'
import { CONTAINERS } from './hatches.ts'
import { hopper, rouseHoppers } from './hopper.ts'
import { readings } from './readings.ts'

export const machineBlocks: readonly BlockFamily[] = [
  hopper,
  defineBlocks(CONTAINERS, { dataChanged: rouseHoppers }),
  ...dispensers,
  ...readings,
]
