import { z } from 'zod'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { DAILY, type Quest } from './data.ts'
import type { Seat } from './progress.ts'

const schema = z.object({
  /** The keys of the quests that they were paid for in person, on an island of either kind. */
  paid: z.array(z.string()).default([]),
  /** The same for the dailies of the latest day on which they claimed one. */
  day: z.int().default(-1),
  dailies: z.array(z.string()).default([]),
})

/** By the kind of island, so that a society's claim does not use up the rewards of each member's own island. */
const teamKey = ({ kind }: IslandRecord, { key }: Quest) => `quest/${kind}/${key}`

/** Sees that nobody is paid twice for a quest, or for more dailies than one island has in a day. */
export class Payouts {
  private readonly accounts

  constructor(private readonly sky: Skyblock) {
    this.accounts = sky.accounts.section('questRewards', schema)
  }

  isOwed({ player, record }: Seat, quest: Quest): boolean {
    const { quests, rewards } = this.sky
    const { paid, day, dailies } = this.accounts.of(player.id)
    if (quest.chain !== DAILY) return !paid.includes(quest.key) && !rewards.hasHad(player.id, teamKey(record, quest))
    const today = quests.journal.dayOf(record)
    return today === day ? !dailies.includes(quest.key) && dailies.length < quests.journal.data.perDay : today > day
  }

  /** False if nothing was owed. */
  pay(seat: Seat, quest: Quest): boolean {
    if (!this.isOwed(seat, quest)) return false
    const { quests, rewards } = this.sky
    const { player, record } = seat
    if (quest.chain === DAILY) {
      const day = quests.journal.dayOf(record)
      this.accounts.update(player.id, (now) => ({ day, dailies: [...(now.day === day ? now.dailies : []), quest.key] }))
    } else {
      this.accounts.update(player.id, ({ paid }) => ({ paid: [...paid, quest.key] }))
      rewards.remember(record, teamKey(record, quest))
    }
    rewards.give(player, record, quest.reward, { reason: 'quest', detail: quest.name[player.language] })
    return true
  }
}
