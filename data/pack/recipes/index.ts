/** The game's recipes: minecraft-data's shapes, and rules for all that it leaves out. */
import { fullId, type Json, type JsonObject } from '../../game-data.ts'
import { categoryOf, groupOf } from './book.ts'
import { draftsByResult, type Draft } from './drafts.ts'
import { idOf, sourceOf } from './ids.ts'
import { stewComponents } from './stews.ts'

/** Every shaped and shapeless recipe, as a recipe file by its path in the pack. */
export function builtinRecipeFiles(): Map<string, JsonObject> {
  const files = new Map<string, JsonObject>()
  for (const siblings of draftsByResult()) {
    for (const draft of siblings) {
      const { result, count, cells, width } = draft
      const id = idOf(draft, siblings)
      const path = `data/minecraft/recipe/${id}.json`
      if (files.has(path)) throw new Error(`Two recipes are named ${id}`)
      const components = result === 'suspicious_stew' ? stewComponents(sourceOf(draft, siblings)) : undefined
      files.set(path, {
        ...(width === undefined ? shapeless(cells) : shaped(cells, width)),
        result: { id: fullId(result), count, components },
        category: categoryOf(result),
        group: groupOf(id, result),
        // Every player starts with this recipe, so there is nothing to announce.
        show_notification: id === 'crafting_table' ? false : undefined,
      })
    }
  }
  return files
}

function written(cell: string): Json {
  if (cell.startsWith('#')) return `#${fullId(cell.slice(1))}`
  return cell.includes('|') ? cell.split('|').map(fullId) : fullId(cell)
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
