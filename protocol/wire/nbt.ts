/** Network NBT, whose root has no name. Strings are in Java's modified UTF-8, which prismarine-nbt does not write. */
import type { Json, JsonObject } from '../../data/index.ts'
import { ProtocolError, type Reader } from './reader.ts'
import { Writer } from './writer.ts'

/** prismarine-nbt's form of a value. */
export interface Tag {
  readonly type: string
  readonly value: unknown
}

const TYPES = 'end byte short int long float double byteArray string list compound intArray longArray'.split(' ')

/** For what clients send and what items hold. The game itself allows 512. */
export const MAX_NBT_DEPTH = 32

/** An absent value, where one is optional. */
export const NO_NBT = Uint8Array.of(0)

export function encodeNbt(tag: Tag): Buffer {
  const writer = new Writer().u8(TYPES.indexOf(tag.type))
  writePayload(writer, tag.type, tag.value)
  return writer.finish()
}

function writePayload(writer: Writer, type: string, value: unknown): void {
  if (type === 'byte') writer.u8((value as number) & 0xff)
  else if (type === 'short') writer.i16(value as number)
  else if (type === 'int') writer.i32(value as number)
  else if (type === 'float') writer.f32(value as number)
  else if (type === 'double') writer.f64(value as number)
  else if (type === 'string') writeString(writer, value as string)
  else if (type === 'byteArray') writer.i32((value as Uint8Array).length).bytes(value as Uint8Array)
  else if (type === 'intArray') writeElements(writer, 'int', value as number[])
  else if (type === 'list') {
    const list = value as Tag
    writeElements(writer.u8(TYPES.indexOf(list.type)), list.type, list.value as unknown[])
  } else if (type === 'compound') {
    for (const [name, field] of Object.entries(value as Record<string, Tag>)) {
      writeString(writer.u8(TYPES.indexOf(field.type)), name)
      writePayload(writer, field.type, field.value)
    }
    writer.u8(0)
  } else throw new RangeError(`NBT of type ${type} cannot be written`)
}

function writeElements(writer: Writer, type: string, elements: readonly unknown[]): void {
  writer.i32(elements.length)
  for (const element of elements) writePayload(writer, type, element)
}

/** Each UTF-16 unit is encoded alone, and NUL takes two bytes. */
function writeString(writer: Writer, text: string): void {
  const start = writer.reserve(2)
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i)
    if (unit > 0 && unit < 0x80) writer.u8(unit)
    else {
      if (unit < 0x800) writer.u8(0xc0 | (unit >> 6))
      else writer.u8(0xe0 | (unit >> 12)).u8(0x80 | ((unit >> 6) & 0x3f))
      writer.u8(0x80 | (unit & 0x3f))
    }
  }
  const size = writer.length - start - 2
  if (size > 0xffff) throw new RangeError('a string is longer than 65,535 bytes')
  writer.buffer.writeUInt16BE(size, start)
}

export const isList = (value: Json | undefined): value is readonly Json[] => Array.isArray(value)

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !isList(value)

/** Booleans become bytes, and numbers ints or else doubles. A mixed list wraps its elements, as the game does. */
export function tagOf(value: Json, depth = 0): Tag {
  if (depth > MAX_NBT_DEPTH) throw new RangeError(`it is nested more than ${MAX_NBT_DEPTH} deep`)
  if (value === null) throw new RangeError('NBT has no null')
  if (typeof value === 'string') return { type: 'string', value }
  if (typeof value === 'boolean') return { type: 'byte', value: Number(value) }
  if (typeof value === 'number') return { type: (value | 0) === value ? 'int' : 'double', value }
  if (isList(value)) {
    const tags = value.map((element) => tagOf(element, depth + 1))
    const type = tags[0]?.type ?? 'end'
    if (type !== 'compound' && tags.every((tag) => tag.type === type)) {
      return { type: 'list', value: { type, value: tags.map((tag) => tag.value) } }
    }
    const wrap = (tag: Tag) => (tag.type === 'compound' && !isWrapper(tag.value as object) ? tag.value : { '': tag })
    return { type: 'list', value: { type: 'compound', value: tags.map(wrap) } }
  }
  const fields = Object.entries(value).flatMap(([name, field]): [string, Tag][] =>
    field === undefined ? [] : [[name, tagOf(field, depth + 1)]],
  )
  return { type: 'compound', value: Object.fromEntries(fields) }
}

const isWrapper = (compound: object) => Object.hasOwn(compound, '') && Object.keys(compound).length === 1

/**
 * The reverse of `tagOf`, for untrusted bytes. Other number types become plain numbers, and the bytes 0 and 1
 * booleans. Every value uses up at least one byte of input, so the result is bounded by the input's size.
 */
export function readNbt(reader: Reader): Json {
  return readPayload(reader, reader.u8(), 0)
}

function readPayload(reader: Reader, typeId: number, depth: number): Json {
  if (depth > MAX_NBT_DEPTH) throw new ProtocolError(`NBT is nested more than ${MAX_NBT_DEPTH} deep`)
  switch (TYPES[typeId]) {
    case 'byte': {
      const value = readSignedByte(reader)
      return value === 0 || value === 1 ? value === 1 : value
    }
    case 'short':
      return reader.i16()
    case 'int':
      return reader.i32()
    case 'long':
      return Number(reader.i64())
    case 'float':
      return reader.f32()
    case 'double':
      return reader.f64()
    case 'string':
      return readString(reader)
    case 'byteArray':
      return readElements(reader, () => readSignedByte(reader))
    case 'intArray':
      return readElements(reader, () => reader.i32())
    case 'longArray':
      return readElements(reader, () => Number(reader.i64()))
    case 'list': {
      const elementType = reader.u8()
      const elements = readElements(reader, () => readPayload(reader, elementType, depth + 1))
      return elements.map((element) => (isObject(element) && isWrapper(element) ? element['']! : element))
    }
    case 'compound': {
      const fields: [string, Json][] = []
      for (let type = reader.u8(); type !== 0; type = reader.u8()) {
        fields.push([readString(reader), readPayload(reader, type, depth + 1)])
      }
      return Object.fromEntries(fields)
    }
    default:
      throw new ProtocolError(`NBT has no value of type ${typeId}`)
  }
}

const readSignedByte = (reader: Reader) => (reader.u8() << 24) >> 24

function readElements(reader: Reader, read: () => Json): Json[] {
  const length = reader.i32()
  if (length < 0 || length > reader.remaining) throw new ProtocolError('an NBT list is longer than its packet')
  return Array.from({ length }, read)
}

function readString(reader: Reader): string {
  const bytes = reader.bytes(reader.i16() & 0xffff)
  const units: string[] = []
  for (let i = 0; i < bytes.length;) {
    const lead = bytes[i++]!
    const following = lead < 0x80 ? 0 : lead >> 5 === 0b110 ? 1 : lead >> 4 === 0b1110 ? 2 : -1
    let unit = following === 0 ? lead : lead & (0x3f >> following)
    let valid = following >= 0
    for (let n = 0; n < following; n++) {
      const next = bytes[i++] ?? 0
      valid &&= next >> 6 === 0b10
      unit = (unit << 6) | (next & 0x3f)
    }
    if (!valid) throw new ProtocolError('an NBT string is not modified UTF-8')
    units.push(String.fromCharCode(unit))
  }
  return units.join('')
}
