import { accepts, type BookListing, customItemId, type Ingredient } from '../../recipes/index.ts'
import { type ItemStack, sameKind, withCount } from '../../world/index.ts'
import type { Draft } from '../inventory/draft.ts'
import { HOTBAR, type Layout, MAIN, type WindowSlot } from '../inventory/layout.ts'
import type { Player } from '../player/player.ts'
import { choose, mostSets, type Supply } from './choose.ts'
import { dressed } from './dress.ts'

type Grid = NonNullable<Layout['book']>

/** In the order in which the book draws on them. */
const POCKETS = [...HOTBAR, ...MAIN]

/** As in vanilla, the book never spends what is worn, enchanted or named. */
const isSpendable = (stack: ItemStack): boolean =>
  customItemId(stack) !== undefined ||
  !['damage', 'enchantments', 'custom_name'].some((name) => stack.components?.[name])

/** A click in the recipe book: lays one more set of ingredients, or all that there are, or else shows what is needed. */
export function placeRecipe(player: Player, index: number, all: boolean): void {
  const { game, recipeBook, screen } = player
  const listing = game.data.recipes.book[index]
  if (!listing || !recipeBook.isShown() || !recipeBook.knows(listing.recipeId)) return
  screen.rearrange((draft, { book: grid }) => {
    const slots = grid && slotsFor(listing, grid)
    if (!slots || !hasRoomToClear(draft, grid)) return
    if (!lay(draft, grid, slots, listing.requirements, all))
      draft.afterCommit(() => player.client.showGhostRecipe(dressed(listing, player)))
  })
}

/** The slot for each of the listing's requirements, or undefined if it is not a recipe for this grid. */
function slotsFor({ display, category }: BookListing, { kind, width, slots }: Grid): WindowSlot[] | undefined {
  if (!category.startsWith(kind)) return undefined
  if (display.type === 'furnace') return [...slots]
  if (display.type === 'shapeless') {
    return display.ingredients.length <= slots.length ? slots.slice(0, display.ingredients.length) : undefined
  }
  if (display.type !== 'shaped' || display.width > width || display.height > width) return undefined
  // A shape that is one slot thick goes in the middle of a table, where the client draws its ghost.
  const [left, top] = [display.width, display.height].map((side) => (side * 2 < width ? 1 : 0)) as [number, number]
  return display.ingredients.flatMap(({ type }, cell) =>
    type === 'empty' ? [] : slots[(top + Math.floor(cell / display.width)) * width + left + (cell % display.width)]!,
  )
}

function hasRoomToClear(draft: Draft, { slots }: Grid): boolean {
  const trial = draft.inventory.copy()
  return slots.every((slot) => {
    const stack = slot.get(draft)
    return !stack || !trial.add(stack)
  })
}

function suppliesIn(draft: Draft, slots: readonly WindowSlot[]): Supply[] {
  const supplies: Supply[] = []
  for (const stack of slots.map((slot) => slot.get(draft))) {
    if (!stack || !isSpendable(stack)) continue
    const index = supplies.findIndex((supply) => sameKind(supply, stack))
    if (index < 0) supplies.push(stack)
    else supplies[index] = { ...stack, count: supplies[index]!.count + stack.count }
  }
  return supplies
}

/** False, with the grid cleared, if the player lacks the ingredients. */
function lay(
  draft: Draft,
  grid: Grid,
  slots: readonly WindowSlot[],
  needs: readonly Ingredient[] | undefined,
  all: boolean,
): boolean {
  const supplies = suppliesIn(draft, [...grid.slots, ...POCKETS])
  const most = needs ? mostSets(needs, supplies) : 0
  const laid = needs ? setsLaid(draft, grid, slots, needs) : 0
  if (laid > 0 && laid >= most) return true

  const loose = grid.slots.flatMap((slot) => slot.get(draft) ?? [])
  for (const slot of grid.slots) slot.set(draft, null)
  const sets = all ? most : Math.min(most, laid + 1)
  const chosen = needs && sets > 0 ? choose(needs, supplies, sets) : undefined
  chosen?.forEach((supply, index) => {
    take(draft, loose, supply, sets)
    slots[index]!.set(draft, withCount(supply, sets))
  })
  for (const stack of loose) if (stack.count > 0) draft.give(stack)
  return chosen !== undefined
}

/** How many sets of this recipe the grid holds already. */
function setsLaid(draft: Draft, grid: Grid, slots: readonly WindowSlot[], needs: readonly Ingredient[]): number {
  if (grid.slots.some((slot) => slot.get(draft) && !slots.includes(slot))) return 0
  const counts = slots.map((slot, index) => {
    const stack = slot.get(draft)
    return stack && accepts(needs[index]!, stack) ? stack.count : 0
  })
  return Math.min(...counts)
}

/** Takes items of one kind, first from those that were in the grid, which may be left with a count of 0. */
function take(draft: Draft, loose: ItemStack[], kind: ItemStack, count: number): void {
  let wanted = count
  const draw = (stack: ItemStack): number => {
    const taken = sameKind(stack, kind) ? Math.min(wanted, stack.count) : 0
    wanted -= taken
    return stack.count - taken
  }
  loose.forEach((stack, index) => (loose[index] = { ...stack, count: draw(stack) }))
  for (const slot of POCKETS) {
    const stack = slot.get(draft)
    if (stack && wanted > 0) slot.set(draft, withCount(stack, draw(stack)))
  }
}
