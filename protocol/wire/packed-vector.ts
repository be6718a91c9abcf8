/** A velocity on the wire: three fractions of 15 bits, and a whole scale that may go on in a VarInt. */
import type { Point } from '../../world/ports.ts'
import type { Reader } from './reader.ts'
import { Writer } from './writer.ts'

/** A fraction from -1 to 1 is a number from 0 to twice this. */
const HALF = 16_383
/** The game's own bounds: anything smaller is sent as none, and anything larger as this. */
const [SMALLEST, LARGEST] = [1 / (2 * HALF), 2 ** 34 - 1]

export function readPackedVector(reader: Reader): Point {
  const first = reader.u8()
  if (first === 0) return { x: 0, y: 0, z: 0 }
  const packed = first + reader.u8() * 2 ** 8 + reader.bytes(4).readUInt32BE() * 2 ** 16
  const scale = (first & 3) + (first & 4 ? (reader.varint() >>> 0) * 4 : 0)
  const axis = (shift: number) => (Math.min(Math.floor(packed / 2 ** shift) % 2 ** 15, 2 * HALF) / HALF - 1) * scale
  return { x: axis(3), y: axis(18), z: axis(33) }
}

const bounded = (value: number) => Math.min(Math.max(value || 0, -LARGEST), LARGEST)

export function packVector(vector: Point): Buffer {
  const [x, y, z] = [bounded(vector.x), bounded(vector.y), bounded(vector.z)]
  const longest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z))
  if (longest < SMALLEST) return Buffer.of(0)
  const scale = Math.ceil(longest)
  const axis = (value: number, shift: number) => Math.round((value / scale / 2 + 0.5) * 2 * HALF) * 2 ** shift
  const packed = (scale % 4) + (scale > 3 ? 4 : 0) + axis(x, 3) + axis(y, 18) + axis(z, 33)
  const bytes = Buffer.allocUnsafe(6)
  bytes.writeUInt32BE(Math.floor(packed / 2 ** 16), bytes.writeUInt16LE(packed % 2 ** 16))
  return scale > 3
    ? new Writer()
        .bytes(bytes)
        .varint(Math.floor(scale / 4) | 0)
        .finish()
    : bytes
}
