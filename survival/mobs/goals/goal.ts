import type { JsonObject } from '../../../data/index.ts'
import type { MobEvent } from '../definition.ts'

/** The parts of a mob that only one goal can use at a time. Add them up with `|`. */
export const MOVE = 1
export const LOOK = 2
export const JUMP = 4
export const TARGET = 8

/** Goals are asked to start and to keep on every this many ticks, as in vanilla. Those that run tick every tick. */
export const THINK_TICKS = 2

/** One thing that a mob may do. It belongs to one mob, so it can keep what it needs in a closure. Never saved. */
export interface Goal<State extends JsonObject = JsonObject> {
  readonly controls: number
  /** Whether it begins; if so, it sets itself up here. It then takes its controls from less urgent goals. */
  start(event: MobEvent<State>): boolean
  keepsOn(event: MobEvent<State>): boolean
  tick?(event: MobEvent<State>): void
  /** A goal that controls `MOVE` also has its path ended. */
  stop?(event: MobEvent<State>): void
}

/** A goal that never ends and takes no control: for what a mob does each tick with counters of its own. */
export const always = <State extends JsonObject>(tick: (event: MobEvent<State>) => void): Goal<State> => ({
  controls: 0,
  start: () => true,
  keepsOn: () => true,
  tick,
})

/** A goal that takes no control, and calls `chore` about once in so many ticks. Mobs begin out of step with each other. */
export function every<State extends JsonObject>(ticks: number, chore: (event: MobEvent<State>) => void): Goal<State> {
  let due: number | undefined
  return {
    controls: 0,
    start(event) {
      const { round } = event.world
      due ??= round + event.random.int(0, ticks - 1)
      if (round < due) return false
      due = round + ticks
      chore(event)
      return false
    },
    keepsOn: () => false,
  }
}

/** Runs a mob's goals, of which earlier ones are more urgent. */
export class Goals {
  private readonly running = new Set<Goal>()

  constructor(private readonly all: readonly Goal[]) {}

  tick(event: MobEvent): void {
    if ((event.world.round + event.mob.id) % THINK_TICKS === 0) this.choose(event)
    for (const goal of this.running) goal.tick?.(event)
  }

  private choose(event: MobEvent): void {
    for (const goal of this.running) if (!goal.keepsOn(event)) this.stop(event, goal, true)
    let taken = 0
    for (const goal of this.all) {
      if (!this.running.has(goal)) {
        if (goal.controls & taken || !this.begin(event, goal)) continue
      }
      taken |= goal.controls
    }
  }

  private begin(event: MobEvent, goal: Goal): boolean {
    const { navigator } = event.mob
    const before = navigator.orders
    if (!goal.start(event)) return false
    for (const other of this.running) {
      if (other.controls & goal.controls) this.stop(event, other, navigator.orders === before)
    }
    this.running.add(goal)
    return true
  }

  private stop(event: MobEvent, goal: Goal, endsPath: boolean): void {
    this.running.delete(goal)
    if (endsPath && goal.controls & MOVE) event.mob.navigator.stop()
    goal.stop?.(event)
  }
}
