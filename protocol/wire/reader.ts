/** The peer sent something that the protocol does not allow. It costs that connection and nothing else. */
export class ProtocolError extends Error {}

/** Reads untrusted bytes. Every method throws a ProtocolError rather than pass the end. */
export class Reader {
  constructor(
    readonly buffer: Buffer,
    public offset = 0,
  ) {}

  get remaining(): number {
    return this.buffer.length - this.offset
  }

  /** Moves on by `size` bytes and returns where they began. */
  private take(size: number): number {
    if (size < 0 || size > this.remaining) throw new ProtocolError('the packet is too short')
    this.offset += size
    return this.offset - size
  }

  u8(): number {
    return this.buffer[this.take(1)]!
  }

  bool(): boolean {
    return this.u8() !== 0
  }

  i16(): number {
    return this.buffer.readInt16BE(this.take(2))
  }

  i32(): number {
    return this.buffer.readInt32BE(this.take(4))
  }

  i64(): bigint {
    return this.buffer.readBigInt64BE(this.take(8))
  }

  /** Refuses NaN and the infinities, as does `f64`. */
  f32(): number {
    return finite(this.buffer.readFloatBE(this.take(4)))
  }

  f64(): number {
    return finite(this.buffer.readDoubleBE(this.take(8)))
  }

  varint(): number {
    let value = 0
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.u8()
      value |= (byte & 0x7f) << shift
      if (byte < 0x80) return value
    }
    throw new ProtocolError('a VarInt is too long')
  }

  /** A VarInt from 0 to `max`. */
  count(max: number): number {
    const count = this.varint()
    if (count < 0 || count > max) throw new ProtocolError(`${count} is not between 0 and ${max}`)
    return count
  }

  /** A view of the packet, not a copy. */
  bytes(size: number): Buffer {
    return this.buffer.subarray(this.take(size), this.offset)
  }

  rest(): Buffer {
    return this.bytes(this.remaining)
  }

  string(maxLength = 32767): string {
    return atMost(maxLength, this.bytes(this.count(maxLength * 3)).toString())
  }

  end(): void {
    if (this.remaining > 0) throw new ProtocolError(`${this.remaining} bytes are left over`)
  }
}

function finite(value: number): number {
  if (!Number.isFinite(value)) throw new ProtocolError('a number is not finite')
  return value
}

export function atMost(maxLength: number, text: string): string {
  if (text.length > maxLength) throw new ProtocolError(`a text is longer than ${maxLength} characters`)
  return text
}

/** The value that a number stands for in an enum. */
export function oneOf<T>(values: readonly T[], index: number): T {
  const value = values[index]
  if (value === undefined) throw new ProtocolError(`${index} is not a known choice`)
  return value
}
