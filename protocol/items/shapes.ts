/** Values made of other values. */
import { isDeepStrictEqual } from 'node:util'
import { shortId, type Json, type JsonObject } from '../../data/index.ts'
import { isList, readNbt } from '../wire/nbt.ts'
import { choice, expected, objectOf, type Maybe, type Value } from './values.ts'

/** Items within items, and effects under effects. */
const MAX_NESTING = 8

export const withoutAbsent = (entries: Iterable<readonly [string, Maybe]>): JsonObject =>
  Object.fromEntries([...entries].filter(([, value]) => value !== undefined))

export const optional = (inner: Value): Value => ({
  tidy: (value, depth) => (value === undefined ? undefined : inner.tidy(value, depth)),
  write(writer, value) {
    writer.bool(value !== undefined)
    if (value !== undefined) inner.write(writer, value)
  },
  read: (reader, depth) => (reader.bool() ? inner.read(reader, depth) : undefined),
})

/** Always on the wire, but left out of JSON when it is `fallback`, which is in its tidy spelling. */
export const orElse = (inner: Value, fallback: Json): Value => ({
  ...inner,
  tidy(value, depth) {
    const tidy = value === undefined ? fallback : inner.tidy(value, depth)
    return isDeepStrictEqual(tidy, fallback) ? undefined : tidy
  },
  write: (writer, value) => inner.write(writer, value ?? fallback),
})

export const list = (element: Value, max = 256): Value => ({
  tidy(value, depth) {
    const elements = isList(value) && value.length <= max ? value : expected(`a list of at most ${max}`)
    return elements.map((each) => element.tidy(each, depth)!)
  },
  write(writer, value) {
    const elements = value as readonly Json[]
    writer.varint(elements.length)
    for (const each of elements) element.write(writer, each)
  },
  read: (reader, depth) => Array.from({ length: reader.count(max) }, () => element.read(reader, depth)!),
})

/** A list that JSON leaves out when it is empty. */
export const anyOf = (element: Value, max?: number): Value => orElse(list(element, max), [])

/** An object with any keys. */
export const table = (key: Value, element: Value, max = 256): Value => ({
  tidy(value, depth) {
    const entries = Object.entries(objectOf(value))
    if (entries.length > max) expected(`at most ${max} entries`)
    return withoutAbsent(entries.map(([name, each]) => [key.tidy(name, depth) as string, element.tidy(each, depth)]))
  },
  write(writer, value) {
    const entries = Object.entries(value as JsonObject)
    writer.varint(entries.length)
    for (const [name, each] of entries) {
      key.write(writer, name)
      element.write(writer, each)
    }
  },
  read(reader, depth) {
    const pair = () => [key.read(reader, depth) as string, element.read(reader, depth)] as const
    return Object.fromEntries(Array.from({ length: reader.count(max) }, pair))
  },
})

/** An object with these keys, in their order on the wire. */
export function struct(fields: Record<string, Value>): Value {
  const entries = Object.entries(fields)
  return {
    tidy(value, depth) {
      const object = objectOf(value)
      const stray = Object.keys(object).find((name) => !Object.hasOwn(fields, name) && object[name] !== undefined)
      if (stray !== undefined) expected(`no field ${stray}`)
      return withoutAbsent(entries.map(([name, field]) => [name, inField(name, () => field.tidy(object[name], depth))]))
    },
    write(writer, value) {
      for (const [name, field] of entries) field.write(writer, (value as JsonObject)[name])
    },
    read: (reader, depth) => withoutAbsent(entries.map(([name, field]) => [name, field.read(reader, depth)])),
  }
}

function inField(name: string, tidy: () => Maybe): Maybe {
  try {
    return tidy()
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(`${name}: ${error.message}`) : error
  }
}

/** An object whose `type` says which other fields it has. The types are in the order of their ids. */
export function union(types: Record<string, Record<string, Value>>): Value {
  const type = choice(Object.keys(types))
  const bodies = new Map<Maybe, Value>(Object.entries(types).map(([name, fields]) => [name, struct(fields)]))
  return {
    tidy(value, depth) {
      const { type: written, ...body } = objectOf(value)
      const name = inField('type', () => type.tidy(typeof written === 'string' ? shortId(written) : written, depth))
      return { type: name, ...objectOf(bodies.get(name)!.tidy(body, depth)) }
    },
    write(writer, value) {
      const { type: name } = value as JsonObject
      type.write(writer, name)
      bodies.get(name)!.write(writer, value)
    },
    read(reader, depth) {
      const name = type.read(reader, depth)
      return { type: name, ...objectOf(bodies.get(name)!.read(reader, depth)) }
    },
  }
}

/** For JSON that is shaped otherwise than the wire, or has several spellings. `expand` takes any of them. */
export const spelled = (inner: Value, expand: (value: Maybe) => Maybe, shorten = (value: Maybe) => value): Value => ({
  tidy: (value, depth) => shorten(inner.tidy(expand(value), depth)),
  write: (writer, value) => inner.write(writer, expand(value)),
  read: (reader, depth) => shorten(inner.read(reader, depth)),
})

/** A value that may hold another of its kind. */
export function nested(inner: () => Value): Value {
  const deeper = (depth: number) => (depth < MAX_NESTING ? depth + 1 : expected(`at most ${MAX_NESTING} levels`))
  return {
    tidy: (value, depth) => inner().tidy(value, deeper(depth)),
    write: (writer, value) => inner().write(writer, value),
    read: (reader, depth) => inner().read(reader, deeper(depth)),
  }
}

/** Travels as NBT, which a client parses as it would the JSON. */
export const asNbt = (inner: Value): Value => ({
  ...inner,
  write: (writer, value) => writer.nbt(value!),
  read: readNbt,
})
