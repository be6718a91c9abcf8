import { at, distanceSquared, grown, NATURE, type Point, raycast, type World } from '../../world/index.ts'
import type { Living } from '../living/living.ts'
import type { Body } from '../player/body.ts'
import { isMob, isPlayer } from './census.ts'
import type { Mob } from './mob.ts'

/** Nothing is seen from further away. */
const MAX_SIGHT = 128

/** Whether no block's collision shape lies between two points. */
export function clearLine(world: World, from: Point, to: Point): boolean {
  const length = Math.sqrt(distanceSquared(from, to))
  if (length > MAX_SIGHT) return false
  const way = at((to.x - from.x) / length, (to.y - from.y) / length, (to.z - from.z) / length)
  for (let done = 0; done < length; done++) {
    const start = at(from.x + way.x * done, from.y + way.y * done, from.z + way.z * done)
    if (raycast(world, start, way, Math.min(1, length - done), ({ boxes }) => boxes)) return false
  }
  return true
}

/** The nearest player within `range` whom `accepts` takes. Spectators never count. */
export function nearestPlayer(
  world: World,
  from: Point,
  range: number,
  accepts?: (body: Body) => boolean,
): Body | undefined {
  let nearest: Body | undefined
  let least = range ** 2
  for (const body of world.bodies()) {
    const distance = distanceSquared(body.position, from)
    if (distance > least || body.hidden || !isPlayer(body) || accepts?.(body) === false) continue
    nearest = body
    least = distance
  }
  return nearest
}

/** Of the mobs that one looks for at a time, it tries to see no more than this many. */
export const MAX_EYED = 4

/** The other living mobs within `range` that `accepts` takes, the nearest first. */
export function mobsNear(world: World, mob: Mob, range: number, accepts: (other: Mob) => boolean): Mob[] {
  const gap = (other: Mob) => distanceSquared(other.position, mob.position)
  return world
    .entitiesIn(grown(mob.box, range))
    .filter(isMob)
    .filter((other) => other !== mob && other.alive && gap(other) <= range ** 2 && accepts(other))
    .sort((a, b) => gap(a) - gap(b))
}

/** That player's body, if they are in this world. */
export const bodyOf = (world: World, playerId: string): Body | undefined =>
  [...world.bodies()].filter(isPlayer).find(({ player }) => player.id === playerId)

/** Whether a mob may go for it: alive, still here, not in creative or spectator mode, and not shielded by the gate. */
export function isFairGame(world: World, victim: Living): boolean {
  if (!victim.alive || victim.hidden || !world.entities.has(victim)) return false
  if (isPlayer(victim) && victim.player.gameMode === 'creative') return false
  return world.check(NATURE, { kind: 'hurt', entity: victim, damageType: 'mob_attack' }).ok
}
