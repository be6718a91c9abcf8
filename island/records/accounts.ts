import { z } from 'zod'
import type { Realm } from '../realm.ts'
import { idleSince } from './idle.ts'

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

  constructor(private readonly realm: Realm) {}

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
      const { data: account, error } = schema.safeParse(saved === 'missing' ? {} : saved)
      if (error) this.realm.logFailure(`Could not read ${keyOf(playerId)}`, new Error(z.prettifyError(error)))
      else this.entries.set(playerId, { account, usedAt: this.realm.clock.now() })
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
      if (usedAt <= idleSince(this.realm) && !this.realm.onlinePlayer(id)) this.entries.delete(id)
    }
  }
}
