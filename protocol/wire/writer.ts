import type { BlockPos } from '../../world/ports.ts'

/** Buffer's own methods write NaN and undefined as 0; these two make that an error. */
export function whole(value: number): number {
  if (!Number.isInteger(value)) throw new RangeError(`${value} is not a whole number`)
  return value
}

export function finite(value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`${value} is not a finite number`)
  return value
}

export function varintSize(value: number): number {
  return value === 0 ? 1 : Math.ceil((32 - Math.clz32(value)) / 7)
}

/** Returns the offset after it. */
export function writeVarint(value: number, buffer: Buffer, offset: number): number {
  if ((value | 0) !== value) throw new RangeError(`${value} does not fit a VarInt`)
  let rest = value >>> 0
  for (; rest > 0x7f; rest >>>= 7) buffer[offset++] = (rest & 0x7f) | 0x80
  buffer[offset] = rest
  return offset + 1
}

/** Builds bytes in a buffer that grows. A value that does not fit its type throws. */
export class Writer {
  /** Replaced when it grows, so read it after `reserve`. */
  buffer: Buffer
  length = 0

  constructor(expectedSize = 64) {
    this.buffer = Buffer.allocUnsafe(expectedSize)
  }

  /** Adds `size` bytes for the caller to fill, and returns where they begin. */
  reserve(size: number): number {
    const start = this.length
    this.length += size
    if (this.length > this.buffer.length) {
      const larger = Buffer.allocUnsafe(this.length * 2)
      this.buffer.copy(larger, 0, 0, start)
      this.buffer = larger
    }
    return start
  }

  u8(value: number): this {
    const at = this.reserve(1)
    this.buffer.writeUInt8(whole(value), at)
    return this
  }

  bool(value: boolean): this {
    return this.u8(value ? 1 : 0)
  }

  i16(value: number): this {
    const at = this.reserve(2)
    this.buffer.writeInt16BE(whole(value), at)
    return this
  }

  i32(value: number): this {
    const at = this.reserve(4)
    this.buffer.writeInt32BE(whole(value), at)
    return this
  }

  i64(value: bigint): this {
    const at = this.reserve(8)
    this.buffer.writeBigInt64BE(BigInt.asIntN(64, value), at)
    return this
  }

  f32(value: number): this {
    const at = this.reserve(4)
    this.buffer.writeFloatBE(finite(value), at)
    return this
  }

  f64(value: number): this {
    const at = this.reserve(8)
    this.buffer.writeDoubleBE(finite(value), at)
    return this
  }

  varint(value: number): this {
    const at = this.reserve(varintSize(value))
    writeVarint(value, this.buffer, at)
    return this
  }

  /** From 0 to 2^53. */
  varlong(value: number): this {
    let rest = whole(value)
    for (; rest > 0x7f; rest = Math.floor(rest / 0x80)) this.u8((rest % 0x80) | 0x80)
    return this.u8(rest)
  }

  bytes(bytes: Uint8Array): this {
    const at = this.reserve(bytes.length)
    this.buffer.set(bytes, at)
    return this
  }

  /** The bytes after their count. */
  sized(bytes: Uint8Array): this {
    return this.varint(bytes.length).bytes(bytes)
  }

  string(text: string): this {
    return this.sized(Buffer.from(text))
  }

  uuid(uuid: string): this {
    const bytes = Buffer.from(uuid.replaceAll('-', ''), 'hex')
    if (bytes.length !== 16) throw new RangeError(`${uuid} is not a UUID`)
    return this.bytes(bytes)
  }

  position({ x, y, z }: BlockPos): this {
    return this.i32((whole(x) << 6) | ((whole(z) >> 20) & 0x3f)).i32((z << 12) | (whole(y) & 0xfff))
  }

  finish(): Buffer {
    return this.buffer.subarray(0, this.length)
  }
}

/** A copy in memory of its own, for caches: a small buffer otherwise keeps Node's whole 8 KiB pool alive. */
export function unpooled(bytes: Buffer): Buffer {
  const copy = Buffer.allocUnsafeSlow(bytes.length)
  bytes.copy(copy)
  return copy
}

/** An id, with or without its namespace. Any other text in an id's place disconnects a client. */
export const IDENTIFIER = /^([a-z0-9_.-]+:)?[a-z0-9_./-]+$/
