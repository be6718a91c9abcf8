import { maxStackOf, type ItemStack, type Slot } from '../world/index.ts'
import { listingsFor, type BookListing } from './book/listings.ts'
import { Crafting, type CraftContext, type Crafted } from './crafting/crafting.ts'
import { append, GridIndex } from './crafting/grid-index.ts'
import { shadowedAmong, type Shadowed } from './shadowing.ts'
import type { CookingType } from './types/cooking.ts'
import { keyOf, keysOf, type Ingredient } from './types/ingredient.ts'
import {
  isCooking,
  isCrafting,
  isSmithing,
  type CookingRecipe,
  type Recipe,
  type SmithingRecipe,
  type StonecuttingRecipe,
} from './types/recipe.ts'
import { forge, slotsOf } from './types/smithing.ts'

const COOKING_INPUTS = {
  smelting: 'furnace_input',
  blasting: 'blast_furnace_input',
  smoking: 'smoker_input',
  campfire_cooking: 'campfire_input',
} as const
const SMITHING_INPUTS = ['smithing_template', 'smithing_base', 'smithing_addition'] as const

/** A station's slot, by the name of the set of items that clients are told it takes. */
export type InputSlot = (typeof COOKING_INPUTS)[CookingType] | (typeof SMITHING_INPUTS)[number]

/** One use of a smithing table, which takes one item from every filled slot. */
export interface Smithed {
  readonly recipe: SmithingRecipe
  readonly result: ItemStack
}

export class Recipes {
  /** In the order that clients are sent, which is the game's: by the id's path, then its namespace. */
  readonly stonecutting: readonly StonecuttingRecipe[]
  /** The items that each slot takes, for clients. The server asks `takes`, which tells custom items apart. */
  readonly inputs: ReadonlyMap<InputSlot, ReadonlySet<string>>

  private readonly crafting = new Crafting()
  /** By slot and `keyOf` the stack, with a space between. */
  private readonly bySlot = new Map<string, Recipe[]>()
  private readonly cutsByItem = new Map<string, StonecuttingRecipe[]>()
  private readonly smithing = new GridIndex<{ recipe: SmithingRecipe; rank: number }>()
  private listings?: { all: BookListing[]; byRecipe: Map<string, BookListing[]> }

  /** `all` is by short id. Where several recipes fit the same input, the earliest in it wins. */
  constructor(readonly all: ReadonlyMap<string, Recipe>) {
    const inputs = new Map(
      [...Object.values(COOKING_INPUTS), ...SMITHING_INPUTS].map((slot) => [slot, new Set<string>()]),
    )
    const file = (slot: InputSlot, ingredient: Ingredient, recipe: Recipe) => {
      for (const item of ingredient.items) inputs.get(slot)!.add(item)
      for (const key of keysOf(ingredient)) append(this.bySlot, `${slot} ${key}`, recipe)
    }
    const stonecutting: StonecuttingRecipe[] = []
    for (const [rank, recipe] of [...all.values()].entries()) {
      if (isCrafting(recipe)) this.crafting.add(recipe)
      else if (isCooking(recipe)) file(COOKING_INPUTS[recipe.type], recipe.ingredient, recipe)
      else if (isSmithing(recipe)) {
        const cells = slotsOf(recipe)
        this.smithing.addShaped({ width: 3, height: 1, cells }, { recipe, rank })
        for (const [index, cell] of cells.entries()) if (cell) file(SMITHING_INPUTS[index]!, cell, recipe)
      } else stonecutting.push(recipe)
    }
    this.inputs = inputs
    this.stonecutting = stonecutting.sort((a, b) => (sortKey(a.id) < sortKey(b.id) ? -1 : 1))
    for (const recipe of stonecutting) for (const item of recipe.ingredient.items) append(this.cutsByItem, item, recipe)
  }

  /** What a grid makes. It is given row by row, at most 3 by 3, and is not changed. */
  craft(grid: readonly Slot[], width: number, context: CraftContext = {}): Crafted | undefined {
    return this.crafting.craft(grid, width, context)
  }

  cook(type: CookingType, input: ItemStack, context: CraftContext = {}): CookingRecipe | undefined {
    return this.bySlot
      .get(`${COOKING_INPUTS[type]} ${keyOf(input)}`)
      ?.find((recipe): recipe is CookingRecipe => isCooking(recipe) && context.allowed?.(recipe) !== false)
  }

  /** The stonecutter's buttons. Clients go by the item alone, so check `accepts` for the one that is chosen. */
  cuts({ item }: ItemStack): readonly StonecuttingRecipe[] {
    return this.cutsByItem.get(item) ?? []
  }

  smith(template: Slot, base: Slot, addition: Slot, context: CraftContext = {}): Smithed | undefined {
    if (!base) return undefined
    const cells = [template, base, addition].map((slot) => slot && keyOf(slot))
    const found = this.smithing.findExact({ width: 3, height: 1, cells }).sort((a, b) => a.rank - b.rank)
    const recipe = found.find(({ recipe }) => context.allowed?.(recipe) !== false)?.recipe
    const result = recipe && forge(recipe, base, addition)
    return result && result.count <= maxStackOf(result) ? { recipe, result } : undefined
  }

  /** Whether any recipe has a use for the stack in that slot. */
  takes(slot: InputSlot, stack: ItemStack): boolean {
    return this.bySlot.has(`${slot} ${keyOf(stack)}`)
  }

  /** Every recipe but the special ones, as the recipe book shows it. */
  get book(): readonly BookListing[] {
    return this.listed().all
  }

  /** Empty for a special or unknown recipe. */
  listingsOf(recipeId: string): readonly BookListing[] {
    return this.listed().byRecipe.get(recipeId) ?? []
  }

  /** The recipes that can never be made, because another always wins. */
  shadowed(): Shadowed[] {
    return shadowedAmong(this.all.values())
  }

  private listed(): NonNullable<Recipes['listings']> {
    if (!this.listings) {
      this.listings = { all: listingsFor([...this.all.values()]), byRecipe: new Map() }
      for (const listing of this.listings.all) append(this.listings.byRecipe, listing.recipeId, listing)
    }
    return this.listings
  }
}

function sortKey(id: string): string {
  const colon = id.indexOf(':')
  return `${id.slice(colon + 1)} ${colon < 0 ? 'minecraft' : id.slice(0, colon)}`
}
