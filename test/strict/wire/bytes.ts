import { fail } from '../violation.ts'

/** Big-endian numbers by their name in a packet layout: size in bytes and the suffix of Buffer's accessors. */
export const FIXED = {
  i8: [1, 'Int8'],
  u8: [1, 'UInt8'],
  i16: [2, 'Int16BE'],
  u16: [2, 'UInt16BE'],
  i32: [4, 'Int32BE'],
  u32: [4, 'UInt32BE'],
  i64: [8, 'BigInt64BE'],
  u64: [8, 'BigUInt64BE'],
  f32: [4, 'FloatBE'],
  f64: [8, 'DoubleBE'],
}

const READ_FIXED = Object.fromEntries(
  Object.entries(FIXED).map(([type, [, accessor]]) => [type, Buffer.prototype[`read${accessor}`]]),
)

export class Reader {
  constructor(buffer) {
    this.buffer = buffer
    this.offset = 0
  }

  get remaining() {
    return this.buffer.length - this.offset
  }

  /** Moves past `size` bytes and returns where they start. */
  skip(size) {
    if (size < 0 || size > this.remaining)
      fail('packet-short', `${size} bytes wanted at offset ${this.offset}, ${this.remaining} left`)
    return (this.offset += size) - size
  }

  bytes(size) {
    return this.buffer.subarray(this.skip(size), this.offset)
  }

  byte() {
    return this.buffer[this.skip(1)]
  }

  fixed(type) {
    return READ_FIXED[type].call(this.buffer, this.skip(FIXED[type][0]))
  }

  varint() {
    let value = 0
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.byte()
      value |= (byte & 127) << shift
      if (byte < 128) return value
    }
    fail('packet-value', 'a VarInt longer than 5 bytes')
  }

  varlong() {
    let value = 0n
    for (let shift = 0n; shift < 70n; shift += 7n) {
      const byte = this.byte()
      value |= BigInt(byte & 127) << shift
      if (byte < 128) return BigInt.asIntN(64, value)
    }
    fail('packet-value', 'a VarLong longer than 10 bytes')
  }
}

export function fixed(type, value) {
  const [size, accessor] = FIXED[type]
  const buffer = Buffer.alloc(size)
  buffer[`write${accessor}`](accessor.startsWith('Big') ? BigInt(value) : value)
  return buffer
}

export function varlong(value) {
  const bytes = []
  let rest = BigInt.asUintN(64, BigInt(value))
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128)
  return Buffer.from([...bytes, Number(rest)])
}

export const varint = (value) => varlong(value >>> 0)

export const prefixed = (bytes) => Buffer.concat([varint(bytes.length), bytes])

export const uuidBytes = (uuid) => Buffer.from(uuid.replaceAll('-', ''), 'hex')

export const uuidOf = (bytes) => bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
