import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import type { Realm } from '../realm.ts'
import { idleSince } from './idle.ts'
import { type Section, Sections } from './sections.ts'

/** Fields that a later version added are kept. Times are milliseconds since 1970. */
const schema = z.looseObject({
  rank: z.enum(['default', 'vip']).default('default'),
  /** When they asked for an island, within the last day. */
  creations: z.array(z.number()).default([]),
  combatUntil: z.number().default(0),
  /** Islands that they have been a guest on, the latest first. */
  visited: z.array(z.object({ id: z.string(), at: z.number() })).default([]),
  /** The stars that they gave, by island id. */
  ratings: z.record(z.string(), z.int().min(1).max(5)).default({}),
})

export type Account = Readonly<Pick<z.infer<typeof schema>, keyof typeof schema.shape>>

const keyOf = (playerId: string) => `account/${playerId}`

/** What skyblock remembers of a player apart from any island. It is saved in the same checkpoints as everything else. */
export class Accounts {
  private readonly entries = new Map<string, { account: Account; usedAt: number }>()
  private readonly sections = new Sections()

  constructor(private readonly realm: Realm) {}

  /** Gives a feature a part of every account. Call it from a constructor. It serves the accounts that `of` can give. */
  section<T extends JsonObject>(name: string, shape: z.ZodType<T>): Section<string, T> {
    const read = this.sections.define(name, shape)
    const of = (playerId: string) => read(this.of(playerId))
    return {
      of,
      update: (playerId, change) =>
        this.update(playerId, () => ({ [name]: { ...of(playerId), ...change(of(playerId)) } })),
    }
  }

  /** For someone online, or whom `find` has just found. */
  of(playerId: string): Account {
    const entry = this.entries.get(playerId)
    if (!entry) throw new Error(`The account of ${playerId} is not in memory`)
    entry.usedAt = this.realm.clock.now()
    return entry.account
  }

  /** For anyone; undefined if it is damaged, which is logged. It may call back at once. */
  find(playerId: string, then: (account: Account | undefined) => void): void {
    if (this.entries.has(playerId)) return then(this.of(playerId))
    this.realm.game.documents.load(keyOf(playerId), (saved) => {
      if (this.entries.has(playerId)) return then(this.of(playerId))
      if (saved === 'unreadable') return then(undefined)
      const account = this.parse(playerId, saved === 'missing' ? {} : saved)
      if (account) this.keep(playerId, account)
      then(account)
    })
  }

  /** For an account that `of` can give. */
  update(playerId: string, change: (current: Account) => Partial<Account>): void {
    const current = this.of(playerId)
    const account = { ...current, ...change(current) }
    this.entries.get(playerId)!.account = account
    this.realm.game.documents.save(keyOf(playerId), () => account)
  }

  sweep(): void {
    for (const [id, { usedAt }] of this.entries) {
      if (usedAt > idleSince(this.realm) || this.realm.onlinePlayer(id)) continue
      this.entries.delete(id)
      this.realm.game.documents.unwatch?.(keyOf(id))
    }
  }

  private keep(playerId: string, account: Account): void {
    const entry = { account, usedAt: this.realm.clock.now() }
    this.entries.set(playerId, entry)
    this.realm.game.documents.watch?.(keyOf(playerId), account, (newer) => {
      entry.account = this.parse(playerId, newer) ?? entry.account
    })
  }

  private parse(playerId: string, saved: JsonObject): Account | undefined {
    try {
      const { data, error } = schema.safeParse(this.sections.checked(saved))
      if (error) throw new Error(z.prettifyError(error))
      return data
    } catch (error) {
      return void this.realm.logFailure(`Could not read ${keyOf(playerId)}`, error)
    }
  }
}
