import { isDeepStrictEqual } from 'node:util'
import { completeItem, maxStackOf, withCount } from '../items.ts'
import { hashedStack } from './hashes.ts'

export const OUTSIDE = -999
const MODES = ['pickup', 'shift', 'swap', 'clone', 'throw', 'drag', 'collect']

const stacksWith = (a, b) => isDeepStrictEqual({ ...a, count: 0 }, { ...b, count: 0 })

/** Whether the slot takes and gives any item, unlike results, armour and fuel. */
function isPlain({ id, type, playerStart, size }, slot) {
  if (slot < 0 || slot >= size) return false
  if (id === 0) return slot > 0 && (slot < 5 || slot > 8)
  return slot >= playerStart || /^(generic_|hopper)/.test(type) || (type === 'crafting' && slot > 0)
}

/** The outcome of a left (0) or right (1) click on a plain slot or outside the window. */
function predictPickup(window, cursor, slot, button) {
  const left = button === 0
  if (slot === OUTSIDE) return { cursor: cursor && withCount(cursor, left ? 0 : cursor.count - 1) }
  const item = window.get(slot)
  if (!isPlain(window, slot) || (!item && !cursor)) return {}
  const outcome = (inSlot, held) => ({ slots: { [slot]: inSlot }, cursor: held })
  if (!cursor) {
    const taken = left ? item.count : Math.ceil(item.count / 2)
    return outcome(withCount(item, item.count - taken), withCount(item, taken))
  }
  if (item && !stacksWith(item, cursor)) return outcome(cursor, item)
  const present = item?.count ?? 0
  const moved = Math.min(left ? cursor.count : 1, maxStackOf(cursor) - present)
  return moved > 0 ? outcome(withCount(cursor, present + moved), withCount(cursor, cursor.count - moved)) : {}
}

/**
 * Sends a click and, like the game, shows its claim at once: the server must correct whatever it got wrong. Clicks
 * that are not predicted claim that nothing changed.
 */
export function sendClick(c, slot, { button = 0, mode = 'pickup', claim, stateId, windowId } = {}) {
  if (!MODES.includes(mode)) throw new Error(`${mode} is none of ${MODES.join(', ')}`)
  const window = c.activeWindow
  const predicted = mode === 'pickup' && button <= 1 ? predictPickup(window, c.cursor, slot, button) : {}
  const { slots = {}, cursor = c.cursor } = claim ?? predicted
  const changes = Object.entries(slots).map(([index, item]) => [Number(index), completeItem(item)])
  c.send('window_click', {
    windowId: windowId ?? window.id,
    stateId: stateId ?? window.stateId,
    slot,
    mouseButton: button,
    mode: MODES.indexOf(mode),
    changedSlots: changes.map(([location, item]) => ({ location, item: hashedStack(item, c) })),
    cursorItem: hashedStack(completeItem(cursor), c),
  })
  if ((windowId ?? window.id) !== window.id) return
  for (const [index, item] of changes) if (index >= 0 && index < window.size) window.set(index, item)
  c.cursor = completeItem(cursor)
}
