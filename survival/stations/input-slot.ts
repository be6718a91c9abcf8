import { type ItemStack, maxStackOf, withCount } from '../../world/index.ts'
import type { Draft } from '../inventory/draft.ts'
import { GRID_SLOT } from '../inventory/inventory.ts'
import { inventorySlot, type WindowSlot } from '../inventory/layout.ts'

/** An input of a station that holds nothing. It is one of the player's grid slots, so it is saved with them. */
export const inputSlot = (
  index: number,
  accepts: (kind: ItemStack) => boolean = () => true,
  most?: number,
): WindowSlot => ({
  ...inventorySlot(GRID_SLOT + index),
  limit: (kind) => (accepts(kind) ? (most ?? maxStackOf(kind)) : 0),
})

/** Uses up that many of what the slot holds. */
export function spend(draft: Draft, slot: WindowSlot, count = 1): void {
  const stack = slot.get(draft)
  if (stack) slot.set(draft, withCount(stack, stack.count - count))
}
