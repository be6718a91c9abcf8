/** Zips are read in memory and nothing is ever unpacked to disk. */
import { isUtf8 } from 'node:buffer'
import { readFile, stat } from 'node:fs/promises'
import { crc32, inflateRawSync } from 'node:zlib'
import type { Entry } from 'yauzl'
import { quoted } from './fields.ts'
import * as limit from './limits.ts'
import { causeOf } from './problems.ts'

export interface Zip {
  /** Files only, with `/` between folders. */
  readonly paths: readonly string[]
  /** Throws for a file that is larger than `maxBytes`, damaged, encrypted or a link. */
  bytes(path: string, maxBytes: number): Buffer
}

const STORED = 0
const DEFLATED = 8
const FILE_KIND = 0o170000
const LINK = 0o120000

export async function readZip(file: string): Promise<Zip> {
  const stats = await stat(file)
  if (!stats.isFile()) throw new Error('neither a folder nor a zip')
  if (stats.size > limit.MAX_ZIP_BYTES) throw new Error(`the zip is larger than ${limit.inMib(limit.MAX_ZIP_BYTES)}`)
  return zipOf(await readFile(file))
}

/** Rejects a zip that breaks a limit before any of it is inflated. A file is never inflated beyond its stated size. */
export async function zipOf(buffer: Buffer): Promise<Zip> {
  const { default: yauzl } = await import('yauzl')
  const zip = await yauzl.fromBufferPromise(buffer, { decodeStrings: false }).catch((error: unknown) => {
    throw new Error(`not a zip, or cut short (${causeOf(error)})`)
  })
  if (zip.entryCount > limit.MAX_ENTRIES) throw new Error(`more than ${limit.MAX_ENTRIES} files and folders`)

  const files = new Map<string, Stored>()
  let [packed, unpacked] = [0, 0]
  for await (const entry of zip.eachEntry()) {
    checkSizes((packed += entry.compressedSize), (unpacked += entry.uncompressedSize), buffer.length)
    const path = pathOf(entry.fileNameRaw)
    if (path === undefined) continue
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true })
    const { crc32, compressionMethod: method, uncompressedSize: size, compressedSize } = entry
    files.set(path, { start: fileDataStart, compressedSize, size, crc32, method, refusal: refusalOf(entry) })
  }
  return { paths: [...files.keys()], bytes: (path, maxBytes) => inflate(buffer, files.get(path)!, maxBytes) }
}

function checkSizes(packed: number, unpacked: number, zipBytes: number): void {
  if (packed > zipBytes) throw new Error('its files overlap, as in a zip bomb')
  if (unpacked > limit.MAX_UNPACKED_BYTES) throw new Error(`unpacks to over ${limit.inMib(limit.MAX_UNPACKED_BYTES)}`)
  if (unpacked > Math.max(limit.RATIO_FREE_BYTES, zipBytes * limit.MAX_RATIO)) {
    throw new Error(`unpacks to over ${limit.MAX_RATIO} times its size, as a zip bomb does`)
  }
}

/** Undefined for a folder. */
function pathOf(name: Buffer): string | undefined {
  const path = name.toString(isUtf8(name) ? 'utf8' : 'latin1').replaceAll('\\', '/')
  const parts = path.split('/').filter((part) => part !== '' && part !== '.')
  if (parts.includes('..') || /^[a-z]:/i.test(path)) throw new Error(`the path ${quoted(path)} leaves the pack`)
  if (parts.length > limit.MAX_FOLDER_DEPTH + 1) {
    throw new Error(`${quoted(path)} is more than ${limit.MAX_FOLDER_DEPTH} folders deep`)
  }
  return path.endsWith('/') || parts.length === 0 ? undefined : parts.join('/')
}

interface Stored {
  readonly start: number
  readonly compressedSize: number
  readonly size: number
  readonly crc32: number
  readonly method: number
  readonly refusal: string | undefined
}

function refusalOf(entry: Entry): string | undefined {
  if (entry.isEncrypted()) return 'it is protected by a password'
  if (((entry.externalFileAttributes >>> 16) & FILE_KIND) === LINK) return 'a link, not an ordinary file'
  const known = entry.compressionMethod === STORED || entry.compressionMethod === DEFLATED
  return known ? undefined : `packed by method ${entry.compressionMethod}; zip it again with Deflate`
}

function inflate(buffer: Buffer, file: Stored, maxBytes: number): Buffer {
  if (file.refusal) throw new Error(file.refusal)
  if (file.size > maxBytes) throw new Error(`larger than ${maxBytes} bytes`)
  let bytes = buffer.subarray(file.start, file.start + file.compressedSize)
  try {
    const chunkSize = Math.max(64, file.size + 1)
    if (file.method === DEFLATED) bytes = inflateRawSync(bytes, { chunkSize, maxOutputLength: file.size || 1 })
  } catch {
    throw new Error('damaged, or larger than the zip says')
  }
  if (bytes.length !== file.size || crc32(bytes) !== file.crc32) throw new Error('damaged: its checksum is wrong')
  return bytes
}
