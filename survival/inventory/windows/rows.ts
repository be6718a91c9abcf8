import { type Layout, STORAGE, STORAGE_BACKWARDS, storedSlot, times } from '../layout.ts'

/** A container of `size` plain slots, then the player's 36. */
export function rowsLayout(size: number): Layout {
  const stored = times(size, storedSlot)
  return { slots: [...stored, ...STORAGE], shiftTargets: (slot) => [slot < size ? STORAGE_BACKWARDS : stored] }
}
