/** Reads SNBT, the notation of data in commands, as the JSON that a data pack would hold. Number types are not kept. */
import type { Json } from '../../data/index.ts'
import type { Input } from '../core/input.ts'
import { excerpt, ok, type Outcome, problem, type Problem } from '../core/outcome.ts'

/** Lists and compounds within each other. */
export const MAX_DEPTH = 32

const BARE = /[\w.+-]+/y
const INTEGER = /^([+-]?)(0x[\da-f]+|0b[01]+|\d+)(?:([us]?)([bsil]))?$/
const DECIMAL = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)[fd]?$/
/** A long is held to what JSON keeps exactly. */
const BITS: Readonly<Record<string, number>> = { b: 8, s: 16, i: 32, l: 53 }
const ESCAPES: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', s: ' ', t: '\t' }

/** The problem `key` with what stands here, unless the line has simply ended. */
export function stuck(input: Input, key: string, symbol = ''): Problem {
  return input.ended ? problem('command-data-unfinished') : problem(key, { symbol, text: excerpt(input.rest, 24) })
}

/** Reads entries parted by commas, up to and including `closer`. A comma may follow the last one. */
export function readEntries<T>(input: Input, closer: string, readEntry: () => Outcome<T>): Outcome<T[]> {
  const entries: T[] = []
  for (input.skipSpaces(); !input.skip(closer); input.skipSpaces()) {
    const entry = readEntry()
    if (!entry.ok) return entry
    entries.push(entry.value)
    input.skipSpaces()
    if (!input.skip(',') && input.next !== closer) return stuck(input, 'command-data-expected', closer)
  }
  return ok(entries)
}

export function readSnbt(input: Input, depth = 0): Outcome<Json> {
  input.skipSpaces()
  if (depth >= MAX_DEPTH && /[[{]/.test(input.next)) return problem('command-data-too-deep', { limit: MAX_DEPTH })
  if (input.take(/\[(?:\s*[BIL]\s*;)?/y)) return readEntries(input, ']', () => readSnbt(input, depth + 1))
  if (input.skip('{')) {
    const fields = readEntries(input, '}', () => readField(input, depth + 1))
    return fields.ok ? ok(Object.fromEntries(fields.value)) : fields
  }
  const bare = input.take(BARE)?.[0]
  return bare ? valueOf(bare) : readQuoted(input, 'command-data-expected-value')
}

function readField(input: Input, depth: number): Outcome<[string, Json]> {
  const bare = input.take(BARE)?.[0]
  const name = bare ? ok(bare) : readQuoted(input, 'command-data-expected-name')
  if (!name.ok) return name
  input.skipSpaces()
  if (!input.skip(':')) return stuck(input, 'command-data-expected', ':')
  const value = readSnbt(input, depth)
  return value.ok ? ok([name.value, value.value]) : value
}

function readQuoted(input: Input, otherwise: string): Outcome<string> {
  const quote = input.take(/["']/y)?.[0]
  if (!quote) return stuck(input, otherwise)
  let text = ''
  while (!input.skip(quote)) {
    const part = input.take(/[^\\]/y)?.[0] ?? readEscape(input)
    if (part === undefined) return stuck(input, 'command-data-bad-escape')
    text += part
  }
  return ok(text)
}

function readEscape(input: Input): string | undefined {
  const letter = input.take(/\\([bfnrst\\"'])/y)?.[1]
  if (letter) return ESCAPES[letter] ?? letter
  const code = input.take(/\\(?:x\p{AHex}{2}|u\p{AHex}{4}|U00(?:0\p{AHex}|10)\p{AHex}{4})/uy)?.[0]
  return code && String.fromCodePoint(parseInt(code.slice(2), 16))
}

function valueOf(bare: string): Outcome<Json> {
  const lower = bare.toLowerCase()
  if (lower === 'true' || lower === 'false') return ok(lower === 'true')
  if (!/^[\d.+-]/.test(bare)) return ok(bare)
  const number = numberOf(lower.replaceAll('_', ''))
  // Adding 0 turns -0 into the 0 that a save would give back.
  return Number.isFinite(number) ? ok(number + 0) : problem('command-data-bad-number', { text: excerpt(bare) })
}

/** NaN unless it is a number within its type's range. */
function numberOf(text: string): number {
  const integer = INTEGER.exec(text)
  if (!integer) return Number(DECIMAL.exec(text)?.[1])
  const [, sign, digits = '', signedness, type = 'i'] = integer
  const value = Number(digits) * (sign === '-' ? -1 : 1)
  const unsigned = signedness ? signedness === 'u' : /^0[xb]/.test(digits)
  const span = 2 ** BITS[type]!
  const least = unsigned ? 0 : -span / 2
  return value >= least && value < least + span ? value : NaN
}
