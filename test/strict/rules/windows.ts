import { HOTBAR, INVENTORY_SIZE, MENU_VALUES, menuLayout, OFF_HAND } from '../facts/menus.ts'
import { itemOf } from '../items.ts'
import { plainText } from '../text.ts'
import { check, checkRange } from '../violation.ts'
import { entryName } from './references.ts'

/** A menu's own slots, with the player's 36 items showing through from the inventory. */
class Window {
  stateId = 0
  #inventory
  #own

  constructor(id, type, title, inventory) {
    const layout = id === 0 ? { size: INVENTORY_SIZE, playerStart: 9 } : menuLayout(type)
    Object.assign(this, { id, type, title, ...layout })
    this.values = Array(MENU_VALUES[type] ?? 0).fill(0)
    this.#inventory = inventory
    this.#own = id === 0 ? inventory : Array(this.size).fill(null)
  }

  #locate(slot) {
    const offset = slot - this.playerStart
    return offset >= 0 && offset < 36 ? [this.#inventory, 9 + offset] : [this.#own, slot]
  }

  get slots() {
    return Array.from({ length: this.size }, (_, slot) => this.get(slot))
  }

  get(slot) {
    const [items, index] = this.#locate(slot)
    return items[index]
  }

  set(slot, item) {
    const [items, index] = this.#locate(slot)
    items[index] = item
  }
}

/** Undefined for a window that the client has just closed, which the server cannot know yet. */
export function addressed(s, windowId) {
  if (windowId === 0) return s.inventoryWindow
  if (windowId === s.window?.id) return s.window
  check(s.justClosed.has(windowId), 'window-id', `window ${windowId} is not open (open: ${s.window?.id ?? 'none'})`)
}

function close(s) {
  s.window = undefined
  s.cursor = null
}

/** set_player_inventory counts the hotbar first, then the rest, then armour from the feet up, then the off hand. */
const windowSlotOf = (slot) => (slot < 9 ? HOTBAR + slot : slot < 36 ? slot : slot < 40 ? 44 - slot : OFF_HAND)

export const windows = {
  rules: {
    'window-id': 'an update for a window that is not open, or a window opened with id 0',
    'window-size': 'contents or a slot number that do not fit the window',
    'window-value': 'a value that the window does not have',
    'window-empty': 'a window whose contents never come',
  },
  state: () => ({ justClosed: new Set() }),
  enter(s) {
    if (s.window) windows.sent.close_window(s, { windowId: s.window.id })
    close(s)
    s.inventory = Array(INVENTORY_SIZE).fill(null)
    s.inventoryWindow = new Window(0, 'inventory', '', s.inventory)
    s.selectedSlot = 0
  },
  sent: {
    close_window(s, { windowId }) {
      if (windowId !== (s.window?.id ?? 0)) return
      close(s)
      s.justClosed.add(windowId)
      s.afterRoundTrip(() => s.justClosed.delete(windowId))
    },
    enchant_item(s, { windowId, enchantment: button }) {
      if (windowId !== s.window?.id || s.window.type !== 'stonecutter') return
      s.window.values[0] = button
      s.window.set(1, null)
    },
    held_item_slot(s, { slotId }) {
      if (slotId >= 0 && slotId < 9) s.selectedSlot = slotId
    },
  },
  play: {
    open_window(s, { windowId, inventoryType, windowTitle }) {
      check(windowId > 0, 'window-id', `a window opened with id ${windowId}`)
      const window = new Window(windowId, entryName(s, 'menu', inventoryType), plainText(windowTitle), s.inventory)
      Object.assign(s, { window, cursor: null })
      s.afterRoundTrip(() => check(s.window !== window || window.filled, 'window-empty', `${window.type} ${windowId}`))
    },
    close_window: close,
    window_items(s, { windowId, stateId, items, carriedItem }) {
      const window = addressed(s, windowId)
      if (!window) return
      check(items.length === window.size, 'window-size', `${items.length} slots for ${window.type}, not ${window.size}`)
      items.forEach((item, slot) => window.set(slot, itemOf(item)))
      Object.assign(window, { stateId, filled: true })
      if (window === s.activeWindow) s.cursor = itemOf(carriedItem)
    },
    set_slot(s, { windowId, stateId, slot, item }) {
      const window = addressed(s, windowId)
      if (!window) return
      check(slot >= 0 && slot < window.size, 'window-size', `${window.type} has no slot ${slot}`)
      window.set(slot, itemOf(item))
      window.stateId = stateId
    },
    craft_progress_bar(s, { windowId, property, value }) {
      const window = addressed(s, windowId)
      if (!window) return
      check(property in window.values, 'window-value', `${window.type} has no value ${property}`)
      window.values[property] = value
    },
    set_cursor_item(s, { contents }) {
      s.cursor = itemOf(contents)
    },
    set_player_inventory(s, { slotId, contents }) {
      check(slotId >= 0 && slotId <= 40, 'window-size', `the inventory has no slot ${slotId}`)
      s.inventory[windowSlotOf(slotId)] = itemOf(contents)
    },
    held_item_slot(s, { slot }) {
      checkRange(slot, 0, 8, 'the held slot')
      s.selectedSlot = slot
    },
  },
}
