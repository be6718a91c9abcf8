import { fullId, itemType } from '../../data/index.ts'
import type { ItemStack } from '../../world/index.ts'
import { ring } from '../crafting/layout.ts'
import { CUSTOM_ITEM_KEY, customItemId, type Ingredient } from '../types/ingredient.ts'
import { isSpecial, type Recipe, type SpecialRecipe } from '../types/recipe.ts'
import { slotsOf } from '../types/smithing.ts'
import { transmutedCount } from '../types/transmute.ts'
import type { BookCategory, RecipeDisplay, SlotDisplay } from './display.ts'

/** One entry of the recipe book. A recipe has one, or one for each amount of material that it takes. */
export interface BookListing {
  /** Its place in the book, by which clients name it. Valid until the packs are loaded again. */
  readonly index: number
  readonly recipeId: string
  readonly display: RecipeDisplay
  readonly category: BookCategory
  /** Listings with the same number share a button. */
  readonly group?: number
  readonly notify: boolean
  /** One for each slot of the display that is not empty, in order. Absent if nothing could fill one of them. */
  readonly requirements?: readonly Ingredient[]
}

type Listed = Exclude<Recipe, SpecialRecipe>

export function listingsFor(recipes: readonly Recipe[]): BookListing[] {
  const looks = customLooks(recipes)
  const listings: BookListing[] = []
  const groups = new Map<string, number>()
  for (const recipe of recipes) {
    if (isSpecial(recipe)) continue
    if (recipe.group && !groups.has(recipe.group)) groups.set(recipe.group, groups.size)
    for (const [display, slots] of displaysOf(recipe, (ingredient) => slotDisplayOf(ingredient, looks))) {
      const needs = slots.filter((slot) => slot !== null).map((slot) => withBaseItem(slot, looks))
      listings.push({
        index: listings.length,
        recipeId: recipe.id,
        display,
        category: categoryOf(recipe),
        group: groups.get(recipe.group),
        notify: recipe.showNotification,
        requirements: needs.every(({ items, custom }) => items.length > 0 || custom) ? needs : undefined,
      })
    }
  }
  return listings
}

function categoryOf(recipe: Listed): BookCategory {
  switch (recipe.type) {
    case 'crafting_shaped':
    case 'crafting_shapeless':
    case 'crafting_transmute':
    case 'crafting_dye':
    case 'crafting_imbue':
      return recipe.category === 'building' ? 'crafting_building_blocks' : `crafting_${recipe.category}`
    case 'smelting':
      return `furnace_${recipe.category}`
    case 'blasting':
      return recipe.category === 'blocks' ? 'blast_furnace_blocks' : 'blast_furnace_misc'
    case 'smoking':
      return 'smoker_food'
    case 'campfire_cooking':
      return 'campfire'
    case 'stonecutting':
      return 'stonecutter'
    case 'smithing_transform':
    case 'smithing_trim':
      return 'smithing'
  }
}

const itemDisplay = (item: string): SlotDisplay => ({ type: 'item', item })
const stackDisplay = (stack: ItemStack): SlotDisplay => ({ type: 'item_stack', stack })
const anyPotion = (display: SlotDisplay): SlotDisplay => ({ type: 'with_any_potion', display })

/** One of each custom item that a recipe makes, by its id. Where several make it, the first decides. */
function customLooks(recipes: readonly Recipe[]): Map<string, ItemStack> {
  const looks = new Map<string, ItemStack>()
  for (const recipe of recipes) {
    if (!('result' in recipe)) continue
    const id = customItemId(recipe.result)
    if (id !== undefined && !looks.has(id)) looks.set(id, { ...recipe.result, count: 1 })
  }
  return looks
}

/** A client tells what a player can craft by plain items alone, so it is told the one underneath a custom item. */
function withBaseItem(ingredient: Ingredient, looks: ReadonlyMap<string, ItemStack>): Ingredient {
  const made = ingredient.custom === undefined ? undefined : looks.get(ingredient.custom)
  return made ? { ...ingredient, items: [made.item] } : ingredient
}

/** Stands for a custom item that no recipe makes, if its ingredient does not say what it looks like. */
const UNKNOWN_LOOK = 'knowledge_book'

