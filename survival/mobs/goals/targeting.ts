import type { JsonObject } from '../../../data/index.ts'
import { distanceSquared, grown } from '../../../world/index.ts'
import type { Living } from '../../living/living.ts'
import type { Body } from '../../player/body.ts'
import { isMob } from '../census.ts'
import type { MobEvent } from '../definition.ts'
import type { Mob } from '../mob.ts'
import { isFairGame, MAX_EYED, mobsNear, nearestPlayer } from '../senses.ts'
import { type Goal, TARGET, THINK_TICKS } from './goal.ts'

/**
 * A goal that sets `mob.target` to whomever `choose` gives. It lets go when they are no fair game, out of range, or
 * unseen for `patience` ticks.
 */
export function target<State extends JsonObject>(
  patience: number,
  choose: (event: MobEvent<State>) => Living | undefined,
): Goal<State> {
  let lastSeen = 0
  return {
    controls: TARGET,
    start(event) {
      const chosen = choose(event)
      if (!chosen) return false
      event.mob.target = chosen
      lastSeen = event.world.age
      return true
    },
    keepsOn({ mob, world }) {
      const { target: victim } = mob
      if (!victim) return false
      const near = isFairGame(world, victim) && distanceSquared(mob.position, victim.position) <= mob.followRange ** 2
      if (near && mob.sees(world, victim)) lastSeen = world.age
      if (!near || world.age - lastSeen > patience) mob.target = undefined
      return mob.target !== undefined
    },
  }
}

/** The share of its range from which a mob notices a player. */
function visibility(mobType: string, body: Body): number {
  const disguised = body.equipment().head?.item.replace(/_(head|skull)$/, '') === mobType
  return (body.sneaking ? 0.8 : 1) * (body.effects.level('invisibility') > 0 ? 0.1 : 1) * (disguised ? 0.5 : 1)
}

/** Goes for the nearest player whom it sees and `accepts` takes. It looks about once in 10 ticks. */
export const targetPlayers = <State extends JsonObject>(
  accepts?: (event: MobEvent<State>, body: Body) => boolean,
): Goal<State> =>
  target(60, (event) => {
    const { mob, world, random } = event
    if (!random.chance(THINK_TICKS / 10)) return undefined
    return nearestPlayer(world, mob.position, mob.followRange, (body) => {
      const range = Math.max(2, mob.followRange * visibility(mob.type, body))
      if (distanceSquared(mob.position, body.position) > range ** 2 || !isFairGame(world, body)) return false
      return accepts?.(event, body) !== false && mob.sees(world, body)
    })
  })

/** Goes for the nearest mob within 16 blocks that it sees and `accepts` takes. It looks about once a second. */
export const targetMobs = (accepts: (other: Mob) => boolean): Goal =>
  target(60, ({ mob, world, random }) => {
    if (!random.chance(THINK_TICKS / 20)) return undefined
    const near = mobsNear(world, mob, 16, accepts).slice(0, MAX_EYED)
    return near.find((other) => isFairGame(world, other) && mob.sees(world, other))
  })

/** Goes for whoever hurt it. With `rallies`, so do those of its kind nearby that have nobody to chase. */
export const retaliate = ({ rallies = false } = {}): Goal =>
  target(300, ({ mob, world }) => {
    const { grudge } = mob
    mob.grudge = undefined
    if (!grudge || !isFairGame(world, grudge.against)) return undefined
    if (rallies && grudge.own) {
      for (const other of world.entitiesIn(grown(mob.box, mob.followRange, 10))) {
        const joins = isMob(other) && other !== mob && other !== grudge.against && other.type === mob.type
        if (joins && !other.target) other.grudge ??= { against: grudge.against, own: false }
      }
    }
    return grudge.against
  })
