import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { decide, matters } from '../network.ts'
import type { IslandRecord } from '../ports.ts'
import type { Reward } from '../progression/fields.ts'
import { Payouts } from '../progression/payouts.ts'
import { isNothing, type Prize, wholeOf } from '../progression/prize.ts'
import { levelOf } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'
import { LAST_PAID_LEVEL, POINTS, rewardFor } from './data.ts'
import { celebrate, tellPayments } from './fanfare.ts'

/** An island earns each level's reward the first time that it reaches it. */
export class Levels {
  /** The highest level ever `reached`, and the highest that the team was `told` of. */
  private readonly saved
  private readonly payouts: Payouts

  constructor(private readonly sky: Skyblock) {
    const level = z.int().min(1).default(1)
    this.saved = sky.directory.section('levels', z.object({ reached: level, told: level }))
    this.payouts = new Payouts(sky, {
      name: 'level',
      prize: (_, id) => this.prizeFor(Number(id)),
      hasNews: (record) => this.saved.of(record).told < this.saved.of(record).reached,
      announce: (record, present) => this.announce(record, present),
      tell: (record, payments) => tellPayments(sky, record, payments),
    })
    sky.directory.changed.on((before, after) => {
      if (before.points === after.points || levelOf(after) < this.nextNew(after)) return
      decide(sky.realm, [matters.record(after)], () => this.noteRise(sky.directory.byId(after.id)!))
    })
  }

  tick(): void {
    this.payouts.tick()
  }

  /** The first level that has yet to be reached for the first time. */
  nextNew(record: IslandRecord): number {
    return this.saved.of(record).reached + 1
  }

  /** Undefined if the level has nothing more for the player or the bank. */
  promisedTo(player: Player, record: IslandRecord, level: number): Reward | undefined {
    if (level < this.nextNew(record) || level > LAST_PAID_LEVEL) return undefined
    const reward = wholeOf(this.payouts.promise(player, record, String(level)))
    return isNothing(reward) ? undefined : reward
  }

  itemsEarnedOn(record: IslandRecord): string[] {
    return Object.entries(this.sky.realm.progression.of(POINTS).rewards.items)
      .filter(([level]) => Number(level) < this.nextNew(record))
      .flatMap(([, items]) => Object.keys(items))
  }

  private prizeFor(level: number): Prize {
    const { items, ...bank } = rewardFor(this.sky.realm.progression.of(POINTS), level)
    return { bank, gift: { coins: 0, items }, detail: () => String(level) }
  }

  private noteRise(record: IslandRecord): void {
    const [level, first] = [levelOf(record), this.nextNew(record)]
    if (level < first) return
    const gained = Array.from({ length: Math.min(level, LAST_PAID_LEVEL) - first + 1 }, (_, i) => String(first + i))
    this.saved.update(record, () => ({ reached: level }))
    this.payouts.earn(record, gained)
  }

  private announce(record: IslandRecord, present: readonly Player[]): void {
    const { reached, told } = this.saved.of(record)
    if (told >= reached) return
    this.saved.update(record, () => ({ told: reached }))
    for (const player of present) celebrate(player, record, reached)
  }
}
