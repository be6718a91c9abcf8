import { game } from './facts/game.ts'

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

/** Fills in what a test leaves out of a stack. */
export const completeItem = (item) => (item ? { count: 1, components: {}, removed: [], ...item } : null)

export const withCount = (item, count) => (count > 0 ? { ...item, count } : null)

export const maxStackOf = (item) => item.components.max_stack_size ?? game().itemsByName[item.name].stackSize
