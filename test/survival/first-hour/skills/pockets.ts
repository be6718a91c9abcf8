/** The inventory, as the client is shown it. The last 36 slots of a window are the player's, the hotbar last. */
const OWN_WINDOW = { pockets: 9, hotbar: 36, end: 45 }
const POCKETS = 36
const FULL = 20
const EATING_TICKS = 32
const FOODS = /^(cooked_\w+|bread|apple)$/

/** `wanted` is an item's id, or a pattern for it. A custom item goes by its name instead. */
export function matches(stack, wanted) {
  const name = stack?.name ?? stack?.item
  return Boolean(name) && (typeof wanted === 'string' ? name === wanted : wanted.test(name))
}

const firstPocket = (who, slots) => (who.client.window ? slots.length - POCKETS : OWN_WINDOW.pockets)

/** The slot of the open window where the player carries an item; -1 for none. */
function slotOf(who, item) {
  const { slots } = who
  const from = firstPocket(who, slots)
  return slots.findLastIndex((stack, slot) => slot >= from && matches(stack, item))
}

export const has = (who, item) => slotOf(who, item) >= 0

export function count(who, item) {
  const { slots } = who
  return slots.slice(firstPocket(who, slots)).reduce((sum, stack) => sum + (matches(stack, item) ? stack.count : 0), 0)
}

const heldBy = (who) => who.slots[OWN_WINDOW.hotbar + who.heldSlot]

/** Takes an item in hand, by its number key or by swapping it into the hotbar. */
export async function wield(who, item) {
  if (matches(heldBy(who), item)) return
  const slot = slotOf(who, item)
  if (slot < 0) throw new Error(`The player has no ${item}`)
  await (slot >= OWN_WINDOW.hotbar ? who.selectSlot(slot - OWN_WINDOW.hotbar) : who.click(slot, 'swap'))
}

/** Takes in hand the first of these that the player has, or else anything that does not wear out. */
export async function wieldBest(who, ...tools) {
  const tool = tools.find((each) => has(who, each))
  if (tool) return wield(who, tool)
  const hotbar = who.slots.slice(OWN_WINDOW.hotbar, OWN_WINDOW.end)
  const isSpare = (stack) => !matches(stack, /(axe|_hoe|_sword)$/)
  if (!isSpare(heldBy(who))) await who.selectSlot(hotbar.findIndex(isSpare))
}

/** Shift-clicks every stack of that item out of the open container. */
export async function takeOut(who, item) {
  for (const [slot, stack] of who.slots.slice(0, -POCKETS).entries()) {
    if (matches(stack, item)) await who.click(slot, 'shift')
  }
}

/** Puts one item into a slot of the open window. */
export async function putOne(who, item, slot) {
  const from = slotOf(who, item)
  if (from < 0) throw new Error(`The player has no ${item}`)
  await who.click(from)
  await who.click(slot, 'right')
  if (who.client.cursor) await who.click(from)
}

export async function eatIfHungry(who) {
  const { food } = who
  if (food === FULL || !has(who, FOODS)) return
  await wield(who, FOODS)
  await who.holdUse(EATING_TICKS)
  if (who.food <= food) throw new Error('A meal did nothing')
}
