/**
 * Files of every era are rewritten into the form of 26.1 before a schema sees them. The era is told field by field,
 * and whatever is not recognised as older is left as it is, for the schema to judge.
 */
import type { Json, JsonObject } from '../../data/index.ts'

export type Path = readonly PropertyKey[]

export const isList = (json: Json | undefined): json is readonly Json[] => Array.isArray(json)

export const isObject = (json: Json | undefined): json is JsonObject =>
  typeof json === 'object' && json !== null && !Array.isArray(json)

export const without = (json: JsonObject, ...keys: string[]): JsonObject =>
  Object.fromEntries(Object.entries(json).filter(([key]) => !keys.includes(key)))

export const mapValues = (json: JsonObject, next: (value: Json, key: string) => Json): JsonObject =>
  Object.fromEntries(Object.entries(json).map(([key, value]) => [key, next(value!, key)]))

/** Rewrites those of the fields that the object has. Anything but an object is left alone. */
export function withFields(json: Json, fields: Readonly<Record<string, (value: Json) => Json>>): Json {
  if (!isObject(json)) return json
  return mapValues(json, (value, key) => (Object.hasOwn(fields, key) ? fields[key]!(value) : value))
}

export const eachOf = (json: Json, next: (value: Json, index: number) => Json): Json =>
  isList(json) ? json.map(next) : json

/** What one file's upgrade has to tell its author. */
export class Notes {
  /** With paths as the author wrote them. */
  readonly issues: { severity: 'error' | 'warning'; path: Path; cause: string }[] = []
  private readonly moves = new Map<string, Path>()

  /** `spend` is the file's. */
  constructor(private readonly spend: (members: number) => string | undefined) {}

  /** Whether that many members of a tag may be spelt out at `path`. If not, that is noted as an error. */
  affords(members: number, path: Path): boolean {
    const refusal = this.spend(members)
    if (refusal) this.add('error', path, refusal)
    return !refusal
  }

  add(severity: 'error' | 'warning', path: Path, cause: string): void {
    this.issues.push({ severity, path, cause })
  }

  /** What is now at `path` was at `origin` in the file. */
  moved(path: Path, origin: Path): void {
    this.moves.set(JSON.stringify(path), origin)
  }

  /** Where in the author's file a field of the upgraded one came from. */
  originOf(path: Path): Path {
    for (let length = path.length; length > 0; length--) {
      const origin = this.moves.get(JSON.stringify(path.slice(0, length)))
      if (origin) return [...origin, ...path.slice(length)]
    }
    return path
  }
}
