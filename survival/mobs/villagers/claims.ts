/** Who has which bed and job block. A claim is saved only with its villager, so it ends with them. */
import { type BlockPos, centreOf, distanceSquared, packPos, type Point } from '../../../world/index.ts'
import { type Goal, MOVE } from '../goals/index.ts'
import { findPath } from '../paths/search.ts'
import { type Place, placesNear } from './places.ts'
import { isVillager, type VillagerEvent, type VillagerState } from './state.ts'

export const VILLAGE_RANGE = 48
export const STROLL = 0.5
/** From a villager's feet to the middle of a block that it can use. */
const REACH = 2
const MAX_NODES = 400
/** One search tries so many of the nearest free places, and one further off. */
const NEAREST_TRIED = 2
/** A place is given up after so many walks that did not get there, with this pause between them. */
const MAX_WALKS = 12
const WALK_PAUSE = 100

export const isAt = (feet: Point, pos: BlockPos): boolean => distanceSquared(feet, centreOf(pos)) < REACH ** 2

function canWalkTo({ mob, world }: VillagerEvent, pos: BlockPos): boolean {
  if (isAt(mob.position, pos)) return true
  const nodes = Math.min(MAX_NODES, 64 + 16 * Math.sqrt(distanceSquared(mob.position, pos)))
  const { points } = findPath(world, mob.navigator.walker, mob.position, centreOf(pos), nodes)
  return points.some((point) => isAt(point, pos))
}

/** A place that nobody has claimed, and that it can walk to. */
export function vacancyFor(event: VillagerEvent, accepts: (kind: string) => boolean): Place | undefined {
  const { mob, world, random } = event
  const places = placesNear(world, mob.position, VILLAGE_RANGE, accepts)
  if (places.length === 0) return undefined
  const taken = new Set<number>()
  for (const other of world.entities) {
    if (!isVillager(other)) continue
    for (const pos of [other.state.job, other.state.home]) if (pos) taken.add(packPos(pos))
  }
  const free = places.filter(({ pos }) => !taken.has(packPos(pos)))
  const tried = free.slice(0, NEAREST_TRIED)
  if (free.length > NEAREST_TRIED) tried.push(free[random.int(NEAREST_TRIED, free.length - 1)]!)
  return tried.find(({ pos }) => canWalkTo(event, pos))
}

/** Walks up to the block that `where` gives, whenever it gives one. */
export function errand(
  where: (event: VillagerEvent) => BlockPos | null | undefined,
  gaveUp?: (event: VillagerEvent) => void,
): Goal<VillagerState> {
  let goal: BlockPos | null | undefined
  let [walks, nextWalk] = [0, 0]
  return {
    controls: MOVE,
    start(event) {
      const { mob, world } = event
      if (world.age < nextWalk || !(goal = where(event))) return false
      if (isAt(mob.position, goal)) walks = 0
      else if (++walks <= MAX_WALKS) mob.navigator.goTo(centreOf(goal), STROLL)
      else {
        walks = 0
        gaveUp?.(event)
      }
      return walks > 0
    },
    keepsOn: ({ mob }) => !mob.navigator.idle && !isAt(mob.position, goal!),
    stop({ mob, world }) {
      if (isAt(mob.position, goal!)) walks = 0
      else nextWalk = world.age + WALK_PAUSE
    },
  }
}
