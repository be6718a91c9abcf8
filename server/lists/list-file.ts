import { parse, type ParseError } from 'jsonc-parser'
import { z } from 'zod'
import { SettingsError } from '../settings/errors.ts'
import { readText, replaceFile } from '../settings/files.ts'

/** About 70,000 bans. */
const MAX_MIB = 16
const UUID = /^([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})$/
const uuidRule = { error: "must be a player's UUID" }

/** Comes out with dashes, in lower case. */
export const uuidField = z
  .string(uuidRule)
  .trim()
  .toLowerCase()
  .regex(UUID, uuidRule)
  .transform((uuid) => uuid.replace(UUID, '$1-$2-$3-$4-$5'))

export const textField = z.string({ error: 'must be text' }).trim()

/** One of vanilla's lists of players. */
export interface ListFormat<T> {
  /** Completes "an object with ...". */
  readonly needs: string
  /** Gets the fields with their names in lower case, and without those that are null. */
  readonly schema: z.ZodType<T>
  /** Of two entries with one key, the later counts. */
  keyOf(value: T): string
}

/** An entry as we understand it, and as the file has it, with any fields that we do not know. */
export interface Row<T> {
  readonly value: T
  readonly fields: object
}

/** `fields`, then those of `row` that are not among them in any letter case. */
export function overlaid(row: Row<unknown> | undefined, fields: object): object {
  const replaced = new Set(Object.keys(fields).map((name) => name.toLowerCase()))
  const kept = Object.entries(row?.fields ?? {}).filter(([name]) => !replaced.has(name.toLowerCase()))
  return { ...fields, ...Object.fromEntries(kept) }
}

/**
 * A JSON list of players, or without a file the same in memory. A missing file is an empty list. Whatever fails throws
 * a `SettingsError` and changes nothing, so a broken file is never overwritten.
 */
export class ListFile<T> {
  #rows: ReadonlyMap<string, Row<T>> = new Map()

  constructor(
    private readonly file: string | undefined,
    private readonly format: ListFormat<T>,
  ) {
    this.reload()
  }

  /** By key. Another map after each reload or change. */
  get rows(): ReadonlyMap<string, Row<T>> {
    return this.#rows
  }

  reload(): void {
    const { file, format } = this
    if (file) this.#rows = new Map(readRows(file, format).map((row) => [format.keyOf(row.value), row]))
  }

  /** Reads the file again first, so that edits made by hand are kept. `edit` says whether it changed anything. */
  change(edit: (rows: Map<string, Row<T>>) => boolean): boolean {
    this.reload()
    const rows = new Map(this.#rows)
    if (!edit(rows)) return false
    if (this.file) writeRows(this.file, [...rows.values()])
    this.#rows = rows
    return true
  }
}

function writeRows(file: string, rows: readonly Row<unknown>[]): void {
  const entries = rows.map(({ fields }) => fields)
  const bytes = Buffer.from(`${JSON.stringify(entries, null, 2)}\n`)
  if (bytes.length > MAX_MIB * 2 ** 20) throw new SettingsError(`${file} would be larger than ${MAX_MIB} MiB.`)
  replaceFile(file, bytes)
}

function readRows<T>(file: string, { needs, schema }: ListFormat<T>): Row<T>[] {
  const entries = parseJson(file, readText(file, MAX_MIB)?.trimEnd() || '[]')
  if (!Array.isArray(entries)) throw new SettingsError(`${file} must be a list of players in [ ].`)
  return entries.map((fields: unknown, index) => {
    const where = `${file}, entry ${index + 1}`
    if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
      throw new SettingsError(`${where}: it must be an object with ${needs}.`)
    }
    const given = Object.entries(fields).filter(([, value]) => value !== null)
    const { data, error } = schema.safeParse(
      Object.fromEntries(given.map(([name, value]: [string, unknown]) => [name.trim().toLowerCase(), value])),
    )
    if (!error) return { value: data, fields }
    throw new SettingsError(
      ...error.issues.map(({ path, message }) => `${where}: ${path.length ? `"${path.join('.')}"` : 'it'} ${message}.`),
    )
  })
}

/** Node's own message seldom has it. */
function placeOfMistake(text: string): string {
  const errors: ParseError[] = []
  try {
    parse(text, errors, { disallowComments: true })
  } catch {
    // Nested too deep for this parser.
  }
  return errors[0] ? `, line ${text.slice(0, errors[0].offset).split('\n').length}` : ''
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/\s+/g, ' ')
    throw new SettingsError(`${file}${placeOfMistake(text)}: not valid JSON: ${reason}.`)
  }
}
