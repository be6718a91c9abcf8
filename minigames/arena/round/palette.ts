import { blockEntityTypeOf, blockOfItem } from '../../../data/index.ts'
import type { ItemStack } from '../../../world/index.ts'

/** Items that place a block, but do something else as well or cannot be seen. */
const UNFIT = /^(barrier|light|structure_void|.*_bucket|.*_anvil|anvil|dragon_egg)$/

/** What a builder may take from the creative inventory: plain blocks that hold no data, and so no text and no items. */
export function isInPalette({ item, components }: ItemStack): boolean {
  const block = blockOfItem(item)
  return block !== undefined && !components && !blockEntityTypeOf(block) && !UNFIT.test(item)
}
