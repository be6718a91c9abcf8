import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import {
  folded,
  type IslandKind,
  type IslandQuery,
  type IslandRecord,
  type IslandRows,
  isLive,
  teamOf,
} from '../ports.ts'
import type { Outcome, Realm } from '../realm.ts'
import { Signal } from '../signal.ts'
import { idleSince } from './idle.ts'
import { type Section, Sections } from './sections.ts'

/** `unreadable` is an island whose record is damaged. It still counts as theirs, so that nothing replaces it. */
export type Found = IslandRecord | 'none' | 'unreadable'

const keyOf = (playerId: string, kind: IslandKind) => `${kind} ${playerId}`
const keysOf = (record: IslandRecord | undefined) =>
  record && isLive(record) ? teamOf(record).map(({ id }) => keyOf(id, record.kind)) : []

/**
 * Island records: the newest version of each that is in use, laid over the database. Those of online players and loaded
 * islands are always here, so rules about them need not wait. Records are immutable, and change only by `update`.
 */
export class Directory {
  /** After every change, with the record as it was and as it is. Every server that has it in memory hears of it. */
  readonly changed = new Signal<[before: IslandRecord, after: IslandRecord, made: 'here' | 'elsewhere']>()
  private readonly entries = new Map<string, { record: IslandRecord; usedAt: number }>()
  /** Island ids by kind and player. */
  private readonly memberships = new Map<string, string>()
  private readonly unreadable = new Set<string>()
  private readonly sections = new Sections()
  private reads = 0

  constructor(private readonly realm: Realm) {}

  /** Gives a feature a part of every record. Call it from a constructor. `of` reads the newest version of the record. */
  section<T extends JsonObject>(name: string, schema: z.ZodType<T>): Section<IslandRecord, T> {
    const read = this.sections.define(name, schema)
    const of = (record: IslandRecord) => read((this.entries.get(record.id)?.record ?? record).sections ?? {})
    return {
      of,
      update: (record, change) =>
        void this.update(record, ({ sections }) => ({
          sections: { ...sections, [name]: { ...of(record), ...change(of(record)) } },
        })),
    }
  }

  /** Only if it is in memory. One that was asked for or changed stays there for five minutes. */
  byId(id: string): IslandRecord | undefined {
    const entry = this.entries.get(id)
    if (entry) entry.usedAt = this.realm.clock.now()
    return entry?.record
  }

  has(id: string): boolean {
    return this.entries.has(id)
  }

  ids(): string[] {
    return [...this.entries.keys()]
  }

  /** The island that a player owns or belongs to. Right for anyone online; for others, `find` it first. */
  of(playerId: string, kind: IslandKind): Found {
    const key = keyOf(playerId, kind)
    const id = this.memberships.get(key)
    return id ? this.byId(id)! : this.unreadable.has(key) ? 'unreadable' : 'none'
  }

  /** Like `of`, for anyone. It may call back at once. `answered` is false if the database, not the record, was at fault. */
  find(playerId: string, kind: IslandKind, then: (found: Found, answered: boolean) => void): void {
    const key = keyOf(playerId, kind)
    if (this.memberships.has(key) || this.realm.onlinePlayer(playerId)) return then(this.of(playerId, kind), true)
    this.read({ by: 'member', playerId, kind }, (_, complete, answered) => {
      if (complete) this.unreadable.delete(key)
      else this.unreadable.add(key)
      then(this.of(playerId, kind), answered)
    })
  }

  /** In any state, deleted too. It may call back at once. */
  findById(id: string, then: (found: Found) => void): void {
    const known = this.byId(id)
    if (known) then(known)
    else this.read({ by: 'ids', ids: [id] }, ([record], complete) => then(record ?? (complete ? 'none' : 'unreadable')))
  }

  /** What it answers holds at that moment, so a free name can be taken there and then. */
  findSociety(name: string, then: (found: Found) => void): void {
    this.read({ by: 'societyName', name }, (_, complete) => {
      for (const { record } of this.entries.values()) {
        if (isLive(record) && record.society && folded(record.society.name) === folded(name)) {
          return then(this.byId(record.id)!)
        }
      }
      then(complete ? 'none' : 'unreadable')
    })
  }

  /** For lists. It waits for a save, so that it misses no change. Damaged records are logged and left out. */
  list(query: IslandQuery, then: (records: readonly IslandRecord[]) => void): void {
    this.realm.whenSaved(() => this.read(query, then))
  }

