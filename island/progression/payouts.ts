import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { inFullStacks } from '../../world/index.ts'
import { decide, matters } from '../network.ts'
import { type IslandRecord, teamOf } from '../ports.ts'
import { ROLES } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Price } from './fields.ts'
import { isNothing, NO_GIFT, NO_MONEY, type Payment, type Prize, type PrizeSource } from './prize.ts'
import type { Receipt } from './receipts.ts'

/** The ids of the prizes whose part is neither paid nor passed over. Each is listed once. */
const ids = z.array(z.string()).default([])

/** One go at an island's dues. */
interface Round {
  readonly record: IslandRecord
  /** The members who are online: whoever claimed, and then by role. */
  readonly present: readonly Player[]
  /** The members whose accounts are in memory. */
  readonly known: ReadonlySet<string>
  readonly claimer: Player | undefined
}

/**
 * The one rule for rewards. An island earns each once, and each part is used up only for those in whose name it is paid.
 * The bank's part is paid in its holders' name, unless one of them has had it. The gift goes to one member who has not had
 * it, and waits for such a member to come online.
 */
export class Payouts {
  private readonly due
  /** Ids of the islands to look at in the next tick. */
  private readonly pending = new Set<string>()

  constructor(
    private readonly sky: Skyblock,
    private readonly source: PrizeSource,
  ) {
    this.due = sky.directory.section(`${source.name}Dues`, z.object({ bank: ids, gift: ids }))
    sky.directory.changed.on((before, after) => {
      if (before.members !== after.members || before.status !== after.status) this.pending.add(after.id)
    })
    sky.joined.on(({ id }) => {
      for (const own of [sky.directory.of(id, 'player'), sky.directory.of(id, 'society')]) {
        if (typeof own !== 'string') this.pending.add(own.id)
      }
    })
  }

  /** With a claimer, who has the first right to the gifts, it pays at once; otherwise in the next tick. */
  earn(record: IslandRecord, earned: readonly string[], claimer?: Player): void {
    const added = (listed: readonly string[]) => [...new Set([...listed, ...earned])]
    this.due.update(record, ({ bank, gift }) => ({ bank: added(bank), gift: added(gift) }))
    if (claimer) this.settle(record.id, claimer)
    else this.pending.add(record.id)
  }

  tick(): void {
    for (const id of this.pending) {
      this.pending.delete(id)
      const record = this.sky.directory.byId(id)
      if (record) this.sky.loaded.attend(record, () => this.settle(id))
    }
  }

  /** What the prize would give that member and that bank. A holder who is offline is taken not to have had it. */
  promise(player: Player, record: IslandRecord, id: string): Pick<Prize, 'bank' | 'gift'> {
    const { realm, rewards } = this.sky
    const prize = this.source.prize(record, id)
    if (!prize) return { bank: NO_MONEY, gift: NO_GIFT }
    const had = (who: string, part: Receipt['part']) => rewards.receipts.has(who, this.receipt(part, id, prize))
    const spent = rewards.receipts.holdersOf(record).some((who) => realm.onlinePlayer(who) && had(who, record.kind))
    return { bank: spent ? NO_MONEY : prize.bank, gift: had(player.id, 'own') ? NO_GIFT : prize.gift }
  }

  private settle(islandId: string, claimer?: Player): void {
    const { record } = this.roundOn(islandId, [], claimer) ?? {}
    if (!record) return
    const { bank, gift } = this.due.of(record)
    if (bank.length + gift.length === 0 && !this.source.hasNews?.(record)) return
    const again = () => void this.pending.add(islandId)
    decide(this.sky.realm, [matters.record(record)], () => this.settleNow(islandId, claimer), again)
  }

  /** What the accounts of those online do not decide is decided once the others are read. */
  private settleNow(islandId: string, claimer?: Player): void {
    const round = this.roundOn(islandId, [], claimer)
    if (!round) return
    this.source.announce?.(round.record, round.present)
    if (this.pay(round)) return
    const absent = teamOf(round.record).filter(({ id }) => !round.known.has(id))
    const read: string[] = []
    let left = absent.length
    for (const { id } of absent) {
      this.sky.accounts.find(id, (account) => {
        if (account) read.push(id)
        const later = --left === 0 && this.roundOn(islandId, read)
        if (later) this.pay(later)
      })
    }
  }

