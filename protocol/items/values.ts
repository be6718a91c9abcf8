/** The pieces that item components are built from. Each turns a data pack's JSON into bytes and back. */
import { fullId, registryEntries, registryId, shortId, type Json } from '../../data/index.ts'
import { encodeNbt, isList, isObject, readNbt, tagOf } from '../wire/nbt.ts'
import { oneOf, type Reader } from '../wire/reader.ts'
import { safeText } from '../wire/text.ts'
import { IDENTIFIER, type Writer } from '../wire/writer.ts'

export interface Value {
  /** Throws, saying why, for anything that a client would refuse. `depth` counts the items around this one. */
  write(writer: Writer, value: Json | undefined, depth: number): void
  /** Checks only the shape; writing the result checks the rest. Ids come back short, and defaults are left out. */
  read(reader: Reader, depth: number): Json | undefined
}

export function expected(what: string): never {
  throw new RangeError(`expected ${what}`)
}

const MAX_INT = 2 ** 31 - 1

export function integer(value: Json | undefined, min: number, max: number): number {
  const valid = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
  return valid ? value : expected(`a whole number from ${min} to ${max}`)
}

export const varint = (min = 0, max = MAX_INT): Value => ({
  write: (writer, value) => writer.varint(integer(value, min, max)),
  read: (reader) => reader.varint(),
})

export const int: Value = {
  write: (writer, value) => writer.i32(integer(value, -MAX_INT - 1, MAX_INT)),
  read: (reader) => reader.i32(),
}

export const float: Value = {
  write: (writer, value) => writer.f32(typeof value === 'number' ? Math.fround(value) : expected('a number')),
  read: (reader) => reader.f32(),
}

export const bool: Value = {
  write: (writer, value) => writer.bool(typeof value === 'boolean' ? value : expected('true or false')),
  read: (reader) => reader.bool(),
}

export const string: Value = {
  write: (writer, value) => writer.string(typeof value === 'string' ? value : expected('a string')),
  read: (reader) => reader.string(),
}

export const identifier: Value = {
  write: (writer, value) =>
    writer.string(typeof value === 'string' && IDENTIFIER.test(value) ? fullId(value) : expected('an id')),
  read: (reader) => shortId(reader.string()),
}

export const text: Value = {
  write: (writer, value) => writer.bytes(encodeNbt(tagOf(safeText(value)))),
  read: (reader) => safeText(readNbt(reader)),
}

export const compound: Value = {
  write: (writer, value) => writer.bytes(encodeNbt(tagOf(isObject(value) ? value : expected('an object')))),
  read: readNbt,
}

export const choice = (names: readonly string[]): Value => ({
  write(writer, value) {
    const index = names.indexOf(value as string)
    writer.varint(index >= 0 ? index : expected(`one of ${names.join(', ')}`))
  },
  read: (reader) => oneOf(names, reader.varint()),
})

/** An entry of a registry, by its number plus `offset`. */
export const entry = (registry: string, offset = 0): Value => ({
  write(writer, value) {
    const id = typeof value === 'string' ? registryId(registry, shortId(value)) : undefined
    writer.varint((id ?? expected(`a known ${registry}, not ${JSON.stringify(value)}`)) + offset)
  },
  read: (reader) => oneOf(registryEntries(registry), reader.varint() - offset),
})

/** An entry where 0 would announce inline data, which we do not support. */
export const holder = (registry: string): Value => entry(registry, 1)

export const optional = (inner: Value): Value => ({
  write(writer, value, depth) {
    writer.bool(value !== undefined)
    if (value !== undefined) inner.write(writer, value, depth)
  },
  read: (reader, depth) => (reader.bool() ? inner.read(reader, depth) : undefined),
})

/** Always on the wire, but JSON may leave it out. The fallback is a plain value or an empty list. */
export const orElse = (inner: Value, fallback: number | boolean | readonly []): Value => ({
  write: (writer, value, depth) => inner.write(writer, value ?? fallback, depth),
  read(reader, depth) {
    const value = inner.read(reader, depth)
    return value === fallback || (isList(value) && value.length === 0) ? undefined : value
  },
})

export const list = (element: Value, max = 256): Value => ({
  write(writer, value, depth) {
    const elements = isList(value) && value.length <= max ? value : expected(`a list of at most ${max}`)
    writer.varint(elements.length)
    for (const each of elements) element.write(writer, each, depth)
  },
  read: (reader, depth) => Array.from({ length: reader.count(max) }, () => element.read(reader, depth)!),
})

/** An object with any keys. */
export const table = (key: Value, element: Value, max = 256): Value => ({
  write(writer, value, depth) {
    const entries = isObject(value) ? Object.entries(value) : expected('an object')
    writer.varint(entries.length <= max ? entries.length : expected(`at most ${max} entries`))
    for (const [name, each] of entries) {
      key.write(writer, name, depth)
      element.write(writer, each, depth)
    }
  },
  read(reader, depth) {
    const pair = () => [key.read(reader, depth) as string, element.read(reader, depth)] as const
    return Object.fromEntries(Array.from({ length: reader.count(max) }, pair))
  },
})

/** An object with these keys, in their order on the wire. */
export const struct = (fields: Record<string, Value>): Value => ({
  write(writer, value, depth) {
    const object = isObject(value) ? value : expected('an object')
    const stray = Object.keys(object).find((name) => !Object.hasOwn(fields, name))
    if (stray !== undefined) expected(`no field ${stray}`)
    for (const [name, field] of Object.entries(fields)) field.write(writer, object[name], depth)
  },
  read(reader, depth) {
    const entries = Object.entries(fields).map(([name, field]) => [name, field.read(reader, depth)] as const)
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  },
})

/** Also accepts the other spellings that packs may use, which `expand` turns into the usual one. */
export const spelled = (inner: Value, expand: (value: Json | undefined) => Json | undefined): Value => ({
  write: (writer, value, depth) => inner.write(writer, expand(value), depth),
  read: (reader, depth) => inner.read(reader, depth),
})
