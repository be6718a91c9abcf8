/** Redstone: power, its sources and parts, and pistons. Start at power.ts and waking.ts; time is in world/circuits.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import { diodes } from './diodes.ts'
import { dust } from './dust.ts'
import { noteBlock } from './note-block.ts'
import { outputs } from './outputs.ts'
import { pistons } from './pistons/piston.ts'
import { sensors } from './sensors.ts'
import { switches } from './switches.ts'
import { torches } from './torch.ts'
import { tripwire } from './tripwire.ts'

export { isPowered, isQuasiPowered } from './power.ts'
export { sourceOf } from './sources.ts'
export { wakeAfterWrite } from './waking.ts'

export const redstoneBlocks: readonly BlockFamily[] = [
  dust,
  torches,
  noteBlock,
  ...diodes,
  ...switches,
  ...sensors,
  ...tripwire,
  ...outputs,
  ...pistons,
]
