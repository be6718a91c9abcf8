/** The inventory, as the client is shown it. The last 36 slots of a window are the player's, the hotbar last. */
const OWN_WINDOW = { pockets: 9, hotbar: 36, end: 45 }
const POCKETS = 36
const FULL = 20
const EATING_TICKS = 32
const FOODS = /^(cooked_\w+|bread|apple)$/

const matches = (stack, item) =>
  Boolean(stack) && (typeof item === 'string' ? stack.item === item : item.test(stack.item))

/** The slot of the open window where the player carries an item, named or matched; -1 for none. */
function slotOf({ client: { slots, window } }, item) {
  const from = window ? slots.length - POCKETS : OWN_WINDOW.pockets
  return slots.findLastIndex((stack, slot) => slot >= from && matches(stack, item))
}

export const has = (who, item) => slotOf(who, item) >= 0

/** Takes an item in hand, by its number key or by swapping it into the hotbar. */
export function wield(who, item) {
  if (matches(who.held, item)) return
  const slot = slotOf(who, item)
  if (slot < 0) throw new Error(`The player has no ${item}`)
  if (slot >= OWN_WINDOW.hotbar) who.act({ kind: 'selectSlot', slot: slot - OWN_WINDOW.hotbar })
  else who.click({ type: 'swap', slot, with: who.client.status.heldSlot })
}

/** Takes in hand the first of these that the player has, or else anything that does not wear out. */
export function wieldBest(who, ...tools) {
  const tool = tools.find((each) => has(who, each))
  if (tool) return wield(who, tool)
  const hotbar = who.client.slots.slice(OWN_WINDOW.hotbar, OWN_WINDOW.end)
  const isSpare = (stack) => !matches(stack, /(axe|_hoe|_sword)$/)
  if (!isSpare(who.held)) who.act({ kind: 'selectSlot', slot: hotbar.findIndex(isSpare) })
}

/** Shift-clicks every stack of these items out of the open container. */
export function takeOut(who, ...items) {
  for (const [slot, stack] of who.client.slots.slice(0, -POCKETS).entries()) {
    if (items.some((item) => matches(stack, item))) who.click({ type: 'shift', slot })
  }
}

/** Puts one item into a slot of the open window. */
export function putOne(who, item, slot) {
  const from = slotOf(who, item)
  if (from < 0) throw new Error(`The player has no ${item}`)
  who.click(from)
  who.click({ type: 'pick', slot, button: 'right' })
  if (who.client.cursor) who.click(from)
}

export function eatIfHungry(who) {
  const { food } = who.client.status
  if (food === FULL || !has(who, FOODS)) return
  wield(who, FOODS)
  who.useItemFor(EATING_TICKS)
  if (who.client.status.food <= food) throw new Error('A meal did nothing')
}
