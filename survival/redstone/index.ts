/** Redstone: power, its sources and parts, and pistons. Start at power.ts and waking.ts; time is in world/circuits.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'

export { isPowered, isQuasiPowered } from './power.ts'
export { wakeAfterWrite } from './waking.ts'

export const redstoneBlocks: readonly BlockFamily[] = []
