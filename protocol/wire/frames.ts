import { createCipheriv, createDecipheriv } from 'node:crypto'
import { deflateSync, inflateSync } from 'node:zlib'
import { ProtocolError, Reader } from './reader.ts'
import { varintSize, writeVarint } from './writer.ts'

/** The most that a client accepts, as sent and once inflated. */
const MAX_FRAME_BYTES = 2 ** 21 - 1
export const MAX_PACKET_BYTES = 2 ** 23

/** Wraps a packet (its id and fields) for the socket. A negative threshold means that compression is off. */
export function frame(packet: Buffer, threshold: number, level?: number): Buffer {
  const framed = frameIfFits(packet, threshold, level)
  if (!framed) throw new RangeError(`A packet of ${packet.length} bytes is too large to send`)
  return framed
}

/** Undefined for a packet that a client would refuse for its size. `level` is zlib's. */
export function frameIfFits(packet: Buffer, threshold: number, level?: number): Buffer | undefined {
  if (packet.length > MAX_PACKET_BYTES) return undefined
  const deflated = threshold >= 0 && packet.length >= threshold
  const body = deflated ? deflateSync(packet, { level }) : packet
  const inflatedSize = deflated ? packet.length : 0
  const size = body.length + (threshold >= 0 ? varintSize(inflatedSize) : 0)
  if (size > MAX_FRAME_BYTES) return undefined
  const framed = Buffer.allocUnsafe(varintSize(size) + size)
  let offset = writeVarint(size, framed, 0)
  if (threshold >= 0) offset = writeVarint(inflatedSize, framed, offset)
  framed.set(body, offset)
  return framed
}

export function frameAll(packets: readonly Buffer[], threshold: number): Buffer {
  if (packets.length === 1) return frame(packets[0]!, threshold)
  return Buffer.concat(packets.map((packet) => frame(packet, threshold)))
}

/** Opens one frame's contents, and returns a reader that stands at the packet's id. */
export function openFrame(contents: Buffer, threshold: number, maxBytes: number): Reader {
  const reader = new Reader(contents)
  const size = threshold < 0 ? 0 : reader.count(maxBytes)
  if (size === 0) return reader
  if (size < threshold) throw new ProtocolError('a packet below the threshold is compressed')
  let packet: Buffer
  try {
    packet = inflateSync(reader.rest(), { maxOutputLength: size })
  } catch {
    throw new ProtocolError('a packet does not inflate to its stated size')
  }
  if (packet.length !== size) throw new ProtocolError('a packet does not inflate to its stated size')
  return new Reader(packet)
}

export interface FrameSink {
  /** Asked anew for each frame, since the previous one may have changed it. */
  readonly maxFrameBytes: number
  /** Returns false to discard the rest of the input. */
  receiveFrame(contents: Buffer): boolean
}

/** Cuts a byte stream into frames. It holds at most one, whose length was checked before anything was allocated. */
export class FrameSplitter {
  private size = 0
  private sizeBytes = 0
  private partial: Buffer | undefined
  private filled = 0

  constructor(private readonly sink: FrameSink) {}

  push(data: Buffer): void {
    let offset = 0
    while (offset < data.length) {
      let contents: Buffer
      if (this.partial) {
        const copied = data.copy(this.partial, this.filled, offset)
        offset += copied
        this.filled += copied
        if (this.filled < this.partial.length) return
        contents = this.partial
        this.partial = undefined
      } else {
        const size = this.readSize(data[offset++]!)
        if (size === undefined) continue
        if (offset + size > data.length) {
          this.partial = Buffer.allocUnsafe(size)
          this.filled = 0
          continue
        }
        contents = data.subarray(offset, (offset += size))
      }
      if (!this.sink.receiveFrame(contents)) return
    }
  }

  /** Takes one byte of a length prefix, and returns the length once it is complete. */
  private readSize(byte: number): number | undefined {
    const size = this.size | ((byte & 0x7f) << (7 * this.sizeBytes++))
    if (byte >= 0x80) {
      if (this.sizeBytes === 3) throw new ProtocolError('a frame length has more than three bytes')
      this.size = size
      return undefined
    }
    this.size = this.sizeBytes = 0
    const max = this.sink.maxFrameBytes
    if (size === 0 || size > max) throw new ProtocolError(`a frame has ${size} bytes, not 1 to ${max}`)
    return size
  }
}

export interface Encryption {
  encrypt(data: Buffer): Buffer
  decrypt(data: Buffer): Buffer
}

/** Both directions of one connection. The 16-byte secret is key and initial vector at once. */
export function encryptionWith(secret: Buffer): Encryption {
  const cipher = createCipheriv('aes-128-cfb8', secret, secret)
  const decipher = createDecipheriv('aes-128-cfb8', secret, secret)
  return { encrypt: (data) => cipher.update(data), decrypt: (data) => decipher.update(data) }
}
