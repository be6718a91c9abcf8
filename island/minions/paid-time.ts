import { z } from 'zod'
import { DAY_MS } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { MINIONS } from './data.ts'

const schema = z.object({
  /** The latest time that was paid for, noted only once the clock has gone back behind it. */
  until: z.int().default(0),
  /** Where a lead was last cut down to. Minions that wait for this time hold no new one back. */
  cutTo: z.int().default(0),
})

/**
 * What a clock that went back means for an island's minions. After a small step they all wait, new ones too, so that no
 * time is paid for twice. A lead beyond what one absence pays is cut down to that, and only those that had it wait.
 */
export class PaidTime {
  private readonly saved

  constructor(private readonly sky: Skyblock) {
    this.saved = sky.directory.section('minionsPaid', schema)
  }

  /** When a new minion's work begins. Call `review` first. */
  startTime(record: IslandRecord, now: number): number {
    return Math.max(now, this.saved.of(record).until)
  }

  /** `times` are those up to which each minion has worked. Returns the latest that any of them may keep. */
  review(record: IslandRecord, times: readonly number[], now: number): number {
    const { realm } = this.sky
    const { until, cutTo } = this.saved.of(record)
    const latest = Math.max(until, ...times)
    const limit = now + Math.round(realm.progression.of(MINIONS).catchUpDays * DAY_MS)
    if (latest > limit) {
      this.saved.update(record, () => ({ until: 0, cutTo: limit }))
      const [paid, resumes] = [latest, limit].map((time) => new Date(time).toISOString())
      realm.warn(
        `The clock went back: the minions of ${record.name} (${record.id}) had worked until ${paid}, and go on at ${resumes}`,
      )
    } else if (latest > Math.max(now, until, cutTo)) this.saved.update(record, () => ({ until: latest }))
    return limit
  }
}
