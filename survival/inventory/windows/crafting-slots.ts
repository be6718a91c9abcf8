import { withCount } from '../../../world/index.ts'
import type { Draft, Holdings } from '../draft.ts'
import { GRID_SLOT } from '../inventory.ts'
import { inventorySlot, times, type WindowSlot } from '../layout.ts'

/** A square crafting grid and its result. The result is never stored: it is what the grid makes at that moment. */
export function craftingSlots(width: number): { result: WindowSlot; grid: WindowSlot[] } {
  const grid = times(width * width, (index) => inventorySlot(GRID_SLOT + index))
  function match(holdings: Holdings) {
    const { game, recipeBook } = holdings.player
    const stacks = grid.map((slot) => slot.get(holdings))
    return game.data.recipes.craft(stacks, width, {
      allowed: (recipe) => recipeBook.mayCraft(recipe),
      mapScale: (id) => game.maps.scaleOf(id),
    })
  }

  function useIngredients(draft: Draft): void {
    const { recipe, result, remainders } = match(draft)!
    draft.made(recipe.id, result.item)
    for (const [index, slot] of grid.entries()) {
      const ingredient = slot.get(draft)
      const left = ingredient && withCount(ingredient, ingredient.count - 1)
      const remainder = remainders[index] ?? null
      slot.set(draft, left ?? remainder)
      if (left && remainder) draft.give(remainder)
    }
  }

  const get = (holdings: Holdings) => match(holdings)?.result ?? null
  return { grid, result: { isResult: true, get, set: useIngredients, limit: () => 0 } }
}
