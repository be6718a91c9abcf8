import type { Crafted, Recipes } from '../../../recipes/index.ts'
import { sameKind, withCount, type Slot } from '../../../world/index.ts'
import type { Draft, Holdings } from '../draft.ts'
import { GRID_SLOT } from '../inventory.ts'
import { inventorySlot, times, type WindowSlot } from '../layout.ts'

/** What a grid made, and everything that this depended on. */
interface Match {
  readonly recipes: Recipes
  readonly stacks: readonly Slot[]
  /** One for each question that matching put to the game: whether the answer is still the same. */
  readonly answers: readonly (() => boolean)[]
  readonly crafted: Crafted | undefined
}

/** All that a recipe can tell of a stack's count is whether it is 1. */
const alike = (a: Slot, b: Slot) => (a && b ? sameKind(a, b) && (a.count === 1) === (b.count === 1) : a === b)

function matchAnew({ game, recipeBook }: Holdings['player'], stacks: readonly Slot[], width: number): Match {
  const { recipes } = game.data
  const answers: (() => boolean)[] = []
  function noted<T>(ask: () => T): T {
    const answer = ask()
    answers.push(() => ask() === answer)
    return answer
  }
  const crafted = recipes.craft(stacks, width, {
    allowed: (recipe) => noted(() => recipeBook.mayCraft(recipe)),
    mapScale: (id) => noted(() => game.maps.scaleOf(id)),
  })
  return { recipes, stacks, answers, crafted }
}

/** A square crafting grid and its result. The result is in no inventory: it is what the grid makes at that moment. */
export function craftingSlots(width: number): { result: WindowSlot; grid: WindowSlot[] } {
  const grid = times(width * width, (index) => inventorySlot(GRID_SLOT + index))
  const lastMatches = new WeakMap<Holdings['player'], Match>()
  function match(holdings: Holdings): Crafted | undefined {
    const { player } = holdings
    const stacks = grid.map((slot) => slot.get(holdings))
    const last = lastMatches.get(player)
    const holds =
      last?.recipes === player.game.data.recipes &&
      last.stacks.every((stack, index) => alike(stack, stacks[index] ?? null)) &&
      last.answers.every((isSame) => isSame())
    if (holds) return last.crafted
    const found = matchAnew(player, stacks, width)
    lastMatches.set(player, found)
    return found.crafted
  }

  function useIngredients(draft: Draft): void {
    const { recipe, result, remainders } = match(draft)!
    draft.made(recipe.id, result)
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
