/** The operator's files, however an editor saved them. Every failure is a `SettingsError`. */
import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { SettingsError } from './errors.ts'

const MAX_FILE_BYTES = 1024 * 1024

/** `what` completes "Cannot ...". */
export function fileError(what: string, error: unknown): SettingsError {
  const { errno, message } = error as NodeJS.ErrnoException
  return new SettingsError(`Cannot ${what}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`)
}

/** Undefined if there is no such file. */
export function readBytes(file: string): Buffer | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (!stats.isFile()) throw new Error('it is not a file')
    if (stats.size > MAX_FILE_BYTES) throw new Error('it is larger than 1 MiB')
    return readFileSync(file)
  } catch (error) {
    throw fileError(`read ${file}`, error)
  }
}

/** With no byte order mark, and `\n` for every line end. Undefined if there is no such file. */
export function readText(file: string): string | undefined {
  const bytes = readBytes(file)
  return (
    bytes &&
    decode(bytes)
      .replace(/^\uFEFF+/, '')
      .replace(/\r\n?/g, '\n')
  )
}

/** UTF-16 shows by its mark or by the zero in its first character. As in vanilla, what is not UTF-8 is Latin-1. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes
  const pairs = bytes.subarray(0, bytes.length & ~1)
  if ((first === 0xff && second === 0xfe) || second === 0) return pairs.toString('utf16le')
  if ((first === 0xfe && second === 0xff) || first === 0) return Buffer.from(pairs).swap16().toString('utf16le')
  return isUtf8(bytes) ? bytes.toString('utf8') : bytes.toString('latin1').replace(/^\xEF\xBB\xBF/, '')
}
