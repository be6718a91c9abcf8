/** What villagers carry, eat and share. */
import { inFullStacks, type ItemStack, maxStackOf, stackOf, withCount } from '../../../world/index.ts'
import { gather, toss } from '../goals/gathering.ts'
import type { Goal } from '../goals/index.ts'
import { STROLL } from './claims.ts'
import { POCKETS, type Villager, type VillagerEvent, type VillagerState } from './state.ts'

const FOOD_POINTS: Readonly<Record<string, number>> = { bread: 4, carrot: 1, potato: 1, beetroot: 1 }
/** Breeding takes this many points from each parent. With twice as many, a villager shares. */
export const MEAL = 12
/** It does not pick up what it has just thrown. */
const GIVING_TICKS = 100
const WHEAT_PER_LOAF = 3
const LOAVES = { atOnce: 3, most: 36 }

const gaveAt = new WeakMap<Villager, number>()

type Pockets = readonly ItemStack[]

const countIn = (pockets: Pockets, item: string) =>
  pockets.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0)

function roomIn(pockets: Pockets, item: string): number {
  const slots = POCKETS - pockets.filter((stack) => stack.item !== item).length
  return slots * maxStackOf(stackOf(item)) - countIn(pockets, item)
}

/** With `change` more of an item, or fewer. */
export function adjusted(pockets: Pockets, item: string, change: number): ItemStack[] {
  const others = pockets.filter((stack) => stack.item !== item)
  return [...others, ...inFullStacks(stackOf(item), countIn(pockets, item) + change)]
}

export const foodOf = ({ state }: Villager): number =>
  state.pockets.reduce((sum, { item, count }) => sum + (FOOD_POINTS[item] ?? 0) * count, 0)

/** The pockets after a meal. Loaves go first, so that no point is wasted. */
export function afterMeal(pockets: Pockets): ItemStack[] {
  let [left, hunger] = [[...pockets], MEAL]
  for (const [item, points] of Object.entries(FOOD_POINTS)) {
    const eaten = Math.min(countIn(left, item), Math.ceil(hunger / points))
    left = adjusted(left, item, -eaten)
    hunger -= eaten * points
  }
  return left
}

/** It takes only stacks without components, so a name or a custom item is never lost in a pocket. */
export const gatherFood = (): Goal<VillagerState>[] =>
  gather({
    range: 4,
    pace: STROLL,
    wants({ mob, game, world }, { stack: { item, components } }) {
      const busy = mob.state.asleep || world.age < (gaveAt.get(mob) ?? -Infinity) + GIVING_TICKS
      const wanted = !busy && !components && game.data.tags.has('item', 'villager_picks_up', item)
      return wanted ? roomIn(mob.state.pockets, item) : 0
    },
    took: ({ mob, world }, { item, count }) => mob.update(world, { pockets: adjusted(mob.state.pockets, item, count) }),
  })

/** Throws half a stack of food to one who is short of it. A farmer throws it to anyone. */
export function shareFood(event: VillagerEvent, other: Villager): void {
  const { mob, world } = event
  const { pockets, profession } = mob.state
  if (foodOf(mob) < 2 * MEAL || (profession !== 'farmer' && foodOf(other) >= MEAL)) return
  const stack = pockets.find(({ item, count }) => item in FOOD_POINTS && count > 1)
  const gift = stack && withCount(stack, stack.count >> 1)
  if (!gift) return
  mob.update(world, { pockets: adjusted(pockets, gift.item, -gift.count) })
  gaveAt.set(mob, world.age)
  toss(event, [gift], other.position)
}

export function bake({ mob, world }: VillagerEvent): void {
  const { pockets } = mob.state
  const loaves = Math.min(LOAVES.atOnce, Math.floor(countIn(pockets, 'wheat') / WHEAT_PER_LOAF))
  const left = adjusted(pockets, 'wheat', -loaves * WHEAT_PER_LOAF)
  if (loaves === 0 || countIn(pockets, 'bread') > LOAVES.most || roomIn(left, 'bread') < loaves) return
  mob.update(world, { pockets: adjusted(left, 'bread', loaves) })
}
