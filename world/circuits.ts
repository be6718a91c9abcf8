import type { BlockPos, WorldRecord } from './ports.ts'
import { packPos, unpack } from './position.ts'

/**
 * The order of cues within a beat. The first four are vanilla's tick priorities, `event` is its block events (pistons
 * start), and `machine` its block entities (moving blocks land, hoppers work).
 */
export const PRIORITY = { highest: -3, higher: -2, high: -1, normal: 0, event: 1, machine: 2 } as const
export type Priority = (typeof PRIORITY)[keyof typeof PRIORITY]

/** Further cues are dropped, except those of pistons and machines. A part so left starts again when it is woken. */
export const MAX_CUES = 65_536
/** Further parts are not woken. */
export const MAX_WOKEN = 65_536

export interface Cue {
  readonly pos: BlockPos
  /** The block that asked. */
  readonly target: string
  readonly due: number
  readonly priority: number
}

const slotOf = (due: number, priority: number) => due * 8 + priority - PRIORITY.highest

/**
 * Redstone's own time. A beat is one game tick of it, and takes one tick of the world unless the work is over the budget.
 * No beat begins before the last has ended, so a busy world's circuits all slow down together and stay in step.
 */
export class Circuits {
  beat = 0
  /** The priority that the present beat has reached; undefined between beats. */
  private phase: number | undefined
  private readonly byKey = new Map<number, Cue>()
  private readonly bySlot = new Map<number, Set<Cue>>()
  /** Packed positions. What a part wakes comes before what waited already, as in vanilla: depth first. */
  private readonly stack: number[] = []
  private readonly fresh: number[] = []
  private readonly woken = new Set<number>()

  get cueCount(): number {
    return this.byKey.size
  }

  get wokenCount(): number {
    return this.woken.size
  }

  /** Does nothing if one waits there. A delay of 0 is the present beat, or the next if that priority is past. */
  cue(pos: BlockPos, target: string, delay: number, priority: number): void {
    const key = packPos(pos)
    if (this.byKey.has(key) || (this.byKey.size >= MAX_CUES && priority <= PRIORITY.normal)) return
    const soonest = this.phase !== undefined && this.phase <= priority ? 0 : 1
    const cue = { pos, target, due: this.beat + Math.max(soonest, delay), priority }
    const slot = slotOf(cue.due, priority)
    this.byKey.set(key, cue)
    this.bySlot.set(slot, (this.bySlot.get(slot) ?? new Set<Cue>()).add(cue))
  }

  cancel(key: number): void {
    const cue = this.byKey.get(key)
    if (!cue) return
    const slot = slotOf(cue.due, cue.priority)
    const others = this.bySlot.get(slot)!
    this.byKey.delete(key)
    others.delete(cue)
    if (others.size === 0) this.bySlot.delete(slot)
  }

  wake(key: number): void {
    if (this.woken.has(key) || this.woken.size >= MAX_WOKEN) return
    this.woken.add(key)
    this.fresh.push(key)
  }

  nextWoken(): BlockPos | undefined {
    while (this.fresh.length > 0) this.stack.push(this.fresh.pop()!)
    const key = this.stack.pop()
    if (key === undefined) return undefined
    this.woken.delete(key)
    return unpack(key)
  }

  /** Goes on with the present beat, or begins the next. `run` returns false to leave the rest for later. */
  runBeat(run: (cue: Cue) => boolean): void {
    if (this.phase === undefined) this.beat++
    if (this.byKey.size === 0) return void (this.phase = undefined)
    for (this.phase ??= PRIORITY.highest; this.phase <= PRIORITY.machine; this.phase++) {
      const slot = slotOf(this.beat, this.phase)
      for (let cues = this.bySlot.get(slot); cues; cues = this.bySlot.get(slot)) {
        for (const cue of cues) {
          this.cancel(packPos(cue.pos))
          if (!run(cue)) return
        }
      }
    }
    this.phase = undefined
  }

  save(): WorldRecord['circuits'] {
    if (this.byKey.size + this.woken.size === 0) return undefined
    const cues = [...this.bySlot]
      .sort(([a], [b]) => a - b)
      .flatMap(([, slot]) => Array.from(slot, ({ due, ...cue }) => ({ ...cue, delay: due - this.beat })))
    const woken = [...this.fresh, ...this.stack.toReversed()].map(unpack)
    return { ...(this.phase !== undefined && { phase: this.phase }), cues, woken }
  }

  restore({ phase, cues, woken }: NonNullable<WorldRecord['circuits']>): void {
    this.phase = phase
    for (const { pos, target, delay, priority } of cues) this.cue(pos, target, delay, priority)
    for (const pos of woken) this.wake(packPos(pos))
  }
}
