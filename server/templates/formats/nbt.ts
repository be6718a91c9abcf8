import { createRequire } from 'node:module'
import { gunzipSync } from 'node:zlib'
import type * as Prismarine from 'prismarine-nbt'
import type { Json, JsonObject } from '../../../data/index.ts'
import { fieldsOf } from './json.ts'
import { type FileLimits, mebibytes } from './limits.ts'
import { scanNbt } from './nbt-scan.ts'

interface Tag {
  readonly type: string
  readonly value: unknown
}

function unpack(bytes: Buffer, { unpackedBytes }: FileLimits): Buffer {
  if (bytes.length === 0) throw new Error('it is empty')
  if (bytes.toString('latin1', 0, 2) === 'PK') throw new Error('it is a zip archive; unpack it first')
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes
  try {
    return gunzipSync(bytes, { maxOutputLength: unpackedBytes })
  } catch (error) {
    const tooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
    const why = tooLarge
      ? `it unpacks to more than ${mebibytes(unpackedBytes)}`
      : 'its gzip data is cut short or damaged'
    throw new Error(why, { cause: error })
  }
}

const longOf = ([high, low]: readonly [number, number]) => high * 2 ** 32 + (low >>> 0)

/** The game wraps each element of a mixed list in a compound, under an empty name. */
function unwrapped(element: Json): Json {
  const fields = fieldsOf(element)
  return fields[''] !== undefined && Object.keys(fields).length === 1 ? fields[''] : element
}

function jsonOf({ type, value }: Tag): Json {
  if (type === 'long') return longOf(value as [number, number])
  if (type === 'longArray') return (value as [number, number][]).map(longOf)
  if (type === 'compound') {
    return Object.fromEntries(Object.entries(value as Record<string, Tag>).map(([name, tag]) => [name, jsonOf(tag)]))
  }
  if (type !== 'list') return (value ?? null) as Json
  const list = value as Tag
  return (list.value as unknown[]).map((element) => unwrapped(jsonOf({ type: list.type, value: element })))
}

/** A file of Java Edition's NBT, gzipped or not. Every number type becomes a plain number. Throws, saying why. */
export function readNbtFile(bytes: Buffer, limits: FileLimits): JsonObject {
  const scanned = scanNbt(unpack(bytes, limits), limits)
  // Loading the library compiles three protocols, which a server without such files need not wait for.
  const { parseUncompressed } = createRequire(import.meta.url)('prismarine-nbt') as typeof Prismarine
  return jsonOf(parseUncompressed(scanned, 'big', { noArraySizeCheck: true })) as JsonObject
}
