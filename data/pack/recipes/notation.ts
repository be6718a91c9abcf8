import { fullId, shortId, type Json, type JsonObject } from '../../game-data.ts'

/** A recipe of the built-in pack. */
export interface BuiltinRecipe {
  readonly id: string
  readonly json: JsonObject
  /** What goes into it, each written as a draft's cell. Empty for a special recipe, which nothing unlocks. */
  readonly cells: readonly string[]
}

/** A draft's cell as a file has it. */
export function written(cell: string): Json {
  if (cell.startsWith('#')) return `#${fullId(cell.slice(1))}`
  return cell.includes('|') ? cell.split('|').map(fullId) : fullId(cell)
}

export const writtenAll = (cells: Readonly<Record<string, string>>): JsonObject =>
  Object.fromEntries(Object.entries(cells).map(([field, cell]) => [field, written(cell)]))

export const made = (item: string, count = 1): JsonObject => ({ result: { id: fullId(item), count } })

/** The item that it makes. Undefined for a trim or a repair. */
export function resultOf({ json }: BuiltinRecipe): string | undefined {
  const { id } = (json.result ?? {}) as JsonObject
  return typeof id === 'string' ? shortId(id) : undefined
}

/** `inputs` are the fields that hold an ingredient, and `rest` are the others. */
export function recipe(
  id: string,
  type: string,
  inputs: Readonly<Record<string, string>>,
  ...rest: JsonObject[]
): BuiltinRecipe {
  const json = rest.reduce((all, more) => ({ ...all, ...more }), { type: fullId(type), ...writtenAll(inputs) })
  return { id, json, cells: /_special_|_pot$/.test(type) ? [] : Object.values(inputs) }
}
