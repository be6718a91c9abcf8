import { accepts, type Ingredient } from '../../recipes/index.ts'
import { type ItemStack, maxStackOf } from '../../world/index.ts'

/** One kind of item, with all that the player has of it. The count may exceed a stack. */
export type Supply = ItemStack

/**
 * For each ingredient one supply that gives `sets` of it, or undefined if there is no way. Earlier supplies are
 * preferred, and a choice is moved aside when a later ingredient can use nothing else.
 */
export function choose(
  ingredients: readonly Ingredient[],
  supplies: readonly Supply[],
  sets: number,
): Supply[] | undefined {
  const usable = supplies.filter((supply) => supply.count >= sets && maxStackOf(supply) >= sets)
  const chosen: Supply[] = []
  const seat = (index: number, tried: Set<Supply>): boolean =>
    usable.some((supply) => {
      if (tried.has(supply) || !accepts(ingredients[index]!, supply)) return false
      tried.add(supply)
      const users = chosen.flatMap((taken, user) => (taken === supply ? user : []))
      const fits = (users.length + 1) * sets <= supply.count || users.some((user) => seat(user, tried))
      if (fits) chosen[index] = supply
      return fits
    })
  return ingredients.every((_, index) => seat(index, new Set())) ? chosen : undefined
}

/** The most sets that the supplies give, no more than one stack in each slot. */
export function mostSets(ingredients: readonly Ingredient[], supplies: readonly Supply[]): number {
  let [possible, impossible] = [0, 100]
  while (impossible - possible > 1) {
    const sets = (possible + impossible) >> 1
    if (choose(ingredients, supplies, sets)) possible = sets
    else impossible = sets
  }
  return possible
}
