import type { JsonObject } from '../../../data/index.ts'
import { distanceSquared, grown, type ItemStack, overlaps, type Point, withCount } from '../../../world/index.ts'
import { DroppedItem } from '../../entities/dropped-item.ts'
import type { MobEvent } from '../definition.ts'
import { every, type Goal } from './goal.ts'
import { walkTo } from './roaming.ts'

/** Items are looked for every this many ticks. */
const LOOK_TICKS = 10
const THROW_SPEED = 0.3
const PICKUP_DELAY = 10

interface Gatherer<State extends JsonObject> {
  /** How far it walks for an item, and at what pace. */
  readonly range: number
  readonly pace: number
  /** How many of them it would take now. */
  wants(event: MobEvent<State>, item: DroppedItem): number
  /** The items have left the ground. */
  took(event: MobEvent<State>, stack: ItemStack): void
}

/** Two goals: one picks up wanted items within a block of it, and one walks to those further away. */
export function gather<State extends JsonObject>(gatherer: Gatherer<State>): Goal<State>[] {
  let spotted: DroppedItem | undefined
  function look(event: MobEvent<State>): void {
    const { mob, world, edit } = event
    const gap = ({ position }: DroppedItem) => distanceSquared(position, mob.position)
    spotted = undefined
    for (const item of world.entitiesIn(grown(mob.box, gatherer.range, 2))) {
      if (!(item instanceof DroppedItem) || item.pickupDelay > 0) continue
      const { stack } = item
      const taken = withCount(stack, Math.min(stack.count, gatherer.wants(event, item)))
      if (!taken) continue
      if (!overlaps(grown(mob.box, 1, 0), item.box)) {
        if (!spotted || gap(item) < gap(spotted)) spotted = item
      } else if (edit.touch(item).ok) {
        const { count } = taken
        world.announceAbout({ kind: 'itemCollected', id: item.id, collectorId: mob.id, count }, [item, mob])
        if (count < stack.count) item.setCount(stack.count - count)
        else edit.despawn(item)
        gatherer.took(event, taken)
      }
    }
  }
  let nextWalk = 0
  const fetching = walkTo(gatherer.pace, ({ world }) => {
    if (!spotted || world.round < nextWalk) return undefined
    nextWalk = world.round + 4 * LOOK_TICKS
    return spotted.position
  })
  return [every(LOOK_TICKS, look), fetching]
}

/** Tosses items from a mob's hands towards a point. The event's handle must be nature's. */
export function toss({ mob, game, edit }: MobEvent, stacks: readonly ItemStack[], towards: Point): void {
  const from = { ...mob.eyes, y: mob.eyes.y - 0.3 }
  const [x, z] = [towards.x - from.x, towards.z - from.z]
  const length = Math.hypot(x, z) || 1
  // A near throw is gentler, so that it does not fly past and off the island.
  const speed = Math.min(THROW_SPEED, length / 10)
  for (const stack of stacks) {
    const item = new DroppedItem(game, from, { stack, pickupDelay: PICKUP_DELAY, age: 0 })
    item.velocity.set((x / length) * speed, 0, (z / length) * speed)
    edit.spawn(item)
  }
}
