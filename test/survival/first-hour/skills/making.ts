/** Crafting from the recipe book, and smelting. */
import { use } from './building.ts'
import { waitFor } from './gathering.ts'
import { count, has, matches, putOne } from './pockets.ts'

const RESULT = 0
const FURNACE = { input: 0, fuel: 1, output: 2 }
export const PLANKS = /_planks$/

/** Clicks the book's recipes for that item until one fills the grid. */
async function layOut(who, item) {
  const recipes = who.recipes.filter(({ result }) => matches(result, item))
  if (recipes.length === 0) throw new Error(`The recipe book does not show ${item}`)
  for (const { id } of recipes) {
    await who.placeRecipe(id)
    if (who.slots[RESULT]) return
  }
  throw new Error(`The player lacks the ingredients of ${item}`)
}

/** Makes an item that the player's book shows: at `table`, or else in the inventory's grid. */
export async function craft(who, item, { times = 1, table } = {}) {
  if (table) await use(who, table)
  for (let made = 0; made < times; made++) {
    await layOut(who, item)
    await who.click(RESULT, 'shift')
  }
  await who.closeWindow()
}

export async function stockPlanks(who, wanted) {
  while (count(who, PLANKS) < wanted) await craft(who, PLANKS)
}

export async function makeTool(who, tool, table) {
  if (count(who, 'stick') < 2) {
    await stockPlanks(who, 2)
    await craft(who, 'stick')
  }
  if (tool.startsWith('wooden')) await stockPlanks(who, 3)
  await craft(who, tool, { table })
}

export async function boneMeal(who, pos) {
  if (!has(who, 'bone_meal')) await craft(who, 'bone_meal')
  await use(who, pos, 'bone_meal')
}

/** Smelts one item, and returns the name of what it became. An emptied bucket is taken back. */
export async function smelt(who, furnace, item, fuel) {
  await use(who, furnace)
  await putOne(who, item, FURNACE.input)
  if (!who.island.blockAt(furnace).flag('lit')) await putOne(who, fuel, FURNACE.fuel)
  await waitFor(who, `smelted ${item}`, 1, () => who.slots[FURNACE.output])
  const made = who.slots[FURNACE.output].item
  for (const slot of [FURNACE.output, FURNACE.fuel]) await who.click(slot, 'shift')
  await who.closeWindow()
  return made
}
