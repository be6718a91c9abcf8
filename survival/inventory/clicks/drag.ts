import { type ItemStack, maxStackOf, withCount } from '../../../world/index.ts'
import type { Click } from '../../ports.ts'
import type { Draft } from '../draft.ts'
import { insert, takes, type WindowSlot } from '../layout.ts'
import { pick } from './cursor.ts'

type DragClick = Extract<Click, { type: 'drag' }>

interface Stroke {
  readonly button: DragClick['button']
  readonly slots: Set<WindowSlot>
}

/** Spreading the cursor over slots. Nothing moves until the end, and a stage out of order cancels it all. */
export class Drag {
  private stroke: Stroke | undefined

  /** True if a drag was under way. */
  cancel(): boolean {
    const active = this.stroke !== undefined
    this.stroke = undefined
    return active
  }

  /** Only the button of the start counts. */
  step(draft: Draft, { stage, button }: DragClick, slot: WindowSlot | undefined): void {
    const { stroke } = this
    const { cursor } = draft
    this.stroke = undefined
    if (!cursor) return
    if (stage === 'start') {
      const allowed = button !== 'middle' || draft.player.gameMode === 'creative'
      if (allowed && !stroke) this.stroke = { button, slots: new Set() }
    } else if (stroke && stage === 'add') {
      const enough = stroke.button === 'middle' || cursor.count > stroke.slots.size
      if (slot && enough && takes(draft, slot, cursor)) stroke.slots.add(slot)
      this.stroke = stroke
    } else if (stroke) {
      spread(draft, cursor, stroke)
    }
  }
}

function spread(draft: Draft, cursor: ItemStack, { button, slots }: Stroke): void {
  if (slots.size === 1) {
    if (button !== 'middle') pick(draft, [...slots][0]!, button)
    return
  }
  if (button !== 'middle' && cursor.count < slots.size) return
  const share = { left: Math.floor(cursor.count / slots.size), right: 1, middle: maxStackOf(cursor) }[button]
  let left = cursor.count
  for (const slot of slots) left -= share - (insert(draft, slot, { ...cursor, count: share })?.count ?? 0)
  draft.cursor = withCount(cursor, left)
}
