import { maxStackOf, stackOf, typeOf, type ItemStack, type Slot } from '../../world/index.ts'
import { copyBanner, decorateShield } from '../types/banners.ts'
import { cloneBook } from '../types/book-cloning.ts'
import { dye } from '../types/dye.ts'
import { fadeStar, mixStar, packRocket } from '../types/fireworks.ts'
import { imbue } from '../types/imbue.ts'
import { keyOf } from '../types/ingredient.ts'
import { extendMap } from '../types/map-extending.ts'
import { decoratePot, potShape } from '../types/pot.ts'
import type { CraftingRecipe, Recipe } from '../types/recipe.ts'
import { repair } from '../types/repair.ts'
import { transmute } from '../types/transmute.ts'
import { GridIndex } from './grid-index.ts'
import { ring, type Laid, type Made } from './layout.ts'
import { trimmed } from './shape.ts'

/** What the game knows and the recipes do not. */
export interface CraftContext {
  /** A recipe that is not allowed gives way to the next that fits. Without this all are allowed, even locked ones. */
  allowed?(recipe: Recipe): boolean
  /** From 0 to 4. Undefined for a map that cannot be extended; without this none can. */
  mapScale?(mapId: number): number | undefined
}

/** One craft, which uses one item from every filled slot. */
export interface Crafted {
  readonly recipe: CraftingRecipe
  readonly result: ItemStack
  /** For each slot of the grid, what its used item leaves behind: a bucket, or the banner or book that was copied. */
  readonly remainders: Slot[]
}

/** The recipes of a crafting grid. Where several fit, the one added first wins. */
export class Crafting {
  private readonly ranked: CraftingRecipe[] = []
  /** Both hold places in `ranked`. */
  private readonly index = new GridIndex<number>()
  private readonly repairs: number[] = []

  add(recipe: CraftingRecipe): void {
    const { index } = this
    const rank = this.ranked.push(recipe) - 1
    switch (recipe.type) {
      case 'crafting_shaped':
        return index.addShaped(recipe.shape, rank)
      case 'crafting_shapeless':
        return index.addShapeless(recipe.ingredients, rank)
      case 'crafting_transmute':
        return index.addPair(recipe.input, recipe.material, rank)
      case 'crafting_dye':
      case 'crafting_special_firework_star_fade':
        return index.addPair(recipe.target, recipe.dye, rank)
      case 'crafting_imbue':
        return index.addShaped(ring(recipe.source, recipe.material), rank)
      case 'crafting_decorated_pot':
        return index.addShaped(potShape(recipe), rank)
      case 'crafting_special_bannerduplicate':
        return index.addShapeless([recipe.banner, recipe.banner], rank)
      case 'crafting_special_shielddecoration':
        return index.addShapeless([recipe.banner, recipe.target], rank)
      case 'crafting_special_bookcloning':
        return index.addPair(recipe.source, recipe.material, rank)
      case 'crafting_special_firework_rocket':
        return index.addPair(recipe.shell, recipe.fuel, rank)
      case 'crafting_special_firework_star':
        return index.addPair(recipe.fuel, recipe.dye, rank)
      case 'crafting_special_mapextending':
        return index.addShaped(ring(recipe.map, recipe.material), rank)
      case 'crafting_special_repairitem':
        this.repairs.push(rank)
    }
  }

  craft(grid: readonly Slot[], width: number, context: CraftContext): Crafted | undefined {
    const shape = trimmed(grid, width)
    if (!shape) return undefined
    const laid = { ...shape, stacks: shape.cells.filter((cell) => cell !== null) }
    const ranks = this.index.find({ ...shape, cells: shape.cells.map((cell) => cell && keyOf(cell)) })
    const [first, second, third] = laid.stacks
    const twins = !third && first?.item === second?.item
    for (const rank of (twins ? ranks.concat(this.repairs) : ranks).sort((a, b) => a - b)) {
      const recipe = this.ranked[rank]!
      const made = make(recipe, laid, context)
      if (!made || made.result.count > maxStackOf(made.result) || context.allowed?.(recipe) === false) continue
      const remainders = grid.map((slot) => slot && (slot === made.stays ? { ...slot, count: 1 } : remainderOf(slot)))
      return { recipe, result: made.result, remainders }
    }
    return undefined
  }
}

function remainderOf(stack: ItemStack): Slot {
  const { remainder } = typeOf(stack)
  return remainder ? stackOf(remainder) : null
}

/** For a grid in which the index found the recipe. */
function make(recipe: CraftingRecipe, laid: Laid, context: CraftContext): Made | undefined {
  switch (recipe.type) {
    case 'crafting_shaped':
    case 'crafting_shapeless':
      return { result: recipe.result }
    case 'crafting_transmute':
      return transmute(recipe, laid)
    case 'crafting_dye':
      return dye(recipe, laid)
    case 'crafting_imbue':
      return imbue(recipe, laid)
    case 'crafting_decorated_pot':
      return decoratePot(recipe, laid)
    case 'crafting_special_bannerduplicate':
      return copyBanner(recipe, laid)
    case 'crafting_special_shielddecoration':
      return decorateShield(recipe, laid)
    case 'crafting_special_bookcloning':
      return cloneBook(recipe, laid)
    case 'crafting_special_firework_rocket':
      return packRocket(recipe, laid)
    case 'crafting_special_firework_star':
      return mixStar(recipe, laid)
    case 'crafting_special_firework_star_fade':
      return fadeStar(recipe, laid)
    case 'crafting_special_mapextending':
      return extendMap(recipe, laid, (id) => context.mapScale?.(id))
    case 'crafting_special_repairitem':
      return repair(recipe, laid)
  }
}
