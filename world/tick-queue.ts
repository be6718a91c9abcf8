import type { BlockPos } from './ports.ts'
import { packPos } from './position.ts'

/** Ticks beyond this many are not scheduled; a fluid so left starts again when a neighbour changes. */
export const MAX_SCHEDULED_TICKS = 65_536

export interface ScheduledTick {
  readonly pos: BlockPos
  readonly kind: 'block' | 'fluid'
  /** The block or fluid that asked. The tick is skipped if it is no longer there. */
  readonly target: string
  /** The world's age at which it runs. */
  readonly due: number
}

const keyOf = ({ pos, kind }: ScheduledTick): number => packPos(pos) * 2 + (kind === 'fluid' ? 1 : 0)

/** Scheduled ticks, by due time and then by arrival. A position holds one block tick and one fluid tick. */
export class TickQueue {
  private readonly byKey = new Map<number, ScheduledTick>()
  private readonly byDue = new Map<number, Set<ScheduledTick>>()

  /** Does nothing if the same target is already waiting there, unless `replace` is set. */
  add(tick: ScheduledTick, replace = false): void {
    const waiting = this.byKey.get(keyOf(tick))
    if (waiting?.target === tick.target && (!replace || waiting.due === tick.due)) return
    if (waiting) this.delete(waiting)
    if (this.byKey.size >= MAX_SCHEDULED_TICKS) return
    this.byKey.set(keyOf(tick), tick)
    this.byDue.set(tick.due, (this.byDue.get(tick.due) ?? new Set<ScheduledTick>()).add(tick))
  }

  /** Removes and yields the ticks due by `age`. Those not asked for stay, and come first next time. */
  *takeDue(age: number): Generator<ScheduledTick> {
    for (const tick of this.inOrder(age)) {
      this.delete(tick)
      yield tick
    }
  }

  *inOrder(untilAge = Infinity): Generator<ScheduledTick> {
    const times = [...this.byDue.keys()].filter((due) => due <= untilAge).sort((a, b) => a - b)
    for (const due of times) yield* this.byDue.get(due) ?? []
  }

  get size(): number {
    return this.byKey.size
  }

  private delete(tick: ScheduledTick): void {
    this.byKey.delete(keyOf(tick))
    const sameTime = this.byDue.get(tick.due)!
    sameTime.delete(tick)
    if (sameTime.size === 0) this.byDue.delete(tick.due)
  }
}
