import { customItemId } from '../../recipes/index.ts'
import type { ItemStack, Slot } from '../../world/index.ts'

/** The item that a stack counts as. Undefined for none, and for a custom item, whatever that is underneath. */
export const plainItemOf = (stack: Slot | undefined): string | undefined =>
  stack && customItemId(stack) === undefined ? stack.item : undefined

/** A custom item's own id, or else the item's. */
export const itemIdOf = (stack: ItemStack): string => customItemId(stack) ?? stack.item
