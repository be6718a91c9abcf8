import { existsSync, realpathSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { SettingsError } from './settings/errors.ts'
import { fileError, readText } from './settings/files.ts'

export interface Operator {
  /** A UUID, with dashes, in lower case. */
  readonly id: string
  readonly name: string
  /** 0 to 4. */
  readonly level: number
}

/** An operator, and the entry as the file has it, with any fields that we do not know. */
type Listed = { operator: Operator; entry: object }

const GRANTED_LEVEL = 4
const UUID = /^([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})$/

const uuidRule = { error: "must be a player's UUID" }
const levelRule = { error: 'must be a whole number from 0 to 4' }
const entrySchema = z.object({
  uuid: z
    .string(uuidRule)
    .trim()
    .toLowerCase()
    .regex(UUID, uuidRule)
    .transform((uuid) => uuid.replace(UUID, '$1-$2-$3-$4-$5')),
  name: z.string({ error: 'must be text' }).trim(),
  // As in vanilla, a level may be quoted, and an entry without one grants nothing.
  level: z.literal([0, 1, 2, 3, 4, '0', '1', '2', '3', '4'], levelRule).default(0).transform(Number),
})

/**
 * Who is an operator, kept in vanilla's ops.json. A change reads the file again first, so edits made by hand meanwhile
 * are kept. If the file is broken or cannot be written, the change throws a `SettingsError` and does not happen.
 */
export class Operators {
  readonly #file: string | undefined
  #listed = new Map<string, Listed>()

  private constructor(file?: string) {
    this.#file = file
    this.#reload()
  }

  /** A missing file means no operators. Throws a `SettingsError` for a broken one. */
  static load(dir: string): Operators {
    return new Operators(join(dir, 'ops.json'))
  }

  static inMemory(): Operators {
    return new Operators()
  }

  /** 0 for anyone who is not listed. */
  levelOf(id: string): number {
    return this.#listed.get(id)?.operator.level ?? 0
  }

  list(): Operator[] {
    return [...this.#listed.values()].map(({ operator }) => operator)
  }

  /** Gives level 4. False if the player is an operator already, at any level above 0. */
  grant({ id, name }: { id: string; name: string }): boolean {
    this.#reload()
    if (this.levelOf(id) > 0) return false
    const level = GRANTED_LEVEL
    const kept = this.#listed.get(id)?.entry ?? { bypassesPlayerLimit: false }
    const others = Object.entries(kept).filter(([key]) => !Object.hasOwn(entrySchema.shape, key.toLowerCase()))
    const entry = { uuid: id, name, level, ...Object.fromEntries(others) }
    this.#store(new Map(this.#listed).set(id, { operator: { id, name, level }, entry }))
    return true
  }

  /** False if the player was not listed. */
  revoke(id: string): boolean {
    this.#reload()
    const listed = new Map(this.#listed)
    if (!listed.delete(id)) return false
    this.#store(listed)
    return true
  }

  #reload(): void {
    if (this.#file) this.#listed = new Map(readList(this.#file).map((listed) => [listed.operator.id, listed]))
  }

  #store(listed: Map<string, Listed>): void {
    const entries = [...listed.values()].map(({ entry }) => entry)
    if (this.#file) replaceFile(this.#file, `${JSON.stringify(entries, null, 2)}\n`)
    this.#listed = listed
  }
}

function readList(file: string): Listed[] {
  const entries = parseJson(file, readText(file)?.trimEnd() || '[]')
  if (!Array.isArray(entries)) throw new SettingsError(`${file} must be a list of operators in [ ].`)
  return entries.map((entry: unknown, index) => {
    const where = `${file}, entry ${index + 1}`
    if (typeof entry !== 'object' || entry === null) {
      throw new SettingsError(`${where}: it must be an object with "uuid", "name" and "level".`)
    }
    const fields = Object.entries(entry).map(([key, value]: [string, unknown]) => [key.toLowerCase(), value])
    const { data, error } = entrySchema.safeParse(Object.fromEntries(fields))
    if (data) return { operator: { id: data.uuid, name: data.name, level: data.level }, entry }
    throw new SettingsError(...error.issues.map(({ path, message }) => `${where}: "${path.join('.')}" ${message}.`))
  })
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/\s+/g, ' ')
    const position = /at position (\d+)/.exec(reason)?.[1]
    const line = position ? `, line ${text.slice(0, Number(position)).split('\n').length}` : ''
    throw new SettingsError(`${file}${line}: not valid JSON: ${reason}.`)
  }
}

/** A crash leaves the old text or the new, never a part. A link to the file stays a link. */
function replaceFile(file: string, text: string): void {
  try {
    const target = existsSync(file) ? realpathSync(file) : file
    writeFileSync(`${target}.tmp`, text, { flush: true })
    renameSync(`${target}.tmp`, target)
  } catch (error) {
    throw fileError(`write ${file}`, error)
  }
}
