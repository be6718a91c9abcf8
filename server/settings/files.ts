/** The operator's files, however an editor saved them. Every failure is a `SettingsError`. */
import { isUtf8 } from 'node:buffer'
import { chmodSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { SettingsError } from './errors.ts'

/** `what` completes "Cannot ...". */
export function fileError(what: string, error: unknown): SettingsError {
  const { errno, message } = error as NodeJS.ErrnoException
  return new SettingsError(`Cannot ${what}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`)
}

/** Undefined if there is no such file. */
export function readBytes(file: string, maxMib = 1): Buffer | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (!stats.isFile()) throw new Error('it is not a file')
    if (stats.size > maxMib * 2 ** 20) throw new Error(`it is larger than ${maxMib} MiB`)
    return readFileSync(file)
  } catch (error) {
    throw fileError(`read ${file}`, error)
  }
}

/** With no byte order mark, and `\n` for every line end. Undefined if there is no such file. */
export function readText(file: string, maxMib?: number): string | undefined {
  const bytes = readBytes(file, maxMib)
  if (!bytes) return undefined
  const { decode, mark } = encodingOf(bytes)
  return decode(bytes).replace(mark, '').replace(/\r\n?/g, '\n')
}

/** Latin-1 is only a guess: Polish Windows, for one, saves other letters under the same bytes. `§` is the same in all. */
export function doubtAboutLetters(file: string, text: string): string | undefined {
  const bytes = readBytes(file)
  if (!bytes || encodingOf(bytes).name !== 'latin1') return undefined
  const line = text
    .split('\n')
    .findIndex((each) => !/^\s*[#!]/.test(each) && /[\x80-\x9f\xa1-\xa6\xa8-\xff]/.test(each))
  if (line < 0) return undefined
  return `${file}, line ${line + 1}: the file is not UTF-8, so letters here may be misread. Save it as UTF-8.`
}

interface Encoding {
  readonly name: BufferEncoding
  readonly decode: (bytes: Buffer) => string
  readonly encode: (text: string) => Buffer
  /** A byte order mark, as it is decoded. */
  readonly mark: RegExp
}

const encoding = (name: BufferEncoding, mark = /^\uFEFF+/, order = (bytes: Buffer) => bytes): Encoding => ({
  name,
  decode: (bytes) => order(bytes).toString(name),
  encode: (text) => order(Buffer.from(text, name)),
  mark,
})
const swapped = (bytes: Buffer) => Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16()

/** UTF-16 shows by its mark or by the zero in its first character. As in vanilla, what is not UTF-8 is Latin-1. */
export function encodingOf(bytes: Buffer): Encoding {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || second === 0) return encoding('utf16le')
  if ((first === 0xfe && second === 0xff) || first === 0) return encoding('utf16le', undefined, swapped)
  return isUtf8(bytes) ? encoding('utf8') : encoding('latin1', /^\xEF\xBB\xBF/)
}

/** A crash leaves the old bytes or the new, never a part. A link stays a link, and a private file private. */
export function replaceFile(file: string, bytes: Buffer): void {
  try {
    const present = statSync(file, { throwIfNoEntry: false })
    const target = present ? realpathSync(file) : file
    writeFileSync(`${target}.tmp`, bytes, { flush: true, mode: present?.mode })
    if (present) chmodSync(`${target}.tmp`, present.mode)
    renameSync(`${target}.tmp`, target)
  } catch (error) {
    throw fileError(`write ${file}`, error)
  }
}
