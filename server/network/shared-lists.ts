import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { Identity, ListEntry, ListName } from '../../commands/index.ts'
import type { Clock, JsonObject } from '../../world/index.ts'
import type { DocumentStore } from '../game/documents.ts'
import { keyOf, type PlayerLists } from '../lists/index.ts'

export const LISTS_KEY = 'player-lists'
const NAMES: readonly ListName[] = ['bans', 'whitelist', 'mutes']

const [text, time] = [z.string().optional(), z.number().optional()]
const list = z
  .array(z.object({ id: text, name: z.string(), created: time, source: text, expires: time, reason: text }))
  .default([])
const schema = z.looseObject({
  version: z.literal(1).default(1),
  whitelistOn: z.boolean().default(false),
  bans: list,
  whitelist: list,
  mutes: list,
  /** A digest of each entry that came from a file, so that one which was removed since does not come back. */
  imported: z.array(z.string()).default([]),
})

type Lists = z.output<typeof schema>

export interface SharedListOptions {
  readonly documents: DocumentStore
  /** This server's own, whose entries are taken over at the start and at each reload. */
  readonly files: PlayerLists
  readonly clock: Clock
  whenSaved(then: () => void): void
  /** Another server has changed them. */
  changed(): void
}

const digestOf = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 16)

function parsed(saved: JsonObject): Lists {
  const { data, error } = schema.safeParse(saved)
  if (error) throw new Error(`The saved bans, whitelist and mutes are damaged: ${z.prettifyError(error)}`)
  return data
}

/** The bans, the whitelist and the mutes of a whole network, as one document. A change shows here at once. */
export class SharedLists implements PlayerLists {
  private lists: Lists

  /** `saved` is the document at `LISTS_KEY`. Throws if it is damaged. */
  constructor(
    private readonly options: SharedListOptions,
    saved: JsonObject | undefined,
  ) {
    this.lists = parsed(saved ?? {})
    options.documents.watch(LISTS_KEY, this.snapshot(), (newer) => {
      this.lists = parsed(newer)
      options.changed()
    })
    this.importFiles()
  }

  get whitelistOn(): boolean {
    return this.lists.whitelistOn
  }

  entries(name: ListName): ListEntry[] {
    const now = this.options.clock.now()
    return this.lists[name].filter(({ expires = Infinity }) => expires > now)
  }

  get(name: ListName, key: string): ListEntry | undefined {
    return this.entries(name).find((entry) => keyOf(entry) === key)
  }

  named(name: ListName, playerName: string): ListEntry[] {
    return this.entries(name).filter((entry) => entry.name.toLowerCase() === playerName.toLowerCase())
  }

  put(name: ListName, entry: ListEntry): Promise<void> {
    return this.commit({ [name]: [...this.without(name, [keyOf(entry)]), entry] })
  }

  remove(name: ListName, keys: readonly string[]): Promise<void> {
    return this.commit({ [name]: this.without(name, keys) })
  }

  bind(name: ListName, who: Identity): Promise<void> {
    const key = keyOf({ name: who.name })
    const bound = this.get(name, who.id) ? undefined : this.get(name, key)
    return this.commit({ [name]: [...this.without(name, [key]), ...(bound ? [{ ...bound, ...who }] : [])] })
  }

  turnWhitelist(whitelistOn: boolean): Promise<void> {
    return this.commit({ whitelistOn })
  }

  async reload(): Promise<void> {
    await this.options.files.reload()
    this.importFiles()
    return this.commit({})
  }

  private without(name: ListName, keys: readonly string[]): ListEntry[] {
    return this.entries(name).filter((entry) => !keys.includes(keyOf(entry)))
  }

  private importFiles(): void {
    const { files } = this.options
    const imported = new Set(this.lists.imported)
    const isNew = (digest: string) => !imported.has(digest) && imported.add(digest)
    const changes: Partial<Lists> = files.whitelistOn && isNew('white-list') ? { whitelistOn: true } : {}
    for (const name of NAMES) {
      const found = files.entries(name).filter((entry) => isNew(digestOf(name, keyOf(entry), entry.created)))
      changes[name] = [...this.without(name, found.map(keyOf)), ...found]
    }
    if (imported.size > this.lists.imported.length) this.change({ ...changes, imported: [...imported] })
  }

  private change(changes: Partial<Lists>): void {
    this.lists = { ...this.lists, ...changes }
    this.options.documents.save(LISTS_KEY, () => this.snapshot())
  }

  private commit(changes: Partial<Lists>): Promise<void> {
    this.change(changes)
    return new Promise((resolve) => this.options.whenSaved(resolve))
  }

  private snapshot(): JsonObject {
    return JSON.parse(JSON.stringify(this.lists)) as JsonObject
  }
}
