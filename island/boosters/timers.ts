import { z } from 'zod'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { BOOSTER_KINDS, type BoosterKind, BOOSTERS, type BoostersData } from './data.ts'

/** Milliseconds since 1970. `from` is the last purchase. */
const span = z.object({ from: z.number(), until: z.number() })

type Span = z.output<typeof span>

export interface Running extends Span {
  readonly kind: BoosterKind
  /** Milliseconds, above 0. */
  readonly left: number
}

/** When each island's boosters end. */
export class Timers {
  private readonly saved

  constructor(private readonly sky: Skyblock) {
    this.saved = sky.directory.section('boosters', z.object({ spans: z.record(z.string(), span).default({}) }))
  }

  get data(): BoostersData {
    return this.sky.realm.progression.of(BOOSTERS)
  }

  /** Also those that have run out and are yet to be dropped. */
  all(record: IslandRecord): Readonly<Record<string, Span>> {
    return this.saved.of(record).spans
  }

  /** Only those that the data names. */
  running(record: IslandRecord): Running[] {
    const [spans, now] = [this.all(record), this.sky.realm.clock.now()]
    return BOOSTER_KINDS.flatMap((kind) => {
      const found = this.data.boosters[kind] && spans[kind]
      return found && found.until > now ? { ...found, kind, left: found.until - Math.max(now, found.from) } : []
    })
  }

  left(record: IslandRecord, kind: BoosterKind): number {
    return this.running(record).find((each) => each.kind === kind)?.left ?? 0
  }

  /** From now on. */
  set(record: IslandRecord, kind: BoosterKind, length: number): void {
    const now = this.sky.realm.clock.now()
    this.saved.update(record, ({ spans }) => ({ spans: { ...spans, [kind]: { from: now, until: now + length } } }))
  }

  /** Drops what has run out. If the clock is behind `seenAt` or a purchase, the rest keep the time that they had then. */
  settle(record: IslandRecord, seenAt: number): void {
    const now = this.sky.realm.clock.now()
    const before = Object.entries(this.all(record))
    const back = Math.max(now, seenAt, ...before.map(([, { from }]) => from)) - now
    const after = before
      .map(([kind, { from, until }]) => [kind, { from: from - back, until: until - back }] as const)
      .filter(([, { until }]) => until > now)
    if (back > 0 || after.length < before.length)
      this.saved.update(record, () => ({ spans: Object.fromEntries(after) }))
  }
}
