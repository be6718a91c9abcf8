/** What prismarine-nbt leaves to its caller: limits on depth and on the number of values, and Java's form of UTF-8. */
import { figure, type FileLimits, MAX_NBT_DEPTH, mebibytes } from './limits.ts'

const [END, BYTE_ARRAY, STRING, LIST, COMPOUND, INT_ARRAY, LONG_ARRAY] = [0, 7, 8, 9, 10, 11, 12]
/** Of the types up to `double`. */
const WIDTHS = [0, 1, 2, 4, 8, 4, 8]
/** Java writes a character beyond U+FFFF as two halves of three bytes each. */
const HALVES = /\xed([\xa0-\xaf])([\x80-\xbf])\xed([\xb0-\xbf])([\x80-\xbf])/g

function joined(_: string, ...bytes: string[]): string {
  const unit = (i: number) => 0xd000 | ((bytes[i]!.charCodeAt(0) & 0x3f) << 6) | (bytes[i + 1]!.charCodeAt(0) & 0x3f)
  return Buffer.from(String.fromCharCode(unit(0), unit(2))).toString('latin1')
}

class Scan {
  private offset = 0
  private values = 0
  private arrayBytes = 0
  /** The bytes before `copied`, with their strings in plain UTF-8. */
  private readonly parts: Buffer[] = []
  private copied = 0

  constructor(
    private readonly bytes: Buffer,
    private readonly limits: FileLimits,
  ) {}

  run(): Buffer {
    this.skip(1)
    this.string()
    this.value(COMPOUND, 1)
    return Buffer.concat([...this.parts, this.bytes.subarray(this.copied, this.offset)])
  }

  /** Returns where the skipped bytes begin. */
  private skip(length: number): number {
    if (length < 0 || this.offset + length > this.bytes.length) throw new Error('its NBT is cut short or damaged')
    return (this.offset += length) - length
  }

  private byte = () => this.bytes[this.skip(1)]!
  private length = () => this.bytes.readUInt32BE(this.skip(4))

  private count(values: number): void {
    this.values += values
    if (this.values > this.limits.values) throw new Error(`it holds more than ${figure(this.limits.values)} NBT values`)
  }

  private array(width: number): void {
    const [bytes, most] = [this.length() * width, this.limits.arrayBytes]
    this.skip(bytes)
    if ((this.arrayBytes += bytes) > most) throw new Error(`its arrays hold more than ${mebibytes(most)}`)
  }

  private string(): void {
    const header = this.skip(2)
    const start = this.skip(this.bytes.readUInt16BE(header))
    if (!this.bytes.subarray(start, this.offset).includes(0xed)) return
    const plain = Buffer.from(this.bytes.toString('latin1', start, this.offset).replace(HALVES, joined), 'latin1')
    this.parts.push(this.bytes.subarray(this.copied, header), Buffer.of(plain.length >> 8, plain.length & 255), plain)
    this.copied = this.offset
  }

  private value(type: number, depth: number): void {
    if (depth > MAX_NBT_DEPTH) throw new Error(`its NBT is nested more than ${MAX_NBT_DEPTH} deep`)
    this.count(1)
    if (type < WIDTHS.length) this.skip(WIDTHS[type]!)
    else if (type === STRING) this.string()
    else if (type === BYTE_ARRAY) this.array(1)
    else if (type === INT_ARRAY) this.array(4)
    else if (type === LONG_ARRAY) {
      const length = this.length()
      this.skip(length * 8)
      this.count(length)
    } else if (type === LIST) {
      const elements = this.byte()
      for (let left = this.length(); left > 0; left--) this.value(elements, depth + 1)
    } else if (type === COMPOUND) {
      for (let field = this.byte(); field !== END; field = this.byte()) {
        this.string()
        this.value(field, depth + 1)
      }
    } else throw new Error('its NBT is cut short or damaged')
  }
}

/** The same NBT, safe to hand to the library. Throws, saying why, if it is damaged or beyond a limit. */
export function scanNbt(bytes: Buffer, limits: FileLimits): Buffer {
  if (bytes[0] !== COMPOUND) throw new Error('it is not an NBT file')
  return new Scan(bytes, limits).run()
}
