import { decodeCreativeStack } from '../../items/creative.ts'
import { isHeavy } from '../../items/stacks.ts'
import { decode } from '../../wire/codec.ts'
import { ProtocolError } from '../../wire/reader.ts'
import { clickOf } from '../clicks.ts'
import type { Decoders } from './decoder.ts'

const MAX_CHANGED_SLOTS = 128

export const INVENTORY: Decoders = {
  held_item_slot(reader, { status }) {
    const { slotId: slot } = decode('play/held_item_slot', reader)
    if (slot < 0 || slot > 8) throw new ProtocolError(`there is no hotbar slot ${slot}`)
    return () => {
      status.believed.heldSlot = slot
      return { kind: 'selectSlot', slot }
    }
  },

  window_click(reader, { windows }) {
    const packet = decode('play/window_click', reader)
    if (packet.changedSlots.length > MAX_CHANGED_SLOTS) throw new ProtocolError('a click changes too many slots')
    const click = clickOf(packet)
    return () => (windows.clicked(packet) && click ? { kind: 'click', click } : undefined)
  },

  enchant_item(reader, { windows }) {
    const { windowId, enchantment: button } = decode('play/enchant_item', reader)
    return () => (button >= 0 && windows.pressedButton(windowId) ? { kind: 'windowButton', button } : undefined)
  },

  close_window(reader, { windows }) {
    const { windowId } = decode('play/close_window', reader)
    return () => (windows.closedByClient(windowId) ? { kind: 'closeWindow' } : undefined)
  },

  set_creative_slot(reader, session) {
    const packet = decode('play/set_creative_slot', reader)
    const slot = Math.max(packet.slot, -1)
    if (slot === 0 || slot > 45) return undefined
    const offered = decodeCreativeStack(packet.item)
    return () => {
      const { windows, tags } = session
      const stack = offered.ok ? offered.stack && windows.echoes.restore(offered.stack, tags) : undefined
      // The client's copy of a heavy stack may be abridged.
      windows.changedByClient(slot, stack && isHeavy(stack) ? undefined : stack)
      if (stack === undefined)
        return { kind: 'unsupportedItem', component: offered.ok ? 'custom_data' : offered.component }
      return { kind: 'creativeSlot', slot, stack }
    }
  },
}
