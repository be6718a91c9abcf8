/** The hidden advancements that put recipes in the recipe book. */
import { fullId, type JsonObject } from '../../game-data.ts'
import { resultOf, written, type BuiltinRecipe } from '../recipes/notation.ts'
import { folderOf } from './folders.ts'
import { keyFinder } from './keys.ts'

const FOLDER = 'data/minecraft/advancement/recipes'

const criterion = (trigger: string, conditions?: JsonObject): JsonObject => ({ trigger: fullId(trigger), conditions })

/** For the recipes that no item unlocks. */
function occasionOf(id: string): JsonObject | undefined {
  if (id === 'crafting_table') return { joined: criterion('tick') }
  if (id === 'chest') return { laden: criterion('inventory_changed', { slots: { occupied: { min: 10 } } }) }
  if (/(?<!_chest)_(boat|raft)$/.test(id)) return { swimming: criterion('enter_block', { block: fullId('water') }) }
  return undefined
}

const holding = (key: string): [string, JsonObject] => [
  `has_${key.replace('#', '')}`,
  criterion('inventory_changed', { items: [{ items: written(key) }] }),
]

/** One file for each recipe that is not special, and the root that they hang from. */
export function builtinAdvancementFiles(recipes: readonly BuiltinRecipe[]): Map<string, JsonObject> {
  const keysOf = keyFinder()
  const files = new Map<string, JsonObject>([[`${FOLDER}/root.json`, { criteria: { never: criterion('impossible') } }]])
  for (const recipe of recipes.filter(({ cells }) => cells.length > 0)) {
    const criteria = {
      ...(occasionOf(recipe.id) ?? Object.fromEntries(keysOf(recipe).map(holding))),
      known: criterion('recipe_unlocked', { recipe: fullId(recipe.id) }),
    }
    files.set(`${FOLDER}/${folderOf(recipe.id, resultOf(recipe))}/${recipe.id}.json`, {
      parent: fullId('recipes/root'),
      criteria,
      requirements: [Object.keys(criteria)],
      rewards: { recipes: [fullId(recipe.id)] },
    })
  }
  return files
}
