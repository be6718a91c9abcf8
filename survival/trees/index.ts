import type { BlockFamily } from '../blocks/behaviour.ts'

export const treeBlocks: readonly BlockFamily[] = []
