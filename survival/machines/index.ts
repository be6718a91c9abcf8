/** Hoppers, droppers and dispensers. */
import type { BlockFamily } from '../blocks/behaviour.ts'

export const machineBlocks: readonly BlockFamily[] = []
