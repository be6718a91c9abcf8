import type { Click } from '../../survival/ports.ts'
import { oneOf } from '../wire/reader.ts'
import type { WindowClick } from '../wire/serverbound.ts'

const MODES = ['pick', 'shift', 'swap', 'clone', 'throw', 'drag', 'collect'] as const
const BUTTONS = ['left', 'right', 'middle'] as const
const DRAG_STAGES = ['start', 'add', 'end'] as const
const OUTSIDE = -999
const OFFHAND_KEY = 40

/** Undefined for a click that does nothing in the game, such as one on the window's frame. */
export function clickOf({ mode, slot, mouseButton }: WindowClick): Click | undefined {
  const type = oneOf(MODES, mode)
  if (type === 'drag') {
    const stage = DRAG_STAGES[mouseButton & 3]
    const button = BUTTONS[mouseButton >> 2]
    return stage && button && (stage !== 'add' || slot >= 0) ? { type, stage, slot, button } : undefined
  }
  if (type === 'pick' || type === 'shift') {
    if (mouseButton !== 0 && mouseButton !== 1) return undefined
    const button = BUTTONS[mouseButton]
    if (slot === OUTSIDE) return { type: 'dropCursor', button }
    if (slot < 0) return undefined
    return type === 'pick' ? { type, slot, button } : { type, slot }
  }
  if (slot < 0) return undefined
  switch (type) {
    case 'swap':
      if (mouseButton === OFFHAND_KEY) return { type, slot, with: 'offhand' }
      return mouseButton >= 0 && mouseButton < 9 ? { type, slot, with: mouseButton } : undefined
    case 'clone':
      return { type, slot }
    case 'throw':
      return { type, slot, all: mouseButton !== 0 }
    case 'collect':
      return { type, slot, reverse: mouseButton !== 0 }
  }
}
