import { shortId, words } from '../facts/game.ts'
import { itemOf } from '../items.ts'
import { check } from '../violation.ts'
import { entryName } from './references.ts'
import { addressed } from './windows.ts'

const PROPERTY_SETS = words(`smithing_base smithing_template smithing_addition furnace_input blast_furnace_input
  smoker_input campfire_input`)
const BOOKS = ['crafting', 'furnace', 'blast_furnace', 'smoker']
const CRAFTING = ['crafting_shaped', 'crafting_shapeless']
const COOKERS = ['furnace', 'blast_furnace', 'smoker']
const GRID_SIDE = { inventory: 2, crafting: 3 }

const plain = (name) => ({ name, count: 1, components: {}, removed: [] })

/** The stacks that a slot cycles through. Fuels, and the samples of potions, dyes and trims, are not worked out. */
function stacksOf(s, { type, data }) {
  if (type === 'item') return [plain(entryName(s, 'item', data))]
  if (type === 'item_stack') return [itemOf(data)]
  if (type === 'tag') return s.tags.get('item').get(shortId(data)).map(plain)
  if (type === 'composite') return data.flatMap((part) => stacksOf(s, part))
  const inner = data?.base ?? data?.source ?? data?.target ?? data?.input
  return inner ? stacksOf(s, inner) : []
}

/** `{ type, width, height, slots, result, station, duration, experience }`; a slot is the item names that it shows. */
function displayOf(s, { type, data }) {
  const { width, height, duration, experience } = data
  const inputs = data.ingredients ?? (data.ingredient ? [data.ingredient] : [data.template, data.base, data.addition])
  if (type === 'crafting_shaped')
    check(inputs.length === width * height, 'recipe-display', `${inputs.length} slots in a ${width} x ${height} shape`)
  const slots = inputs.map((slot) => stacksOf(s, slot).map(({ name }) => name))
  const [result = null] = stacksOf(s, data.result)
  const station = stacksOf(s, data.craftingStation)[0]?.name
  return { type, width, height, slots, result, station, duration, experience }
}

function ingredientOf(s, { name, ids }) {
  if (name) return s.tags.get('item').get(shortId(name))
  const items = ids.map((id) => entryName(s, 'item', id))
  check(items.length > 0 && !items.includes('air'), 'recipe-ingredient', `an ingredient of [${items}]`)
  return items
}

function addEntry(s, { recipe, flags }) {
  const { displayId: id, group, category, craftingRequirements } = recipe
  const display = displayOf(s, recipe.display)
  const kind = /^(crafting|stonecutter|smithing)/.exec(category)?.[0] ?? 'furnace'
  check(display.type.startsWith(kind), 'recipe-display', `a ${display.type} display under ${category}`)
  const requirements = craftingRequirements?.map((ingredient) => ingredientOf(s, ingredient))
  s.book.set(id, { id, ...display, category, group: group === 0 ? undefined : group - 1, requirements, ...flags })
}

function fits({ type, width, height, slots }, menu) {
  const side = GRID_SIDE[menu]
  if (!CRAFTING.includes(type)) return type === 'furnace' && COOKERS.includes(menu)
  return type === 'crafting_shaped' ? width <= side && height <= side : slots.length <= side * side
}

export const recipes = {
  rules: {
    'recipe-display': 'a shape with the wrong number of slots, or a display under a category of another station',
    'recipe-ingredient': 'an ingredient with no items, or with air',
    'recipe-unknown': 'the removal of a recipe that is not in the book',
    'recipe-ghost': 'a ghost recipe that does not fit the window',
  },
  state: () => ({
    book: new Map(),
    bookSettings: Object.fromEntries(BOOKS.map((book) => [book, { open: false, filtering: false }])),
    propertySets: new Map(),
    stonecutter: [],
  }),
  enter(s) {
    s.ghost = undefined
  },
  sent: {
    ...Object.fromEntries(['close_window', 'craft_recipe_request'].map((name) => [name, (s) => recipes.enter(s)])),
    displayed_recipe(s, { recipeId }) {
      if (s.book.has(recipeId)) s.book.get(recipeId).highlight = false
    },
    recipe_book(s, { bookId, bookOpen: open, filterActive: filtering }) {
      if (BOOKS[bookId]) s.bookSettings[BOOKS[bookId]] = { open, filtering }
    },
  },
  play: {
    ...Object.fromEntries(['open_window', 'close_window'].map((name) => [name, (s) => recipes.enter(s)])),
    declare_recipes(s, { recipes: sets, stoneCutterRecipes }) {
      s.propertySets = new Map()
      for (const { name, items } of sets) {
        check(PROPERTY_SETS.includes(shortId(name)), 'unknown-id', `no station asks for the items of ${name}`)
        s.propertySets.set(
          shortId(name),
          items.map((id) => entryName(s, 'item', id)),
        )
      }
      s.stonecutter = stoneCutterRecipes.map(({ input, slotDisplay }) => ({
        input: ingredientOf(s, input),
        result: stacksOf(s, slotDisplay)[0] ?? null,
      }))
    },
    recipe_book_add(s, { entries, replace }) {
      if (replace) s.book.clear()
      for (const entry of entries) addEntry(s, entry)
    },
    recipe_book_remove(s, { recipeIds }) {
      for (const id of recipeIds) check(s.book.delete(id), 'recipe-unknown', `recipe ${id} is not in the book`)
    },
    recipe_book_settings(s, { blast, ...others }) {
      s.bookSettings = { ...others, blast_furnace: blast }
    },
    craft_recipe_response(s, { windowId, recipeDisplay }) {
      const window = addressed(s, windowId)
      const ghost = displayOf(s, recipeDisplay)
      if (!window) return
      check(window === s.activeWindow, 'window-id', `a ghost for window ${windowId}, under ${s.window?.type}`)
      check(fits(ghost, window.type), 'recipe-ghost', `that ${ghost.type} recipe does not fit ${window.type}`)
      s.ghost = ghost
    },
  },
}
