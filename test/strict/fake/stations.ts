/** The part of the conversation about recipes, books and maps, and the pieces that its mutations reuse. */
import { game } from '../facts/game.ts'
import { EMPTY, stack } from './conversation.ts'

export const itemId = (name) => game().itemsByName[name].id
export const shown = (name) => ({ type: 'item', data: itemId(name) })

export const shaped = (width, height, ingredients) => ({
  type: 'crafting_shaped',
  data: {
    width,
    height,
    ingredients,
    result: { type: 'item_stack', data: stack('stick', 4) },
    craftingStation: shown('crafting_table'),
  },
})
export const sticks = () => shaped(1, 2, [shown('bamboo'), { type: 'tag', data: 'minecraft:repairs_iron_armor' }])

export const listing = (fields) => [
  'recipe_book_add',
  {
    entries: [
      {
        recipe: {
          displayId: 7,
          display: sticks(),
          group: 0,
          category: 'crafting_misc',
          craftingRequirements: [{ ids: [itemId('bamboo')] }],
          ...fields,
        },
        flags: { highlight: true },
      },
    ],
    replace: false,
  },
]

const book = () =>
  stack('written_book', 1, {
    written_book_content: {
      rawTitle: 'Log',
      author: 'Ola',
      generation: 0,
      pages: [{ content: 'Day 1' }],
      resolved: true,
    },
  })

export const stations = () => [
  listing(),
  listing({ displayId: 8 }),
  ['recipe_book_remove', { recipeIds: [8] }],
  ['craft_recipe_response', { windowId: 0, recipeDisplay: sticks() }],
  ['open_window', { windowId: 5, inventoryType: 14, windowTitle: { translate: 'container.furnace' } }],
  ['window_items', { windowId: 5, stateId: 1, items: Array(39).fill(EMPTY), carriedItem: EMPTY }],
  ['craft_progress_bar', { windowId: 5, property: 3, value: 200 }],
  ['close_window', { windowId: 5 }],
  ['set_player_inventory', { slotId: 40, contents: book() }],
  ['open_book', { hand: 'off_hand' }],
  ['set_player_inventory', { slotId: 40, contents: EMPTY }],
  [
    'map',
    {
      ...{ itemDamage: 3, scale: 0, locked: false, icons: [{ type: 0, x: -5, z: 9, direction: 8 }] },
      ...{ columns: 2, rows: 1, x: 126, y: 127, data: Buffer.of(4, 247) },
    },
  ],
]
