/** A field that no schema knows is ignored, as in the game. One that is nearly a known field was probably meant as it. */
import { nearest, type JsonObject } from '../../data/index.ts'
import type { Notes, Path } from './upgrade.ts'

const MAX_FIELDS_EXAMINED = 32
const MAX_NAME_LENGTH = 64

export function noteMisspellings(json: JsonObject, known: ReadonlySet<string>, path: Path, notes: Notes): void {
  const strays = Object.keys(json).filter((field) => !known.has(field) && field.length <= MAX_NAME_LENGTH)
  for (const field of strays.slice(0, MAX_FIELDS_EXAMINED)) {
    const absent = [...known].filter((name) => !(name in json))
    const meant = nearest(field, absent)
    if (meant) notes.add('warning', [...path, field], `unknown field, which is ignored; did you mean "${meant}"?`)
  }
}
