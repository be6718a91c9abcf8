import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { type IslandRecord, MEMBER_ROLES, type Role, teamOf } from '../ports.ts'
import type { Reward } from '../progression/fields.ts'
import { levelOf } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'
import { LAST_PAID_LEVEL, POINTS, rewardFor } from './data.ts'
import { celebrate, type Payment, tellPayments } from './fanfare.ts'

const BY_RANK: readonly Role[] = ['owner', ...MEMBER_ROLES]
const keyOf = ({ kind }: IslandRecord, level: number) => `level/${kind}/${level}`

/**
 * Pays each level of an island once, as soon as a member is online who has not had that level on any island of its kind.
 * If the whole team has had it, it is passed over.
 */
export class Levels {
  /** The highest level ever `reached`, the highest that the team was `told` of, and those still `due`. */
  private readonly saved
  /** Ids of the islands to look at in the next tick. */
  private readonly pending = new Set<string>()

  constructor(private readonly sky: Skyblock) {
    const level = z.int().min(1)
    const schema = z.object({ reached: level.default(1), told: level.default(1), due: z.array(level).default([]) })
    this.saved = sky.directory.section('levels', schema)
    sky.directory.changed.on((before, after) => {
      if (before.points !== after.points) this.noteRise(after)
      if (before.members !== after.members || before.status !== after.status) this.pending.add(after.id)
    })
    sky.joined.on(({ id }) => {
      for (const own of [sky.directory.of(id, 'player'), sky.directory.of(id, 'society')]) {
        if (typeof own !== 'string') this.pending.add(own.id)
      }
    })
  }

  tick(): void {
    for (const id of this.pending) {
      this.pending.delete(id)
      const record = this.sky.directory.byId(id)
      if (record?.status === 'ready') this.settle(record)
    }
  }

  /** The first level that has yet to be reached for the first time. */
  nextNew(record: IslandRecord): number {
    return this.saved.of(record).reached + 1
  }

  /** Undefined if the level pays nothing, or the island or the player has had it. */
  promisedTo(player: Player, record: IslandRecord, level: number): Reward | undefined {
    const spent = level < this.nextNew(record) || this.sky.rewards.hasHad(player.id, keyOf(record, level))
    return spent || level > LAST_PAID_LEVEL ? undefined : rewardFor(this.sky.realm.progression.of(POINTS), level)
  }

  private noteRise(record: IslandRecord): void {
    const [level, first] = [levelOf(record), this.nextNew(record)]
    if (level < first) return
    const gained = Array.from({ length: Math.min(level, LAST_PAID_LEVEL) - first + 1 }, (_, i) => first + i)
    this.saved.update(record, ({ due }) => ({ reached: level, due: [...due, ...gained] }))
    this.pending.add(record.id)
  }

  private settle(record: IslandRecord): void {
    const { reached, told, due } = this.saved.of(record)
    const present = this.presentOn(record)
    if (present.length === 0) return
    if (told < reached) {
      this.saved.update(record, () => ({ told: reached }))
      for (const player of present) celebrate(player, record, reached)
    }
    if (due.length > 0) this.readAccounts(record, (read) => this.payDue(record.id, read))
  }

  /** Calls back with the members whose accounts are now in memory. */
  private readAccounts(record: IslandRecord, then: (read: ReadonlySet<string>) => void): void {
    const [team, read] = [teamOf(record), new Set<string>()]
    let left = team.length
    for (const { id } of team) {
      this.sky.accounts.find(id, (account) => {
        if (account) read.add(id)
        if (--left === 0) then(read)
      })
    }
  }

  private payDue(islandId: string, read: ReadonlySet<string>): void {
    const { directory, rewards } = this.sky
    const record = directory.byId(islandId)
    if (record?.status !== 'ready') return
    const [team, present] = [teamOf(record), this.presentOn(record)]
    const [payments, waiting]: [Payment[], number[]] = [[], []]
    const { due } = this.saved.of(record)
    for (const level of due) {
      const key = keyOf(record, level)
      const taker = present.find(({ id }) => !rewards.hasHad(id, key))
      if (taker) payments.push(this.pay(record, level, taker))
      else if (team.some(({ id }) => !read.has(id) || !rewards.hasHad(id, key))) waiting.push(level)
    }
    if (waiting.length === due.length) return
    this.saved.update(record, () => ({ due: waiting }))
    for (const player of present) tellPayments(this.sky, player, payments)
  }

  /** What does not fit in the bank is not made. */
  private pay(record: IslandRecord, level: number, taker: Player): Payment {
    const { money, rewards, realm } = this.sky
    const promised = rewardFor(realm.progression.of(POINTS), level)
    const [to, why] = [{ island: record }, { reason: 'level', detail: String(level) }]
    const room = money.room(to)
    const paid = { coins: Math.min(promised.coins, room.coins), crystals: Math.min(promised.crystals, room.crystals) }
    money.move({ ...why, ...paid, to })
    rewards.give(taker, record, { coins: 0, crystals: 0, items: promised.items }, why)
    rewards.remember(record, keyOf(record, level))
    return { ...paid, items: promised.items, taker }
  }

  /** The members who are online, the highest role first. */
  private presentOn(record: IslandRecord): Player[] {
    return teamOf(record)
      .sort((a, b) => BY_RANK.indexOf(a.role) - BY_RANK.indexOf(b.role))
      .flatMap(({ id }) => this.sky.realm.onlinePlayer(id) ?? [])
  }
}
