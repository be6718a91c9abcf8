import type { TickFigures } from '../../commands/index.ts'
import { TICKS_PER_SECOND, type World } from '../../world/index.ts'

/** Ticks that the figures cover: ten seconds' worth. */
const WINDOW = 10 * TICKS_PER_SECOND
/** A world's cost follows about this many of its last steps. */
const SMOOTHING = 5 * TICKS_PER_SECOND

/** How long ticks and worlds take. It is only ever shown: no rule may depend on it. */
export class Timings {
  private readonly starts = new Float64Array(WINDOW)
  private readonly lengths = new Float64Array(WINDOW)
  private count = 0
  private readonly worlds = new WeakMap<World, { steps: number; ms: number }>()

  /** `now` gives milliseconds on any steady clock. */
  constructor(readonly now: () => number) {}

  tickEnded(start: number): void {
    const index = this.count++ % WINDOW
    this.starts[index] = start
    this.lengths[index] = this.now() - start
  }

  /** One step of a world, with the sending of its changes. */
  worldRan(world: World, ms: number): void {
    let cost = this.worlds.get(world)
    if (!cost) this.worlds.set(world, (cost = { steps: 0, ms: 0 }))
    cost.steps = Math.min(cost.steps + 1, SMOOTHING)
    cost.ms += (ms - cost.ms) / cost.steps
  }

  /** Milliseconds a step, as a rolling mean. */
  costOf(world: World): number {
    return this.worlds.get(world)?.ms ?? 0
  }

  recent(): TickFigures {
    const { count, starts } = this
    const samples = Math.min(count, WINDOW)
    const sorted = this.lengths.slice(0, samples).sort()
    const percentile = (share: number) => sorted[Math.ceil(share * samples) - 1] ?? 0
    const span = samples > 1 ? starts[(count - 1) % WINDOW]! - starts[(count - samples) % WINDOW]! : 0
    return {
      total: count,
      samples,
      tps: span > 0 ? Math.min(TICKS_PER_SECOND, ((samples - 1) * 1000) / span) : TICKS_PER_SECOND,
      meanMs: sorted.reduce((sum, ms) => sum + ms, 0) / (samples || 1),
      medianMs: percentile(0.5),
      p95Ms: percentile(0.95),
      p99Ms: percentile(0.99),
      maxMs: percentile(1),
    }
  }
}
