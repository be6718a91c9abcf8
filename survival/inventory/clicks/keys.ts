import { withCount } from '../../../world/index.ts'
import { itemIdOf } from '../../items/plain.ts'
import type { Draft } from '../draft.ts'
import { HOTBAR_SLOTS, WORN_SLOTS } from '../inventory.ts'
import { extract, type WindowSlot } from '../layout.ts'

/** A number key or the off-hand key over a slot. */
export function swap(draft: Draft, slot: WindowSlot, key: number | 'offhand'): void {
  if (key !== 'offhand' && !(Number.isInteger(key) && key >= 0 && key < HOTBAR_SLOTS)) return
  const other = key === 'offhand' ? WORN_SLOTS.offhand : key
  if (slot.locked?.(draft) || draft.inventory.lent.has(other)) return
  const offered = draft.inventory.get(other)
  const present = slot.get(draft)
  if (!offered) {
    if (!present) return
    // The hotbar slot fills first, so that a craft's remainders cannot land in it.
    draft.inventory.set(other, present)
    slot.set(draft, null)
    return
  }
  const limit = slot.limit(offered)
  if (offered.count <= limit) {
    draft.inventory.set(other, present)
    slot.set(draft, offered)
  } else if (limit > 0 && offered !== present) {
    draft.inventory.set(other, withCount(offered, offered.count - limit))
    slot.set(draft, withCount(offered, limit))
    if (present) draft.give(present)
  }
}

/** The drop key over a slot. Throwing all of a result crafts for as long as the grid makes the same item. */
export function throwFrom(draft: Draft, slot: WindowSlot, all: boolean): void {
  if (draft.cursor) return
  for (;;) {
    const taken = extract(draft, slot, all ? Infinity : 1)
    draft.throw(taken)
    const next = all && taken && slot.get(draft)
    if (!next || itemIdOf(next) !== itemIdOf(taken)) return
  }
}
