import { game } from './facts/game.ts'
import { plainText } from './text.ts'

/** A stack as tests see it: `{ name, count, components, removed }`, or null. Components are only those that were sent. */
export function itemOf({ itemId, itemCount, components, removeComponents }) {
  if (itemCount === 0) return null
  return {
    name: game().items[itemId].name,
    count: itemCount,
    components: Object.fromEntries(components.map(({ type, data }) => [type, data])),
    removed: removeComponents.map(({ type }) => type),
  }
}

/** `{ item, count, name, lore }` in plain text, or null for an empty slot. */
export function tooltipOf(stack) {
  if (!stack) return null
  const { custom_name: given, item_name: own, lore = [] } = stack.components
  const name = plainText(given ?? own ?? game().itemsByName[stack.name].displayName)
  return { item: stack.name, count: stack.count, name, lore: lore.map(plainText) }
}

/** Fills in what a test leaves out of a stack. */
export const completeItem = (item) => (item ? { count: 1, components: {}, removed: [], ...item } : null)

export const withCount = (item, count) => (count > 0 ? { ...item, count } : null)

export const maxStackOf = (item) => item.components.max_stack_size ?? game().itemsByName[item.name].stackSize
