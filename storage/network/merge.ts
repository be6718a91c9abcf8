/** Lays one process's changes to a record over those that another made meanwhile. */
import { isDeepStrictEqual } from 'node:util'
import type { Json } from '../../world/ports.ts'

type Value = Json | undefined
type Fields = Readonly<Record<string, Value>>

/** Numbers whose changes add up: the purses, and what visitors leave. */
const COUNTERS = new Set([
  'wallet.coins',
  'sections.bank.coins',
  'sections.bank.crystals',
  'visits',
  'rating.stars',
  'rating.votes',
])

const isObject = (value: Value): value is Readonly<Record<string, Json>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const isList = (value: Value): value is readonly Json[] => Array.isArray(value)
const numberIn = (value: Value) => (typeof value === 'number' ? value : 0)
const own = (fields: Fields, key: string) => (Object.hasOwn(fields, key) ? fields[key] : undefined)

/** The same for equal values, whatever the order of their fields. */
const spelled = (value: Json): string =>
  JSON.stringify(value, (_, each: Json) =>
    isObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  )

const identityOf = (entry: Json): string => spelled(isObject(entry) ? (entry.id ?? entry.uuid ?? entry) : entry)

/**
 * `theirs` with the changes that led from `base` to `mine`. Counters add up, objects merge by field, and lists by entry,
 * where an entry is known by its `id` or else by its value. Where both changed the same thing, a removal wins, and then mine.
 */
export function merge<T>(base: T, mine: T, theirs: T): T {
  const [b, m, t] = [base, mine, theirs].map((each) => JSON.parse(JSON.stringify(each)) as Json)
  return mergeAt('', b, m, t) as T
}

function mergeAt(path: string, base: Value, mine: Value, theirs: Value): Value {
  if (isDeepStrictEqual(base, mine)) return theirs
  if (isDeepStrictEqual(base, theirs)) return mine
  if (COUNTERS.has(path)) return Math.max(0, numberIn(theirs) + numberIn(mine) - numberIn(base))
  if (isObject(mine) && isObject(theirs)) return mergeFields(path, isObject(base) ? base : {}, mine, theirs)
  if (isList(mine) && isList(theirs)) return mergeLists(isList(base) ? base : [], mine, theirs)
  // A section's first write also brings the defaults of its other fields.
  if (base === undefined) return mine || theirs
  return theirs === undefined ? undefined : mine
}

function mergeFields(path: string, base: Fields, mine: Fields, theirs: Fields): Json {
  const keys = new Set([...Object.keys(theirs), ...Object.keys(mine)])
  const merged = [...keys].flatMap((key) => {
    const value = mergeAt(path ? `${path}.${key}` : key, own(base, key), own(mine, key), own(theirs, key))
    return value === undefined ? [] : [[key, value] as const]
  })
  return Object.fromEntries(merged)
}

function mergeLists(base: readonly Json[], mine: readonly Json[], theirs: readonly Json[]): Json {
  // Numbers go by their place, as a quest's counts do, and only grow.
  if ([...mine, ...theirs].every((each) => typeof each === 'number')) {
    const length = Math.max(mine.length, theirs.length)
    return Array.from({ length }, (_, i) => Math.max(numberIn(mine[i]), numberIn(theirs[i])))
  }
  const byIdentity = (list: readonly Json[]) =>
    Object.fromEntries(list.map((entry) => [`#${identityOf(entry)}`, entry]))
  return Object.values(
    mergeFields('[]', byIdentity(base), byIdentity(mine), byIdentity(theirs)) as Record<string, Json>,
  )
}
