import { decodeCreativeStack } from '../../items/creative.ts'
import { isHeavy } from '../../items/stacks.ts'
import { decode } from '../../wire/codec.ts'
import { oneOf, ProtocolError } from '../../wire/reader.ts'
import { entriesOf } from '../../wire/registries.ts'
import { NOT_CHAT } from '../../wire/text.ts'
import { clickOf } from '../clicks.ts'
import type { Decoders } from './decoder.ts'

const MAX_CHANGED_SLOTS = 128
const MAX_ITEM_NAME = 50

const effectOf = (id: number | undefined) => (id === undefined ? null : oneOf(entriesOf('mob_effect'), id))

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

  // As in vanilla, forbidden characters are dropped, and a name that is still too long is passed over.
  name_item(reader, { windows }) {
    const name = decode('play/name_item', reader).name.split(NOT_CHAT).join('')
    return () => (windows.worked('anvil') && name.length <= MAX_ITEM_NAME ? { kind: 'renameItem', name } : undefined)
  },

  select_trade(reader, { windows }) {
    const { slot: index } = decode('play/select_trade', reader)
    return () => (windows.selectedTrade() && index >= 0 ? { kind: 'selectTrade', index } : undefined)
  },

  set_beacon_effect(reader, { windows }) {
    const packet = decode('play/set_beacon_effect', reader)
    const [primary, secondary] = [effectOf(packet.primary_effect), effectOf(packet.secondary_effect)]
    return () => (windows.worked('beacon') ? { kind: 'setBeacon', primary, secondary } : undefined)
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
