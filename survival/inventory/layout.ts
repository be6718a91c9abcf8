import { type ItemStack, maxStackOf, sameKind, type Slot, withCount } from '../../world/index.ts'
import type { BookKind } from '../ports.ts'
import type { Draft, Holdings } from './draft.ts'
import { HOTBAR_SLOTS, STORAGE_SLOTS } from './inventory.ts'

/** One slot of a window: where its items are, and its rules. */
export interface WindowSlot {
  get(holdings: Holdings): Slot
  set(draft: Draft, stack: Slot): void
  /** How many of that kind a player may fill it to; 0 if it does not accept them. */
  limit(kind: ItemStack): number
  /** Whether nothing can be taken out or put in. */
  locked?(holdings: Holdings): boolean
  /** Shows something yet to be made, which is taken whole or not at all. Setting it empty uses the ingredients. */
  readonly isResult?: boolean
}

/** A kind of window: its slots in the game's order, and where a shift-click sends their items. */
export interface Layout {
  readonly slots: readonly WindowSlot[]
  /** Which recipe book the window shows, and where that puts ingredients: rows of `width` slots. */
  readonly book?: { readonly kind: BookKind; readonly width: number; readonly slots: readonly WindowSlot[] }
  /** Groups of slots, each in the order in which it fills. The first group that takes anything is the only one used. */
  shiftTargets(slot: number, stack: ItemStack, holdings: Holdings): readonly (readonly WindowSlot[])[]
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))

export const inventorySlot = (slot: number): WindowSlot => ({
  get: ({ inventory }) => inventory.get(slot),
  set: ({ inventory }, stack) => inventory.set(slot, stack),
  limit: maxStackOf,
  locked: ({ inventory }) => inventory.lent.has(slot),
})

/** A slot of the window's container. */
export const storedSlot = (slot: number): WindowSlot => ({
  get: ({ stored }) => stored[slot] ?? null,
  set: ({ stored }, stack) => void (stored[slot] = stack),
  limit: maxStackOf,
})

export const HOTBAR = times(HOTBAR_SLOTS, inventorySlot)
export const MAIN = times(STORAGE_SLOTS - HOTBAR_SLOTS, (index) => inventorySlot(HOTBAR_SLOTS + index))
/** The 36 slots at the bottom of every window. */
export const STORAGE = [...MAIN, ...HOTBAR]
export const STORAGE_BACKWARDS = [...STORAGE].reverse()

/** The hotbar for a slot of the main inventory, and the other way round. `index` counts through `STORAGE`. */
export const otherPartOf = (index: number): WindowSlot[] => (index < MAIN.length ? HOTBAR : MAIN)

/** Whether the slot is open to that kind, full or not. */
export function takes(draft: Draft, slot: WindowSlot, kind: ItemStack): boolean {
  const present = slot.get(draft)
  return slot.limit(kind) > 0 && !slot.locked?.(draft) && (!present || sameKind(present, kind))
}

/** Puts up to `most` of a stack into a slot that is empty or holds its kind. Returns the rest of the stack. */
export function insert(draft: Draft, slot: WindowSlot, stack: ItemStack, most = stack.count): Slot {
  if (!takes(draft, slot, stack)) return stack
  const count = slot.get(draft)?.count ?? 0
  const moved = Math.min(most, stack.count, slot.limit(stack) - count)
  if (moved <= 0) return stack
  slot.set(draft, withCount(stack, count + moved))
  return withCount(stack, stack.count - moved)
}

/** Takes `wanted` items out of a slot, but no more than there is `room` for. */
export function extract(draft: Draft, slot: WindowSlot, wanted: number, room = Infinity): Slot {
  const present = slot.get(draft)
  if (!present || slot.locked?.(draft) || (slot.isResult && present.count > room)) return null
  const taken = slot.isResult ? present : withCount(present, Math.min(wanted, room, present.count))
  if (taken) slot.set(draft, withCount(present, present.count - taken.count))
  return taken
}
