/** The plain values that item components are built from. shapes.ts combines them. */
import { fullId, shortId, type Json, type JsonObject } from '../../data/index.ts'
import type { Tags } from '../options.ts'
import { encodeNbt, isList, isObject, readNbt, tagOf } from '../wire/nbt.ts'
import { oneOf, type Reader } from '../wire/reader.ts'
import { entriesOf, idOf, knownId } from '../wire/registries.ts'
import { safeText, tidyText } from '../wire/text.ts'
import { IDENTIFIER, Writer } from '../wire/writer.ts'

/** For one stack's components. A book of 100 full pages takes up to 301 KiB. */
export const MAX_COMPONENT_BYTES = 320 * 1024
/** A client allows one NBT value 2 MiB of its memory, and a byte on the wire can cost it 52. */
const MAX_NBT_BYTES = 32 * 1024
const MAX_INT = 2 ** 31 - 1

export class TooLarge extends RangeError {}

/** Writes for a client that has `tags`; without them, every tag counts as missing. */
export class ItemWriter extends Writer {
  /** The most that the names of tags take, whether or not they were written. */
  tagBytes = 0

  constructor(readonly tags?: Tags) {
    super()
  }

  nbt(value: Json): this {
    const bytes = encodeNbt(tagOf(value))
    if (bytes.length > MAX_NBT_BYTES) throw new TooLarge(`a text or NBT value may take at most ${MAX_NBT_BYTES} bytes`)
    return this.bytes(bytes)
  }
}

export type Maybe = Json | undefined

/** `depth` counts the items, or other values of the same kind, around this one. */
export interface Value {
  /** Any spelling of a data pack's JSON to the one spelling. Throws, saying why, for what a client would refuse. */
  tidy(value: Maybe, depth: number): Maybe
  /** Takes what `tidy` gave. */
  write(writer: ItemWriter, value: Maybe): void
  /** Checks only the shape, and gives what `tidy` takes. */
  read(reader: Reader, depth: number): Maybe
}

export function expected(what: string): never {
  throw new RangeError(`expected ${what}`)
}

export const objectOf = (value: Maybe): JsonObject => (isObject(value) ? value : expected('an object'))

export function integer(value: Maybe, min: number, max: number): number {
  const valid = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
  return valid ? value + 0 : expected(`a whole number from ${min} to ${max}`)
}

/** A value with no parts. */
export const leaf = <T extends Json>(
  tidy: (value: Maybe) => T,
  write: (writer: ItemWriter, value: T) => void,
  read: (reader: Reader) => Maybe,
): Value => ({ tidy, write, read })

export const varint = (min = 0, max = MAX_INT): Value =>
  leaf(
    (value) => integer(value, min, max),
    (writer, value) => writer.varint(value),
    (reader) => reader.varint(),
  )

export const int = leaf(
  (value) => integer(value, -MAX_INT - 1, MAX_INT),
  (writer, value) => writer.i32(value),
  (reader) => reader.i32(),
)

/** The shortest decimal that is the same 32-bit float: 0.1 rather than 0.10000000149. */
function shortest(value: number): number {
  for (let digits = 1; ; digits++) {
    const short = Number(value.toPrecision(digits))
    if (Math.fround(short) === value) return short + 0
  }
}

export const float = (min = -Infinity, max = Infinity): Value =>
  leaf(
    (value) => {
      const single = typeof value === 'number' ? Math.fround(value) : NaN
      if (!Number.isFinite(single)) expected('a number')
      return single >= min && single <= max ? shortest(single) : expected(`a number from ${min} to ${max}`)
    },
    (writer, value) => writer.f32(value),
    (reader) => reader.f32(),
  )

export const double = leaf(
  (value) => (typeof value === 'number' && Number.isFinite(value) ? value + 0 : expected('a number')),
  (writer, value) => writer.f64(value),
  (reader) => reader.f64(),
)

