import { stackOf, typeOf, type ItemStack, type Slot } from '../world/index.ts'
import { GridIndex } from './crafting/grid-index.ts'
import { trimmed } from './crafting/shape.ts'
import type { Resource } from './packs/contents.ts'
import type { Tags } from './tags.ts'
import { recipeSchema, type Recipe } from './types/recipe.ts'

/** One craft, which uses one item from every filled slot. */
export interface Crafted {
  readonly recipe: Recipe
  readonly result: ItemStack
  /** For each slot of the grid, what its used item leaves behind, such as a bucket. */
  readonly remainders: Slot[]
}

export class Recipes {
  /** Holds places in `ranked`. */
  private readonly grids = new GridIndex<number>()
  private readonly ranked: readonly Recipe[]

  /** `all` is by short id. Where several recipes fit one grid, the earliest in it wins. */
  constructor(readonly all: ReadonlyMap<string, Recipe>) {
    this.ranked = [...all.values()]
    for (const [rank, recipe] of this.ranked.entries()) {
      switch (recipe.type) {
        case 'crafting_shaped':
          this.grids.addShaped(recipe.shape, rank)
          break
        case 'crafting_shapeless':
          this.grids.addShapeless(recipe.ingredients, rank)
          break
      }
    }
  }

  /** What a grid makes. It is given row by row, at most 3 by 3, and is not changed. */
  craft(grid: readonly Slot[], width: number): Crafted | undefined {
    const shape = trimmed(
      grid.map((slot) => slot?.item ?? null),
      width,
    )
    const ranks = shape ? this.grids.find(shape) : []
    if (ranks.length === 0) return undefined
    const recipe = this.ranked[ranks.reduce((a, b) => Math.min(a, b))]!
    return { recipe, result: recipe.result, remainders: grid.map(remainderOf) }
  }
}

function remainderOf(slot: Slot): Slot {
  const remainder = slot && typeOf(slot).remainder
  return remainder ? stackOf(remainder) : null
}

/** Takes one list for each pack, in load order. A later pack's recipe replaces one with its id and outranks the rest. */
export function loadRecipes(packs: readonly (readonly Resource[])[], tags: Tags): Recipes {
  const schema = recipeSchema(tags)
  const loaded = packs.map((resources) =>
    resources.flatMap(({ id, file }): Recipe[] => {
      const body = file.parse(schema)
      return body ? [{ id, ...body }] : []
    }),
  )
  const all = new Map<string, Recipe>()
  for (const recipe of loaded.reverse().flat()) if (!all.has(recipe.id)) all.set(recipe.id, recipe)
  return new Recipes(all)
}
