import { distanceSquared, lookVector } from '../../../world/index.ts'
import type { Living } from '../../living/living.ts'
import { nearestPlayer } from '../senses.ts'
import { type Goal, LOOK, MOVE } from './goal.ts'

const CHANCE = 0.02

/** Now and then watches a player within `range`, for 2 to 4 seconds. */
export function lookAtPlayer(range = 8): Goal {
  let watched: Living | undefined
  let until = 0
  return {
    controls: LOOK,
    start({ mob, world, random }) {
      if (!random.chance(CHANCE)) return false
      watched = nearestPlayer(world, mob.position, range, (body) => body.alive && mob.sees(world, body))
      until = world.age + random.int(40, 79)
      return watched !== undefined
    },
    keepsOn: ({ mob, world }) =>
      world.age < until &&
      world.entities.has(watched!) &&
      distanceSquared(mob.position, watched!.position) <= range ** 2,
    tick: ({ mob }) => mob.head.lookAt(watched!.eyes),
    stop: () => (watched = undefined),
  }
}

/** Now and then stands and looks some other way, for 1 to 2 seconds. */
export function lookAround(): Goal {
  let way = lookVector(0, 0)
  let until = 0
  return {
    controls: MOVE | LOOK,
    start({ world, random }) {
      if (!random.chance(CHANCE)) return false
      way = lookVector(random.spread(180), 0)
      until = world.age + random.int(20, 39)
      return true
    },
    keepsOn: ({ world }) => world.age < until,
    tick: ({ mob }) => mob.head.lookAt({ x: mob.position.x + way.x, y: mob.eyes.y, z: mob.position.z + way.z }),
  }
}
