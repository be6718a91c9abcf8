import { NATURE, type World } from '../../world/index.ts'
import type { Living } from '../living/living.ts'
import { isMob, isPlayer } from './census.ts'

/** Crowds are sorted out every this many ticks, with that much more force. */
const JOSTLE_TICKS = 2
const FORCE = 0.05 * JOSTLE_TICKS
/** Each mob is compared with at most this many others. */
const MAX_COMPARED = 96
/** A mob that touches this many others is crushed, and pushes no more of them. */
const CRAMMED = 24
/** No two that are further apart than this touch. */
const WIDEST = 2.1

const lastJostled = new WeakMap<World, number>()

/** Pushes a world's mobs away from each other and from players, whose clients push themselves. Once a round at most. */
export function jostle(world: World): void {
  if (world.round % JOSTLE_TICKS !== 0 || lastJostled.get(world) === world.round) return
  lastJostled.set(world, world.round)
  const crowd: { who: Living; x: number; half: number; touches: number }[] = []
  for (const who of world.entities) {
    if ((isMob(who) || isPlayer(who)) && who.alive && !who.hidden) {
      crowd.push({ who, x: who.position.x, half: who.width / 2, touches: 0 })
    }
  }
  crowd.sort((a, b) => a.x - b.x)
  crowd.forEach((a, i) => {
    for (let j = i + 1; j < crowd.length && j <= i + MAX_COMPARED && a.touches < CRAMMED; j++) {
      const b = crowd[j]!
      if (b.x - a.x > a.half + WIDEST / 2) break
      if (!separate(world, a.who, b.who, a.half + b.half)) continue
      a.touches++
      b.touches++
    }
    if (a.touches >= CRAMMED && isMob(a.who) && world.random('mobs').chance(JOSTLE_TICKS / 4)) {
      a.who.hurt(world, { type: 'cramming', amount: 6, cause: NATURE })
    }
  })
}

/** False if they do not touch. */
function separate(world: World, a: Living, b: Living, reach: number): boolean {
  let [dx, dz] = [b.position.x - a.position.x, b.position.z - a.position.z]
  if (Math.abs(dx) >= reach || Math.abs(dz) >= reach) return false
  if (a.position.y >= b.position.y + b.height || b.position.y >= a.position.y + a.height) return false
  if (Math.max(Math.abs(dx), Math.abs(dz)) < 0.01) {
    dx = world.random('mobs').spread(0.02)
    dz = world.random('mobs').spread(0.02)
  }
  const gap = Math.max(Math.abs(dx), Math.abs(dz), 0.01)
  const force = FORCE / Math.max(Math.sqrt(gap), gap)
  if (isMob(a) && mayShove(world, b, a)) a.velocity.translate(-dx * force, 0, -dz * force)
  if (isMob(b) && mayShove(world, a, b)) b.velocity.translate(dx * force, 0, dz * force)
  return true
}

/** A player moves only the mobs that they may handle, and a lured mob only such animals, so that no visitor walks a herd off the edge. */
function mayShove(world: World, pusher: Living, entity: Living): boolean {
  const free = pusher.ownCause === NATURE || (!isPlayer(pusher) && entity.category !== 'animal')
  return free || world.check(pusher.ownCause, { kind: 'handle', entity }).ok
}
