import { z } from 'zod'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { BOOSTER_KINDS, type BoosterKind, BOOSTERS, type BoostersData } from './data.ts'

/** Milliseconds since 1970. `from` is the last purchase. */
const span = z.object({ from: z.number(), until: z.number() })

/** Of the farming booster's past stretches, the oldest is forgotten beyond this many. */
const MAX_FARMED = 64

const schema = z.object({
  spans: z.record(z.string(), span).default({}),
  /** When farming ran, before its present span. The plants of an island that was not loaded have yet to gain by it. */
  farmed: z.array(span).default([]),
})

type Span = z.output<typeof span>

export interface Running extends Span {
  readonly kind: BoosterKind
  /** Milliseconds, above 0. */
  readonly left: number
}

const withSpan = (spans: Span[], last: Span | undefined) => (last ? [...spans.slice(1 - MAX_FARMED), last] : spans)

/** When each island's boosters end. */
export class Timers {
  private readonly saved

  constructor(private readonly sky: Skyblock) {
    this.saved = sky.directory.section('boosters', schema)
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

  /** For how many milliseconds farming has run since `time`. Ask with no earlier time later on: what lies before is forgotten. */
  farmedSince(record: IslandRecord, time: number): number {
    const now = this.sky.realm.clock.now()
    const { spans, farmed } = this.saved.of(record)
    const since = farmed.filter(({ until }) => until > time)
    if (since.length < farmed.length) this.saved.update(record, () => ({ farmed: since }))
    const lengths = withSpan(since, spans.farming).map(({ from, until }) => Math.min(until, now) - Math.max(from, time))
    return lengths.reduce((sum, length) => sum + Math.max(0, length), 0)
  }

  /** From now on. */
  set(record: IslandRecord, kind: BoosterKind, length: number): void {
    const now = this.sky.realm.clock.now()
    this.saved.update(record, ({ spans, farmed }) => {
      const past =
        kind === 'farming' && spans.farming
          ? { ...spans.farming, until: Math.min(spans.farming.until, now) }
          : undefined
      return { spans: { ...spans, [kind]: { from: now, until: now + length } }, farmed: withSpan(farmed, past) }
    })
  }

  /** Drops what has run out. If the clock is behind `seenAt` or a purchase, the rest keep the time that they had then. */
  settle(record: IslandRecord, seenAt: number): void {
    const now = this.sky.realm.clock.now()
    const before = Object.entries(this.all(record))
    const back = Math.max(now, seenAt, ...before.map(([, { from }]) => from)) - now
    const shift = ({ from, until }: Span) => ({ from: from - back, until: until - back })
    const after = before.map(([kind, each]) => [kind, shift(each)] as const).filter(([, { until }]) => until > now)
    if (back === 0 && after.length === before.length) return
    const left = Object.fromEntries(after)
    this.saved.update(record, ({ spans, farmed }) => ({
      spans: left,
      farmed: withSpan(farmed, left.farming ? undefined : spans.farming).map(shift),
    }))
  }
}