  /** Takes in an answer of the database. A record that is here already is newer, and stays. */
  adopt({ records, damaged }: IslandRows): IslandRecord[] {
    for (const { id, problem } of damaged) this.realm.logFailure(`Could not read island ${id}`, new Error(problem))
    return records.flatMap((record) => this.byId(record.id) ?? this.checkIn(record) ?? [])
  }

  /** Everyone whom it lists must be known to have no other island of that kind. */
  add(record: IslandRecord): void {
    const before = this.entries.get(record.id)?.record
    this.refuseClash(record, before)
    this.realm.saveIsland(this.keep(record), before)
  }

  /** Changes a record that is in memory, starting from its newest version. As with `add`, newcomers must be free. */
  update({ id }: { id: string }, change: (current: IslandRecord) => Partial<IslandRecord>): IslandRecord {
    const before = this.byId(id)
    if (!before) throw new Error(`Island ${id} is not in memory`)
    const after = { ...before, ...change(before) }
    this.add(after)
    this.changed.emit(before, after, 'here')
    return this.byId(id)!
  }

  /** Takes up what another server has saved. Fields that are as they were stay the same objects. Throws if it is damaged. */
  follow(newer: IslandRecord): void {
    const entry = this.entries.get(newer.id)
    const checked = this.checked(newer)
    if (!entry) return void this.keep(checked)
    const { record: before, usedAt } = entry
    const old = new Map<string, unknown>(Object.entries(before))
    const fields = Object.entries(checked).map(([key, value]: [string, unknown]) => [
      key,
      isDeepStrictEqual(old.get(key), value) ? old.get(key) : value,
    ])
    const after = this.keep(Object.fromEntries(fields) as IslandRecord, usedAt)
    this.changed.emit(before, after, 'elsewhere')
  }

  /** Forgets what has long been idle. Call it only when everything is saved. */
  sweep(isLoaded: (record: IslandRecord) => boolean): void {
    const { realm } = this
    // An answer on its way may be older than what would be forgotten.
    if (this.reads > 0) return
    for (const [id, { record, usedAt }] of this.entries) {
      if (usedAt > idleSince(realm) || record.status === 'creating' || isLoaded(record)) continue
      if (isLive(record) && teamOf(record).some((member) => realm.onlinePlayer(member.id))) continue
      this.entries.delete(id)
      this.dropMemberships(record)
    }
  }

  private checked(record: IslandRecord): IslandRecord {
    return record.sections ? { ...record, sections: this.sections.checked(record.sections) } : record
  }

  private checkIn(record: IslandRecord): IslandRecord | undefined {
    try {
      // In a network, the record that seems to clash is one whose newer version is on its way.
      if (!this.realm.network) this.refuseClash(record, undefined)
      return this.keep(this.checked(record))
    } catch (error) {
      return void this.realm.logFailure(`Could not read island ${record.id}`, error)
    }
  }

  /** The database would refuse such a checkpoint for ever. */
  private refuseClash(record: IslandRecord, before: IslandRecord | undefined): void {
    const { id } = record
    const keys = keysOf(record)
    const isTaken = (key: string) => (this.memberships.get(key) ?? id) !== id && !keysOf(before).includes(key)
    const clash = keys.find((key, i) => isTaken(key) || keys.indexOf(key) !== i)
    if (clash) throw new Error(`Island ${id} lists someone who already has an island: ${clash}`)
  }

  private keep(record: IslandRecord, usedAt = this.realm.clock.now()): IslandRecord {
    const before = this.entries.get(record.id)?.record
    const lost = keysOf(before).filter((key) => this.memberships.get(key) !== record.id)
    if (before) this.dropMemberships(before)
    // Someone whom a newer record of another island has taken over is not taken back.
    for (const key of keysOf(record))
      if (!lost.includes(key) || !this.memberships.has(key)) this.memberships.set(key, record.id)
    this.entries.set(record.id, { record, usedAt })
    return record
  }

  private dropMemberships(record: IslandRecord): void {
    for (const key of keysOf(record)) if (this.memberships.get(key) === record.id) this.memberships.delete(key)
  }

  private read(
    query: IslandQuery,
    then: (records: readonly IslandRecord[], complete: boolean, answered: boolean) => void,
  ): void {
    this.reads++
    this.realm.whenDone(this.realm.storage.islands(query), (outcome: Outcome<IslandRows>) => {
      this.reads--
      if (!outcome.ok) this.realm.logFailure('Could not read islands', outcome.error)
      if (!outcome.ok) return then([], false, false)
      const records = this.adopt(outcome.value)
      then(records, outcome.value.damaged.length === 0 && records.length === outcome.value.records.length, true)
    })
  }
}