function slotDisplayOf(ingredient: Ingredient | null | undefined, looks: ReadonlyMap<string, ItemStack>): SlotDisplay {
  if (!ingredient) return { type: 'empty' }
  const { items, tag, custom, model } = ingredient
  if (custom !== undefined) {
    const components = {
      item_name: custom,
      custom_data: { [CUSTOM_ITEM_KEY]: custom },
      ...(model && { item_model: fullId(model) }),
    }
    return stackDisplay(looks.get(custom) ?? { item: items[0] ?? UNKNOWN_LOOK, count: 1, components })
  }
  if (tag !== undefined) return { type: 'tag', tag }
  const contents = items.map((item): SlotDisplay => {
    const remainder = itemType(item)?.remainder
    const input = itemDisplay(item)
    return remainder ? { type: 'with_remainder', input, remainder: stackDisplay({ item: remainder, count: 1 }) } : input
  })
  return contents.length === 1 ? contents[0]! : { type: 'composite', contents }
}

const COOKERS = { smelting: 'furnace', blasting: 'blast_furnace', smoking: 'smoker', campfire_cooking: 'campfire' }
const TABLE = itemDisplay('crafting_table')

const shapeless = (ingredients: SlotDisplay[], result: SlotDisplay): RecipeDisplay => ({
  type: 'shapeless',
  ingredients,
  result,
  station: TABLE,
})
const shaped = (width: number, ingredients: SlotDisplay[], result: SlotDisplay): RecipeDisplay => ({
  type: 'shaped',
  width,
  height: ingredients.length / width,
  ingredients,
  result,
  station: TABLE,
})

/** Each display, with what its slots accept. */
function displaysOf(
  recipe: Listed,
  shown: (ingredient: Ingredient | null | undefined) => SlotDisplay,
): [RecipeDisplay, readonly (Ingredient | null)[]][] {
  switch (recipe.type) {
    case 'crafting_shaped': {
      const { width, cells } = recipe.shape
      return [[shaped(width, cells.map(shown), stackDisplay(recipe.result)), cells]]
    }
    case 'crafting_shapeless':
      return [[shapeless(recipe.ingredients.map(shown), stackDisplay(recipe.result)), recipe.ingredients]]
    case 'crafting_transmute': {
      const { min, max } = recipe.materialCount
      return Array.from({ length: max - min + 1 }, (_, extra) => {
        const slots = [recipe.input, ...Array<Ingredient>(min + extra).fill(recipe.material)]
        const result = stackDisplay({ ...recipe.result, count: transmutedCount(recipe, min + extra) })
        return [shapeless(slots.map(shown), result), slots]
      })
    }
    case 'crafting_dye': {
      const target = shown(recipe.target)
      const dye: SlotDisplay = { type: 'only_with_component', source: shown(recipe.dye), component: 'dye' }
      return [[shapeless([target, dye], { type: 'dyed', dye, target }), [recipe.target, recipe.dye]]]
    }
    case 'crafting_imbue': {
      const cells = ring(anyPotion(shown(recipe.source)), shown(recipe.material)).cells.filter((cell) => cell !== null)
      return [[shaped(3, cells, anyPotion(stackDisplay(recipe.result))), ring(recipe.source, recipe.material).cells]]
    }
    case 'smelting':
    case 'blasting':
    case 'smoking':
    case 'campfire_cooking': {
      const display: RecipeDisplay = {
        type: 'furnace',
        ingredient: shown(recipe.ingredient),
        fuel: { type: 'any_fuel' },
        result: stackDisplay(recipe.result),
        station: itemDisplay(COOKERS[recipe.type]),
        duration: recipe.cookingTime,
        experience: recipe.experience,
      }
      return [[display, [recipe.ingredient]]]
    }
    case 'stonecutting': {
      const [ingredient, result] = [shown(recipe.ingredient), stackDisplay(recipe.result)]
      return [[{ type: 'stonecutter', ingredient, result, station: itemDisplay('stonecutter') }, [recipe.ingredient]]]
    }
    case 'smithing_transform':
    case 'smithing_trim': {
      const [template, base, addition] = [shown(recipe.template), shown(recipe.base), shown(recipe.addition)]
      const result: SlotDisplay =
        recipe.type === 'smithing_trim'
          ? { type: 'smithing_trim', base, material: addition, pattern: recipe.pattern }
          : stackDisplay(recipe.result)
      return [
        [
          { type: 'smithing', template, base, addition, result, station: itemDisplay('smithing_table') },
          slotsOf(recipe),
        ],
      ]
    }
  }
}
