import { GridIndex } from './crafting/grid-index.ts'
import { ring } from './crafting/layout.ts'
import { mirrored, type Shape } from './crafting/shape.ts'
import { keysOf, type Ingredient } from './types/ingredient.ts'
import { isCooking, isSmithing, type Recipe } from './types/recipe.ts'
import { slotsOf } from './types/smithing.ts'

export interface Shadowed {
  readonly recipe: Recipe
  readonly by: Recipe
}

type Cell = Ingredient | null

/** What a recipe takes. Only claims in the same `arena` compete. */
interface Claim extends Shape<Ingredient> {
  readonly recipe: Recipe
  readonly arena: string
  readonly order: 'fixed' | 'mirrored' | 'any'
}

function claimOf(recipe: Recipe): Claim | undefined {
  const row = (arena: string, cells: Cell[]): Claim => ({
    recipe,
    arena,
    order: 'fixed',
    width: cells.length,
    height: 1,
    cells,
  })
  const grid = (shape: Shape<Ingredient>, order: Claim['order']): Claim => ({ recipe, arena: 'grid', order, ...shape })
  if (recipe.type === 'crafting_shaped') return grid(recipe.shape, 'mirrored')
  if (recipe.type === 'crafting_imbue') return grid(ring(recipe.source, recipe.material), 'mirrored')
  if (recipe.type === 'crafting_shapeless') {
    const cells = recipe.ingredients
    return grid({ width: Math.min(3, cells.length), height: Math.ceil(cells.length / 3), cells }, 'any')
  }
  if (recipe.type === 'crafting_dye') return row(recipe.type, [recipe.target, recipe.dye])
  if (recipe.type === 'crafting_transmute') {
    return row(`${recipe.type} ${recipe.materialCount.min} ${recipe.materialCount.max}`, [
      recipe.input,
      recipe.material,
    ])
  }
  if (isCooking(recipe)) return row(recipe.type, [recipe.ingredient])
  return isSmithing(recipe) ? row('smithing', slotsOf(recipe)) : undefined
}

/**
 * The recipes for which one earlier recipe takes every input. A locked recipe hides nothing, and special recipes are
 * not compared. Each recipe is looked up once, by a sample of its inputs, among those not yet found hidden.
 */
export function shadowedAmong(ranked: Iterable<Recipe>): Shadowed[] {
  const arenas = new Map<string, GridIndex<Claim>>()
  const found: Shadowed[] = []
  for (const recipe of ranked) {
    const claim = claimOf(recipe)
    if (!claim || claim.cells.some((cell) => cell && keysOf(cell).length === 0)) continue
    const index = arenas.get(claim.arena) ?? new GridIndex<Claim>()
    arenas.set(claim.arena, index)
    const sample = { ...claim, cells: claim.cells.map((cell) => cell && keysOf(cell)[0]!) }
    const by = index.find(sample).find((rival) => hides(rival, claim))
    if (by) found.push({ recipe, by: by.recipe })
    else if (recipe.locked) continue
    else if (claim.order === 'any') index.addShapeless(filled(claim), claim)
    else index.addShaped(claim, claim)
  }
  return found
}

const filled = ({ cells }: Claim) => cells.filter((cell) => cell !== null)

function covers(wide: Cell, narrow: Cell): boolean {
  if (wide === narrow || !wide || !narrow) return wide === narrow
  const keys = new Set(keysOf(wide))
  return keysOf(narrow).every((key) => keys.has(key))
}

function hides(rival: Claim, claim: Claim): boolean {
  if (rival.order === 'any') return coversInAnyOrder(filled(rival), filled(claim))
  if (claim.order === 'any' && claim.cells.length > 1) return false
  // A transmutation gives way where it would change nothing.
  if (rival.recipe.type === 'crafting_transmute' && claim.cells[0]!.items.includes(rival.recipe.result.item))
    return false
  const lies = rival.order === 'mirrored' ? [rival, mirrored(rival)] : [rival]
  return lies.some(
    ({ cells }) => cells.length === claim.cells.length && cells.every((cell, i) => covers(cell, claim.cells[i]!)),
  )
}

/** Whether each narrow ingredient can be given a wide one of its own. The lists are equally long. */
function coversInAnyOrder(wide: readonly Ingredient[], narrow: readonly Ingredient[]): boolean {
  let taken = new Set([0])
  for (const ingredient of narrow) {
    const bits = wide.flatMap((each, index) => (covers(each, ingredient) ? 1 << index : []))
    taken = new Set([...taken].flatMap((mask) => bits.filter((bit) => !(mask & bit)).map((bit) => mask | bit)))
  }
  return taken.size > 0
}