  private roundOn(islandId: string, read: readonly string[], claimer?: Player): Round | undefined {
    const record = this.sky.directory.byId(islandId)
    if (record?.status !== 'ready') return undefined
    const roles = ROLES[record.kind]
    const present = teamOf(record)
      .sort((a, b) => roles.indexOf(a.role) - roles.indexOf(b.role))
      .flatMap(({ id }) => this.sky.realm.onlinePlayer(id) ?? [])
      .sort((a, b) => Number(b === claimer) - Number(a === claimer))
    const known = new Set([...read, ...present.map(({ id }) => id)])
    return present.length > 0 ? { record, present, known, claimer } : undefined
  }

  /** True if nothing is left due. */
  private pay(round: Round): boolean {
    const { record } = round
    const due = this.due.of(record)
    const left = { bank: new Set(due.bank), gift: new Set(due.gift) }
    const payments: Payment[] = []
    for (const id of new Set([...due.bank, ...due.gift])) {
      const prize = this.source.prize(record, id)
      if (!prize) continue
      const bank = left.bank.has(id) ? this.payBank(round, id, prize) : NO_MONEY
      const taker = left.gift.has(id) ? this.payGift(round, id, prize) : undefined
      if (bank !== 'waits') left.bank.delete(id)
      if (taker !== 'waits') left.gift.delete(id)
      const paid = { bank: bank === 'waits' ? NO_MONEY : bank, taker: taker === 'waits' ? undefined : taker }
      if (paid.taker || !isNothing(paid.bank))
        payments.push({ ...prize, ...paid, gift: paid.taker ? prize.gift : NO_GIFT })
    }
    const count = left.bank.size + left.gift.size
    if (count < due.bank.length + due.gift.length)
      this.due.update(record, () => ({ bank: [...left.bank], gift: [...left.gift] }))
    this.tell(record, payments)
    return count === 0
  }

  /** What does not fit in the bank is not made. */
  private payBank({ record, present, known, claimer }: Round, id: string, prize: Prize): Price | 'waits' {
    const { money, rewards } = this.sky
    const [holders, receipt] = [rewards.receipts.holdersOf(record), this.receipt(record.kind, id, prize)]
    if (isNothing(prize.bank) || holders.some((who) => known.has(who) && rewards.receipts.has(who, receipt)))
      return NO_MONEY
    if (!holders.every((who) => known.has(who))) return 'waits'
    for (const who of holders) rewards.receipts.add(who, receipt)
    const [to, { coins, crystals }] = [{ island: record }, prize.bank]
    const paid = { coins: Math.min(coins, money.room(to).coins), crystals: Math.min(crystals, money.room(to).crystals) }
    money.move({ ...paid, to, reason: this.source.name, detail: prize.detail(present[0]!), by: claimer })
    return paid
  }

  /** Returns who got it. Items that do not fit wait for room, and coins beyond the wallet's cap are not made. */
  private payGift({ record, present, known }: Round, id: string, prize: Prize): Player | 'waits' | undefined {
    const { items, money, rewards } = this.sky
    if (isNothing(prize.gift)) return undefined
    const receipt = this.receipt('own', id, prize)
    const mayBeOwed = (member: { id: string }) => !known.has(member.id) || !rewards.receipts.has(member.id, receipt)
    const taker = present.find(mayBeOwed)
    if (!taker) return teamOf(record).some(mayBeOwed) ? 'waits' : undefined
    rewards.receipts.add(taker.id, receipt)
    const to = { playerId: taker.id }
    const coins = Math.min(prize.gift.coins, money.room(to).coins)
    money.move({ coins, to, reason: this.source.name, detail: prize.detail(taker), by: taker })
    for (const [item, count] of Object.entries(prize.gift.items)) {
      for (const stack of inFullStacks(items.stack(item), count)) taker.inventory.keep(stack)
    }
    return taker
  }

  private tell(record: IslandRecord, payments: readonly Payment[]): void {
    if (payments.length > 0) this.source.tell(record, payments)
    const laden = payments.filter(({ gift }) => Object.keys(gift.items).length > 0)
    for (const taker of new Set(laden.map((payment) => payment.taker!))) {
      if (taker.inventory.waitingStacks > 0) taker.say('hint', 'reward-items-wait')
    }
  }

  private receipt(part: Receipt['part'], id: string, { ration }: Prize): Receipt {
    return { source: this.source.name, part, id, ration }
  }
}
