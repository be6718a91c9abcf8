/** Saplings, trees and huge mushrooms. species.ts defines each tree from the shapes in the other files. */
import type { BlockFamily } from '../blocks/behaviour.ts'
import { hugeMushrooms } from './mushrooms.ts'
import { azaleas, mangroveLeaves, propagule, saplings } from './saplings.ts'

export const treeBlocks: readonly BlockFamily[] = [saplings, propagule, mangroveLeaves, azaleas, hugeMushrooms]
