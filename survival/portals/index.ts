/** Portals: frames, the wait within one, and the far end. Where they lead is for the rules above. Start at blocks.ts. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import { endPortal, netherPortal } from './blocks.ts'

export { buildPortal, findPortal, footOf } from './exit.ts'

export const portalBlocks: readonly BlockFamily[] = [netherPortal, endPortal]
