/** The game's recipes: minecraft-data's shapes, and rules for all that it leaves out. */
import { fullId, type JsonObject } from '../../game-data.ts'
import { categoryOf, groupOf } from './book.ts'
import { cookingRecipes } from './cooking.ts'
import { draftsByResult, type Draft } from './drafts.ts'
import { idOf, sourceOf } from './ids.ts'
import { written, type BuiltinRecipe } from './notation.ts'
import { smithingRecipes } from './smithing.ts'
import { specialRecipes } from './special.ts'
import { stewComponents } from './stews.ts'
import { stonecuttingRecipes } from './stonecutting.ts'

export function builtinRecipes(): BuiltinRecipe[] {
  const drafted = draftsByResult().flatMap((siblings) => siblings.map((draft) => finished(draft, siblings)))
  const recipes = [...drafted, ...specialRecipes(), ...cookingRecipes(), ...stonecuttingRecipes(), ...smithingRecipes()]
  const ids = new Set<string>()
  for (const { id } of recipes) {
    if (ids.has(id)) throw new Error(`Two recipes are named ${id}`)
    ids.add(id)
  }
  return recipes
}

function finished(draft: Draft, siblings: readonly Draft[]): BuiltinRecipe {
  const { result, count, cells, width } = draft
  const id = idOf(draft, siblings)
  const components = result === 'suspicious_stew' ? stewComponents(sourceOf(draft, siblings)) : undefined
  const json = {
    ...(width === undefined ? shapeless(cells) : shaped(cells, width)),
    result: { id: fullId(result), count, components },
    category: categoryOf(result),
    group: groupOf(id, result),
    // Every player starts with this recipe, so there is nothing to announce.
    show_notification: id === 'crafting_table' ? false : undefined,
  }
  return { id, json, cells: cells.filter(Boolean) }
}

function shapeless(cells: Draft['cells']): JsonObject {
  return { type: 'minecraft:crafting_shapeless', ingredients: cells.map(written) }
}

function shaped(cells: Draft['cells'], width: number): JsonObject {
  const symbols = new Map([...new Set(cells.filter(Boolean))].map((cell, index) => [cell, 'ABCDEFGHI'[index]!]))
  const drawn = cells.map((cell) => symbols.get(cell) ?? ' ').join('')
  return {
    type: 'minecraft:crafting_shaped',
    pattern: Array.from({ length: cells.length / width }, (_, row) => drawn.slice(row * width, (row + 1) * width)),
    key: Object.fromEntries([...symbols].map(([cell, symbol]) => [symbol, written(cell)])),
  }
}
