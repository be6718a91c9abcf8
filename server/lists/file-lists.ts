import { join } from 'node:path'
import { z } from 'zod'
import type { Identity, ListEntry, ListName } from '../../commands/index.ts'
import type { Clock } from '../../world/index.ts'
import { quoted } from '../settings/errors.ts'
import { writeProperty } from '../settings/write-back.ts'
import { readDate, writeDate } from './dates.ts'
import { ListFile, type ListFormat, overlaid, type Row, textField, uuidField } from './list-file.ts'
import { keyOf, type PlayerLists } from './player-lists.ts'

const FOREVER = 'forever'
/** What the files say where no reason was given. */
const NO_REASON = { bans: 'Banned by an operator.', mutes: 'Muted by an operator.' }

const expiry = textField.transform((text, context) => {
  if (text === '' || text.toLowerCase() === FOREVER) return undefined
  const message = `is ${quoted(text)}, but it must be "${FOREVER}" or a date such as "2026-01-31 18:00:00 +0100"`
  return readDate(text) ?? void context.issues.push({ code: 'custom', input: text, message })
})

const FORMAT: ListFormat<ListEntry> = {
  needs: '"uuid" and "name"',
  keyOf,
  schema: z
    .object({
      uuid: z.preprocess((uuid) => (uuid === '' ? undefined : uuid), uuidField.optional()),
      name: textField.default(''),
      // Nothing hangs on it, so a date that cannot be read is let pass.
      created: textField.transform(readDate).optional().catch(undefined),
      source: textField.optional(),
      expires: expiry.optional(),
      reason: textField.optional(),
    })
    .refine(({ uuid, name }) => uuid ?? name, { error: 'must have a "uuid" or a "name"' })
    .transform(({ uuid: id, name, reason, ...rest }) => ({
      id,
      name: name || id!,
      reason: reason && !Object.values(NO_REASON).includes(reason) ? reason : undefined,
      ...rest,
    })),
}

function fieldsOf(list: ListName, { id, name, created, source, expires, reason }: ListEntry): object {
  if (list === 'whitelist') return { uuid: id, name }
  const dates = { created: created && writeDate(created), source, expires: expires ? writeDate(expires) : FOREVER }
  return { uuid: id, name, ...dates, reason: reason ?? NO_REASON[list] }
}

/** Files are written at once; the promise only carries the outcome. */
const atOnce = (work: () => unknown) => new Promise<void>((resolve) => (work(), resolve()))

/** The lists as vanilla's files in the server's folder, or without a folder in memory. Mutes are written like bans. */
export class FileLists implements PlayerLists {
  whitelistOn: boolean
  private readonly files: Readonly<Record<ListName, ListFile<ListEntry>>>

  /** Throws a `SettingsError` for a broken file. */
  constructor(private readonly options: { dir?: string; whitelistOn: boolean; clock: Clock }) {
    const { dir } = options
    const open = (name: string) => new ListFile(dir && join(dir, name), FORMAT)
    this.whitelistOn = options.whitelistOn
    this.files = {
      bans: open('banned-players.json'),
      whitelist: open('whitelist.json'),
      mutes: open('muted-players.json'),
    }
  }

  entries(list: ListName): ListEntry[] {
    return [...this.files[list].rows.values()].map(({ value }) => value).filter(this.holds)
  }

  get(list: ListName, key: string): ListEntry | undefined {
    const entry = this.files[list].rows.get(key)?.value
    return entry && this.holds(entry) ? entry : undefined
  }

  named(list: ListName, name: string): ListEntry[] {
    const wanted = name.toLowerCase()
    return this.entries(list).filter((entry) => entry.name.toLowerCase() === wanted)
  }

  put(list: ListName, entry: ListEntry): Promise<void> {
    return this.change(list, (rows) => {
      rows.set(keyOf(entry), { value: entry, fields: overlaid(rows.get(keyOf(entry)), fieldsOf(list, entry)) })
    })
  }

  remove(list: ListName, keys: readonly string[]): Promise<void> {
    return this.change(list, (rows) => keys.forEach((key) => rows.delete(key)))
  }

  bind(list: ListName, { id, name }: Identity): Promise<void> {
    return this.change(list, (rows) => {
      const row = rows.get(keyOf({ name }))
      rows.delete(keyOf({ name }))
      if (!row || rows.has(id)) return
      rows.set(id, { value: { ...row.value, id, name }, fields: overlaid(row, { uuid: id, name }) })
    })
  }

  turnWhitelist(on: boolean): Promise<void> {
    return atOnce(() => {
      if (this.options.dir) writeProperty(this.options.dir, 'white-list', String(on))
      this.whitelistOn = on
    })
  }

  reload(): Promise<void> {
    return atOnce(() => Object.values(this.files).forEach((file) => file.reload()))
  }

  private readonly holds = ({ expires }: ListEntry): boolean =>
    expires === undefined || expires > this.options.clock.now()

  /** As in vanilla, what has expired leaves the file when it is next written. */
  private change(list: ListName, edit: (rows: Map<string, Row<ListEntry>>) => void): Promise<void> {
    return atOnce(() =>
      this.files[list].change((rows) => {
        for (const [key, { value }] of rows) if (!this.holds(value)) rows.delete(key)
        edit(rows)
        return true
      }),
    )
  }
}
