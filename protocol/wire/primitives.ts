/** The types that we give the packet compiler in place of the library's, which let bad values through silently. */
import { packVector, readPackedVector } from './packed-vector.ts'
import { Reader } from './reader.ts'
import { finite, varintSize, whole, writeVarint, Writer } from './writer.ts'

export type Read = (buffer: Buffer, offset: number) => { value: unknown; size: number }
export type Write<T> = (value: T, buffer: Buffer, offset: number) => number
export type SizeOf<T> = (value: T) => number

const reading =
  (read: (reader: Reader) => unknown): Read =>
  (buffer, offset) => {
    const reader = new Reader(buffer, offset)
    return { value: read(reader), size: reader.offset - offset }
  }

export const READERS: Record<string, Read> = {
  varint: reading((reader) => reader.varint()),
  i64: reading((reader) => reader.i64()),
  f32: reading((reader) => reader.f32()),
  f64: reading((reader) => reader.f64()),
  bool: reading((reader) => reader.bool()),
  string: reading((reader) => reader.string()),
  UUID: reading((reader) => reader.bytes(16)),
  lpVec3: reading(readPackedVector),
  UntrustedSlot: reading((reader) => reader.rest()),
}

type Writable = readonly [write: Write<never>, sizeOf: SizeOf<never>]

const fixed = <T>(size: number, write: Write<T>): Writable => [write, () => size]

const viaBytes = <T>(bytesOf: (value: T) => Uint8Array): Writable => [
  (value: T, buffer, offset) => {
    const bytes = bytesOf(value)
    buffer.set(bytes, offset)
    return offset + bytes.length
  },
  (value: T) => bytesOf(value).length,
]

/** The field holds bytes that were encoded elsewhere. */
const encoded = viaBytes((bytes: Uint8Array) => bytes)

export const WRITERS: Record<string, Writable> = {
  varint: [writeVarint, varintSize],
  varlong: viaBytes((value: number) => new Writer().varlong(value).finish()),
  i8: fixed(1, (value: number, buffer, offset) => buffer.writeInt8(whole(value), offset)),
  u8: fixed(1, (value: number, buffer, offset) => buffer.writeUInt8(whole(value), offset)),
  i16: fixed(2, (value: number, buffer, offset) => buffer.writeInt16BE(whole(value), offset)),
  i32: fixed(4, (value: number, buffer, offset) => buffer.writeInt32BE(whole(value), offset)),
  i64: fixed(8, (value: bigint, buffer, offset) => buffer.writeBigInt64BE(value, offset)),
  f32: fixed(4, (value: number, buffer, offset) => buffer.writeFloatBE(finite(value), offset)),
  f64: fixed(8, (value: number, buffer, offset) => buffer.writeDoubleBE(finite(value), offset)),
  UUID: viaBytes((uuid: string) => new Writer().uuid(uuid).finish()),
  lpVec3: viaBytes(packVector),
  restBuffer: encoded,
  anonymousNbt: encoded,
  anonOptionalNbt: encoded,
  Slot: encoded,
  ItemSoundHolder: encoded,
}