/** NBT has no booleans, so commands may write them as 0 and 1. */
export const bool = leaf(
  (value) => (typeof value === 'boolean' || value === 0 || value === 1 ? Boolean(value) : expected('true or false')),
  (writer, value) => writer.bool(value),
  (reader) => reader.bool(),
)

export const string = (max = 32767, pattern?: RegExp): Value =>
  leaf(
    (value) => {
      if (typeof value !== 'string' || value.length > max) expected(`a string of at most ${max} characters`)
      return !pattern || pattern.test(value) ? value : expected(`a string like ${pattern.source}`)
    },
    (writer, value) => writer.string(value),
    (reader) => reader.string(max),
  )

export function tidyId(value: Maybe): string {
  return typeof value === 'string' && value.length <= 256 && IDENTIFIER.test(value) ? shortId(value) : expected('an id')
}

export const identifier = leaf(
  tidyId,
  (writer, value) => writer.string(fullId(value)),
  (reader) => reader.string(),
)

export const text = leaf(tidyText, (writer, value) => writer.nbt(safeText(value)), readNbt)

export const compound = leaf(objectOf, (writer, value) => writer.nbt(value), readNbt)

/** By position, unless `ids` gives the numbers. */
export function choice(words: string | readonly string[], ids?: readonly number[]): Value {
  const names = typeof words === 'string' ? words.split(' ') : words
  return leaf(
    (value) => names.find((name) => name === value) ?? expected(`one of ${names.join(', ')}`),
    (writer, value) => writer.varint(ids?.[names.indexOf(value)] ?? names.indexOf(value)),
    (reader) => oneOf(names, ids ? ids.indexOf(reader.varint()) : reader.varint()),
  )
}

function tidyEntry(registry: string, value: Maybe): string {
  const known = typeof value === 'string' && idOf(registry, shortId(value)) !== undefined
  return known ? shortId(value) : expected(`a known ${registry}, not ${String(JSON.stringify(value)).slice(0, 100)}`)
}

/** An entry of a registry, by its number. */
export const entry = (registry: string): Value =>
  leaf(
    (value) => tidyEntry(registry, value),
    (writer, value) => writer.varint(knownId(registry, value)),
    (reader) => oneOf(entriesOf(registry), reader.varint()),
  )

/** An entry of a registry, or where the game allows it an object that defines one in place. */
export const holder = (registry: string, inline?: Value): Value => ({
  tidy: (value, depth) => (inline && isObject(value) ? inline.tidy(value, depth) : tidyEntry(registry, value)),
  write(writer, value) {
    if (typeof value === 'string') writer.varint(knownId(registry, value) + 1)
    else inline!.write(writer.varint(0), value)
  },
  read(reader, depth) {
    const id = reader.varint()
    return inline && id === 0 ? inline.read(reader, depth) : oneOf(entriesOf(registry), id - 1)
  },
})

const MAX_SET = 4096

/** One entry, a list or a `#tag`. A tag that the client lacks would disconnect it, and goes as an empty list. */
export const entrySet = (registry: string): Value =>
  leaf<string | string[]>(
    (value) => {
      if (typeof value === 'string' && value.startsWith('#')) return `#${tidyId(value.slice(1))}`
      if (isList(value) && value.length > MAX_SET) expected(`a list of at most ${MAX_SET}`)
      const names = (isList(value) ? value : [value]).map((each) => tidyEntry(registry, each))
      return names.length === 1 ? names[0]! : names
    },
    (writer, value) => {
      if (typeof value === 'string' && value.startsWith('#')) {
        writer.tagBytes += fullId(value).length + 2
        const known = writer.tags?.get(registry)?.has(value.slice(1))
        return known ? writer.varint(0).string(fullId(value.slice(1))) : writer.varint(1)
      }
      const names = [value].flat()
      return names.reduce((to, name) => to.varint(knownId(registry, name)), writer.varint(names.length + 1))
    },
    (reader) => {
      const length = reader.count(MAX_SET + 1) - 1
      if (length < 0) return `#${reader.string()}`
      return Array.from({ length }, () => oneOf(entriesOf(registry), reader.varint()))
    },
  )
