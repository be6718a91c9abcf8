import { createCipheriv, createDecipheriv } from 'node:crypto'
import { deflateSync, inflateSync } from 'node:zlib'
import { check, fail } from '../violation.ts'
import { prefixed, Reader, varint } from './bytes.ts'

const MAX_INFLATED = 8 * 1024 * 1024

/** One direction of a connection: framing, then compression and encryption once login turns them on. */
export class Frames {
  /** Payloads of this size and above are compressed; negative while compression is off. */
  threshold = -1
  #pending = Buffer.alloc(0)
  #cipher
  #decipher

  encrypt(secret) {
    this.#cipher = createCipheriv('aes-128-cfb8', secret, secret)
    this.#decipher = createDecipheriv('aes-128-cfb8', secret, secret)
  }

  /** The bytes that carry one payload (packet id and body). */
  wrap(payload, deflate = deflateSync) {
    let body = payload
    if (this.threshold >= 0) {
      const small = payload.length < this.threshold
      body = Buffer.concat(small ? [varint(0), payload] : [varint(payload.length), deflate(payload)])
    }
    return this.seal(prefixed(body))
  }

  seal(bytes) {
    return this.#cipher?.update(bytes) ?? bytes
  }

  /** Yields the payloads that `bytes` completes, lazily: handling one may change how the next is read. */
  *unwrap(bytes) {
    this.#pending = Buffer.concat([this.#pending, this.#decipher?.update(bytes) ?? bytes])
    for (let frame; (frame = this.#nextFrame());) yield this.threshold < 0 ? frame : this.#inflate(frame)
  }

  #nextFrame() {
    const last = this.#pending.subarray(0, 3).findIndex((byte) => byte < 128)
    if (last < 0) return check(this.#pending.length < 3, 'frame', 'a length prefix of more than 3 bytes')
    const reader = new Reader(this.#pending)
    const length = reader.varint()
    check(length > 0, 'frame', 'a frame of length 0')
    if (length > reader.remaining) return undefined
    const frame = reader.bytes(length)
    this.#pending = this.#pending.subarray(reader.offset)
    return frame
  }

  #inflate(frame) {
    const reader = new Reader(frame)
    const size = reader.varint()
    const data = reader.bytes(reader.remaining)
    if (size === 0) return data
    check(size >= this.threshold, 'compression', `${size} bytes compressed, below the threshold ${this.threshold}`)
    check(size <= MAX_INFLATED, 'compression', `${size} bytes is more than 8 MiB`)
    let payload
    try {
      payload = inflateSync(data, { maxOutputLength: MAX_INFLATED })
    } catch (error) {
      fail('compression', error.message)
    }
    check(payload.length === size, 'compression', `declared ${size} bytes, inflated to ${payload.length}`)
    return payload
  }
}
