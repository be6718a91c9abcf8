/** Network NBT. A tag is `{ type, value }`; a compound's value is a Map of tags, a list's an array of tags. */
import { isAscii } from 'node:buffer'
import { check, fail } from '../violation.ts'
import { fixed } from './bytes.ts'

const TYPES = 'end byte short int long float double byteArray string list compound intArray longArray'.split(' ')
export const NUMBERS = { byte: 'i8', short: 'i16', int: 'i32', long: 'i64', float: 'f32', double: 'f64' }
export const ARRAYS = { byteArray: 'i8', intArray: 'i32', longArray: 'i64' }
const MAX_DEPTH = 512

/** Java's `readUTF`: sequences of one to three bytes, each one UTF-16 unit. */
export function decodeModifiedUtf8(bytes) {
  return isAscii(bytes) ? bytes.toString('latin1') : decodeSequences(bytes)
}

function decodeSequences(bytes) {
  const malformed = () => fail('nbt-string', `not modified UTF-8: ${bytes.toString('hex', 0, 64)}`)
  let text = ''
  let at = 0
  const tail = () => ((bytes[at] & 0xc0) === 0x80 ? bytes[at++] & 63 : malformed())
  while (at < bytes.length) {
    const lead = bytes[at++]
    if (lead < 0x80) text += String.fromCharCode(lead)
    else if (lead >> 5 === 0b110) text += String.fromCharCode(((lead & 31) << 6) | tail())
    else if (lead >> 4 === 0b1110) text += String.fromCharCode(((lead & 15) << 12) | (tail() << 6) | tail())
    else malformed()
  }
  return text
}

const readString = (reader) => decodeModifiedUtf8(reader.bytes(reader.fixed('u16')))

function readType(reader) {
  const id = reader.byte()
  return TYPES[id] ?? fail('nbt', `unknown tag type ${id}`)
}

function readMany(reader, readOne) {
  const length = reader.fixed('i32')
  check(length >= 0 && length <= reader.remaining, 'nbt', `a list or array of length ${length}`)
  return Array.from({ length }, readOne)
}

/** A list of mixed types travels as compounds, with every other element under the empty key. */
const unwrap = (tag) => (tag.type === 'compound' && tag.value.size === 1 && tag.value.get('')) || tag
const wrap = (tag) => (tag.type === 'compound' ? tag : { type: 'compound', value: new Map([['', tag]]) })

const readTag = (reader, type, depth) => ({ type, value: readValue(reader, type, depth) })

function readValue(reader, type, depth) {
  check(depth <= MAX_DEPTH, 'nbt', `more than ${MAX_DEPTH} levels deep`)
  check(type !== 'end', 'nbt', 'a list with elements but no element type')
  if (type in NUMBERS) return reader.fixed(NUMBERS[type])
  if (type in ARRAYS) return readMany(reader, () => reader.fixed(ARRAYS[type]))
  if (type === 'string') return readString(reader)
  if (type === 'list') {
    const elementType = readType(reader)
    return readMany(reader, () => unwrap(readTag(reader, elementType, depth + 1)))
  }
  const entries = new Map()
  for (let next; (next = readType(reader)) !== 'end';) entries.set(readString(reader), readTag(reader, next, depth + 1))
  return entries
}

/** Reads a nameless root tag; an end tag gives undefined. */
export function readNbt(reader) {
  const type = readType(reader)
  return type === 'end' ? undefined : readTag(reader, type, 0)
}

function stringBytes(text) {
  const bytes = []
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i)
    if (unit > 0 && unit < 0x80) bytes.push(unit)
    else if (unit < 0x800) bytes.push(0xc0 | (unit >> 6), 0x80 | (unit & 63))
    else bytes.push(0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 63), 0x80 | (unit & 63))
  }
  return [fixed('u16', bytes.length), Buffer.from(bytes)]
}

const typeByte = (type) => Buffer.of(TYPES.indexOf(type))

function valueBytes({ type, value }) {
  if (type in NUMBERS) return [fixed(NUMBERS[type], value)]
  if (type in ARRAYS) return [fixed('i32', value.length), ...value.map((n) => fixed(ARRAYS[type], n))]
  if (type === 'string') return stringBytes(value)
  if (type === 'list') {
    const tags = value.every((tag) => tag.type === value[0].type) ? value : value.map(wrap)
    return [typeByte(tags[0]?.type ?? 'end'), fixed('i32', tags.length), ...tags.flatMap(valueBytes)]
  }
  const entries = [...value].flatMap(([key, tag]) => [typeByte(tag.type), ...stringBytes(key), ...valueBytes(tag)])
  return [...entries, typeByte('end')]
}

export const writeNbt = (tag) => (tag ? Buffer.concat([typeByte(tag.type), ...valueBytes(tag)]) : typeByte('end'))

/** The tag as ordinary objects, arrays, strings and numbers. */
export function plainNbt(tag) {
  if (tag?.type === 'compound') return Object.fromEntries([...tag.value].map(([key, child]) => [key, plainNbt(child)]))
  return tag?.type === 'list' ? tag.value.map(plainNbt) : tag?.value
}

/** The reverse of `plainNbt`: booleans become bytes, whole numbers ints, other numbers doubles. */
export function toNbt(value) {
  if (typeof value === 'string') return { type: 'string', value }
  if (typeof value === 'boolean') return { type: 'byte', value: Number(value) }
  if (typeof value === 'bigint') return { type: 'long', value }
  if (typeof value === 'number') return { type: value === (value | 0) ? 'int' : 'double', value }
  if (Array.isArray(value)) return { type: 'list', value: value.map(toNbt) }
  return { type: 'compound', value: new Map(Object.entries(value).map(([key, child]) => [key, toNbt(child)])) }
}
