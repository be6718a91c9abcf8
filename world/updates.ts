import { stateById } from '../data/index.ts'
import type { Edit } from './edit.ts'
import type { Direction } from './ports.ts'
import { at, beside, opposite, unpack } from './position.ts'
import type { WorldRules } from './rules.ts'
import type { WorldState } from './world-state.ts'

/** The order in which vanilla tells a block's neighbours. */
const UPDATE_ORDER: readonly Direction[] = ['west', 'east', 'down', 'up', 'north', 'south']

/** A scheduled tick that names no cost counts for 1, and 1 more for each so much of its metered work. */
const WORK_PER_SCHEDULED_TICK = 32

/** Lets changed blocks and their neighbours react, oldest change first. Returns what is left of the budget. */
export function runUpdates(edit: Edit, state: WorldState, rules: WorldRules, budget: number): number {
  for (const key of state.updates) {
    if (budget <= 0) break
    budget--
    state.updates.delete(key)
    state.unsaved = true
    const pos = unpack(key)
    rules.changed(edit, pos, edit.world.blockAt(pos))
    for (const side of UPDATE_ORDER) {
      const neighbour = beside(pos, side)
      const block = edit.world.blockAt(neighbour)
      if (!block.isAir) rules.neighbourChanged(edit, neighbour, block, opposite(side))
    }
  }
  return budget
}

/** Runs due ticks until the budget ends, or until `react`, which follows each one, says that updates are backing up. */
export function runScheduledTicks(
  edit: Edit,
  state: WorldState,
  rules: WorldRules,
  budget: number,
  react: () => boolean,
): void {
  for (const tick of state.ticks.takeDue(state.age)) {
    const block = edit.world.blockAt(tick.pos)
    state.unsaved = true
    const stillThere = tick.target === (tick.kind === 'block' ? block.name : block.fluid)
    const before = state.meter.work
    const cost = stillThere ? rules.scheduledTick(edit, tick) : undefined
    budget -= cost ?? 1 + Math.floor((state.meter.work - before) / WORK_PER_SCHEDULED_TICK)
    if (!react() || budget <= 0) return
  }
}

/** Picks `speed` blocks in each section that has one which cares. */
export function runRandomTicks(edit: Edit, state: WorldState, rules: WorldRules, speed: number): void {
  const random = edit.world.random('random-ticks')
  for (const { column, y, cells } of [...state.store.ticking]) {
    for (let pick = 0; pick < speed; pick++) {
      const cell = random.bits() >>> 20
      if (!rules.ticksRandomly(cells[cell]!)) continue
      const pos = at(column.x * 16 + (cell & 15), y * 16 + (cell >> 8), column.z * 16 + ((cell >> 4) & 15))
      rules.randomTick(edit, pos, stateById(cells[cell]!))
    }
  }
}
