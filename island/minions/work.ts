/**
 * What a minion makes in a stretch of time. All of it is whole numbers and closed formulas, so a stretch yields the same
 * however it is cut up, and costs the same however long it is.
 */
import { HOUR_MS } from '../../world/index.ts'
import type { MinionData, MinionType } from './data.ts'
import { fuelsOf } from './items.ts'
import { type MinionState, PARTS, plus, restocked, storedIn } from './state.ts'
import { capacityOf, speedOf } from './tiers.ts'

/** The progress of one stroke, which adds one part for each item an hour. A millisecond adds two percentages multiplied. */
const STROKE = (HOUR_MS / PARTS) * 100 * 100
/** The room that an item takes. Every compactor's ratio divides it. */
const ROOM = 2520

/** What stays the same while a minion works. */
export interface Plan {
  readonly data: MinionData
  /** Parts a stroke, which is also items an hour at tier I. */
  readonly products: readonly (readonly [item: string, parts: number])[]
  readonly speed: number
  readonly capacity: number
  roomOf(item: string): number
  pressOf(item: string): MinionData['compactor'][string] | undefined
}

/** What `isSold` takes no room, and is not compacted. */
export function planOf(
  data: MinionData,
  type: MinionType,
  { tier, upgrades }: MinionState,
  isSold: (item: string) => boolean,
): Plan {
  const smelted = (item: string) => (upgrades.includes('smelter') && data.smelter[item]) || item
  const pressOf = (item: string) => (upgrades.includes('compactor') && !isSold(item) ? data.compactor[item] : undefined)
  const roomOf = (item: string): number => {
    const press = pressOf(item)
    return press ? roomOf(press.into) / press.from : isSold(item) ? 0 : ROOM
  }
  return {
    data,
    products: Object.entries(type.makes).map(([item, parts]) => [smelted(item), parts]),
    speed: speedOf(data, tier),
    capacity: capacityOf(data, type, tier) * PARTS * ROOM,
    roomOf,
    pressOf,
  }
}

const loadOf = (plan: Plan, amounts: Plan['products']) =>
  amounts.reduce((sum, [item, parts]) => sum + parts * plan.roomOf(item), 0)

/** How many more strokes its storage takes. */
function strokesLeft(plan: Plan, { stock }: MinionState): number {
  const each = loadOf(plan, plan.products)
  return each === 0 ? Infinity : Math.max(0, Math.floor((plan.capacity - loadOf(plan, Object.entries(stock))) / each))
}

export const isFull = (plan: Plan, state: MinionState): boolean => strokesLeft(plan, state) === 0

/** From 0 to 1. */
export const fillOf = (plan: Plan, state: MinionState): number =>
  isFull(plan, state) ? 1 : Math.min(1, loadOf(plan, Object.entries(state.stock)) / plan.capacity)

/** Each piece's figures. Fuel that the data no longer has does not burn. */
export function unlitOf(data: MinionData, { fuel }: MinionState) {
  const kind = fuel && fuelsOf(data).get(fuel.id)
  return kind ? { ...fuel, percent: kind.percent, ms: Math.round(kind.hours * HOUR_MS) } : undefined
}

/**
 * Works for `ms`, or until its storage is full: on the piece of fuel that burns, on the rest of the fuel, and then without.
 * `worked` is how long that was, and `strokes` how many it made.
 */
export function work(plan: Plan, state: MinionState, ms: number) {
  const fitting = strokesLeft(plan, state)
  let { progress, fire, fuel } = state
  let [worked, strokes] = [0, 0]

  /** Returns how much of `longest` it used. */
  function stretch(percent: number, longest: number): number {
    const speed = plan.speed * (100 + percent)
    const untilFull = Math.max(0, Math.ceil(((fitting - strokes) * STROKE - progress) / speed))
    const used = Math.min(longest, ms - worked, untilFull)
    const total = progress + used * speed
    const done = Math.floor(total / STROKE)
    progress = total - done * STROKE
    strokes += done
    worked += used
    return used
  }

  if (fire) fire = burning(fire.percent, fire.ms - stretch(fire.percent, fire.ms))
  const unlit = unlitOf(plan.data, state)
  if (unlit && !fire) {
    const used = stretch(unlit.percent, unlit.count * unlit.ms)
    const pieces = Math.ceil(used / unlit.ms)
    fire = burning(unlit.percent, pieces * unlit.ms - used)
    fuel = pieces < unlit.count ? { id: unlit.id, count: unlit.count - pieces } : null
  }
  stretch(0, Infinity)

  const made = plan.products.map(([item, parts]) => [item, parts * strokes] as const)
  return { state: compacted(plan, { ...state, progress, fire, fuel, stock: plus(state.stock, made) }), worked, strokes }
}

const burning = (percent: number, ms: number) => (ms > 0 ? { percent, ms } : null)

function compacted(plan: Plan, state: MinionState): MinionState {
  const changes = storedIn(state).flatMap(([item, count]): [string, number][] => {
    const press = plan.pressOf(item)
    if (!press) return []
    const blocks = Math.floor(count / press.from)
    return [
      [item, -blocks * press.from],
      [press.into, blocks],
    ]
  })
  return changes.length > 0 ? restocked(state, changes) : state
}
