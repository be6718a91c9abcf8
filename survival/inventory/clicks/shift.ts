import type { ItemStack, Slot } from '../../../world/index.ts'
import { itemIdOf } from '../../items/plain.ts'
import type { Draft } from '../draft.ts'
import { insert, takes, type WindowSlot } from '../layout.ts'

type Targets = readonly (readonly WindowSlot[])[]

/** Moves a slot's items for as long as any move and the slot still shows the same item, which repeats a craft. */
export function shift(draft: Draft, slot: WindowSlot, targetsOf: (stack: ItemStack) => Targets): void {
  if (slot.locked?.(draft)) return
  const first = slot.get(draft)
  for (let stack = first; first && stack && itemIdOf(stack) === itemIdOf(first); stack = slot.get(draft)) {
    const left = moveToFirst(draft, stack, targetsOf(stack))
    if (left === stack) return
    // A craft of which only a part fits is still made, and the rest is thrown.
    slot.set(draft, slot.isResult ? null : left)
    if (slot.isResult) draft.throw(left)
  }
}

/** Returns what is left, which is `stack` itself if nothing moved. */
function moveToFirst(draft: Draft, stack: ItemStack, targets: Targets): Slot {
  for (const group of targets) {
    const left = moveTo(draft, stack, group)
    if (left !== stack) return left
  }
  return stack
}

/** Tops up every matching stack, then uses one empty slot. */
function moveTo(draft: Draft, stack: ItemStack, group: readonly WindowSlot[]): Slot {
  let left: Slot = stack
  for (const slot of group) if (left && slot.get(draft)) left = insert(draft, slot, left)
  const empty = group.find((slot) => !slot.get(draft) && takes(draft, slot, stack))
  return left && empty ? insert(draft, empty, left) : left
}
