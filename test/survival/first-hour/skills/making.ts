/** Crafting from the recipe book, and smelting. */
import { use } from './building.ts'
import { waitFor } from './gathering.ts'
import { putOne } from './pockets.ts'

const RESULT = 0
const FURNACE = { input: 0, fuel: 1, output: 2 }

/** Makes a recipe that the player's book shows: at `table`, or else in the inventory's grid. */
export function craft(who, recipeId, { times = 1, table } = {}) {
  const entry = [...who.client.book.values()].find(({ listing }) => listing.recipeId === recipeId)
  if (!entry) throw new Error(`The recipe book does not show ${recipeId}`)
  if (table) use(who, table)
  for (let made = 0; made < times; made++) {
    who.act({ kind: 'placeRecipe', listing: entry.listing.index, all: false })
    if (!who.client.slots[RESULT]) throw new Error(`The player lacks the ingredients of ${recipeId}`)
    who.click({ type: 'shift', slot: RESULT })
  }
  who.closeWindow()
}

/** Smelts one item, and returns the name of what it became. An emptied bucket is taken back. */
export function smelt(who, furnace, item, fuel) {
  use(who, furnace)
  putOne(who, item, FURNACE.input)
  if (!who.island.blockAt(furnace).flag('lit')) putOne(who, fuel, FURNACE.fuel)
  waitFor(who, `smelted ${item}`, 1, () => who.client.slots[FURNACE.output])
  const made = who.client.slots[FURNACE.output].item
  for (const slot of [FURNACE.output, FURNACE.fuel]) who.click({ type: 'shift', slot })
  who.closeWindow()
  return made
}
