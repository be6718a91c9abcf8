import { maxStackOf, sameKind, withCount } from '../../../world/index.ts'
import type { Draft } from '../draft.ts'
import { extract, insert, type WindowSlot } from '../layout.ts'

/** A plain click: picks up, puts down or exchanges. */
export function pick(draft: Draft, slot: WindowSlot, button: 'left' | 'right'): void {
  const { cursor } = draft
  const present = slot.get(draft)
  if (slot.locked?.(draft)) return
  if (!cursor) {
    if (present) draft.cursor = extract(draft, slot, button === 'left' ? present.count : Math.ceil(present.count / 2))
  } else if (present && !sameKind(present, cursor)) {
    if (cursor.count > slot.limit(cursor)) return
    slot.set(draft, cursor)
    draft.cursor = present
  } else if (slot.limit(cursor) > 0) {
    draft.cursor = insert(draft, slot, cursor, button === 'left' ? cursor.count : 1)
  } else {
    topUpCursor(draft, slot)
  }
}

/** A click outside the window. */
export function dropCursor(draft: Draft, button: 'left' | 'right'): void {
  const { cursor } = draft
  if (!cursor) return
  const count = button === 'left' ? cursor.count : 1
  draft.throw(withCount(cursor, count))
  draft.cursor = withCount(cursor, cursor.count - count)
}

/** A middle click, in creative mode only. */
export function clone(draft: Draft, slot: WindowSlot): void {
  const present = slot.get(draft)
  if (present && !draft.cursor && draft.player.gameMode === 'creative') {
    draft.cursor = withCount(present, maxStackOf(present))
  }
}

/** A double click: gathers the cursor's kind from `slots`, leaving full stacks for last. It never crafts. */
export function collect(draft: Draft, clicked: WindowSlot, slots: readonly WindowSlot[]): void {
  if (clicked.get(draft) && !clicked.locked?.(draft)) return
  const sources = slots.filter((slot) => !slot.isResult)
  for (const slot of sources) {
    const present = slot.get(draft)
    if (present && present.count !== maxStackOf(present)) topUpCursor(draft, slot)
  }
  for (const slot of sources) topUpCursor(draft, slot)
}

function topUpCursor(draft: Draft, slot: WindowSlot): void {
  const { cursor } = draft
  const present = slot.get(draft)
  if (!cursor || !present || !sameKind(present, cursor)) return
  const taken = extract(draft, slot, present.count, maxStackOf(cursor) - cursor.count)
  if (taken) draft.cursor = withCount(cursor, cursor.count + taken.count)
}
