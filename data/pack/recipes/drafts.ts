import { readGameTable } from '../../game-data.ts'
import { itemTypes } from '../../items.ts'
import { ingredientFor } from './choices.ts'

/** A crafting recipe that has no id or place in the recipe book yet. */
export interface Draft {
  readonly result: string
  readonly count: number
  /** Each is an item, a `#tag`, or items joined by `|`. In a shape they go row by row, with '' for a gap. */
  readonly cells: readonly string[]
  /** Absent if shapeless. */
  readonly width?: number
}

type RawRecipe = { result: { id: number; count: number } } & (
  { inShape: (number | null)[][] } | { ingredients: number[] }
)

/** minecraft-data's crafting recipes in one list for each result, with their choices of ingredient put back. */
export function draftsByResult(): Draft[][] {
  return Object.values(readGameTable<Record<string, RawRecipe[]>>('recipes')).map((variants) => [
    ...new Map(variants.map(draftOf).map((draft) => [JSON.stringify(draft), draft])).values(),
  ])
}

function draftOf(raw: RawRecipe): Draft {
  const result = itemTypes[raw.result.id]!.name
  const { count } = raw.result
  const cellOf = (id: number | null) => (id === null ? '' : ingredientFor(result, itemTypes[id]!.name))
  if ('ingredients' in raw) return { result, count, cells: raw.ingredients.map(cellOf) }
  return { result, count, cells: raw.inShape.flat().map(cellOf), width: raw.inShape[0]!.length }
}
