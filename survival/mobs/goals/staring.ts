import { z } from 'zod'
import { blockPosOf, distanceSquared, lookVector } from '../../../world/index.ts'
import type { Living } from '../../living/living.ts'
import { isDay, seesSky } from '../../sky/daylight.ts'
import { isPlayer } from '../census.ts'
import type { MobEvent } from '../definition.ts'
import { isFairGame, nearestPlayer } from '../senses.ts'
import { always, type Goal, JUMP, MOVE } from './goal.ts'
import { target } from './targeting.ts'
import { teleportAway, teleportTowards } from './teleporting.ts'

/** `at` is an entity's uuid, and `until` an age of the world. */
export const savedAnger = z.object({ at: z.string(), until: z.int() }).nullable()
type Angry = { anger: z.infer<typeof savedAnger> }

const STARE_TICKS = 5
/** How long anger outlasts the chase. */
const ANGER_TICKS = { least: 400, most: 780 }
/** The sun drives it off only once it has had the same target, or none, for this many ticks. */
const SUN_PATIENCE = 600
/** From further away than this it teleports to its target, and is not held by a stare. */
const FAR = 16

/** Whether a player with no pumpkin on looks it in the eyes. */
function isStaredAt({ mob, game, world }: MobEvent, by: Living): boolean {
  if (!isPlayer(by)) return false
  const { head } = by.equipment()
  if (head && game.data.tags.has('item', 'gaze_disguise_equipment', head.item)) return false
  const [from, to, look] = [by.eyes, mob.eyes, lookVector(by.yaw, by.pitch)]
  const along = look.x * (to.x - from.x) + look.y * (to.y - from.y) + look.z * (to.z - from.z)
  return along > Math.sqrt(distanceSquared(from, to)) - 0.025 && mob.sees(world, by)
}

/** Goes for a player who stares at it for a moment, or whom it is still angry at. */
export function targetStarers(): Goal<Angry> {
  let since: number | undefined
  return target(Infinity, (event) => {
    const { mob, world } = event
    const provokes = (body: Living) =>
      body.uuid === mob.state.anger?.at ? mob.sees(world, body) : isStaredAt(event, body)
    const body = nearestPlayer(
      world,
      mob.position,
      mob.followRange,
      (each) => provokes(each) && isFairGame(world, each),
    )
    since = body && (since ?? world.age)
    if (!body || world.age - since! < STARE_TICKS) return undefined
    since = undefined
    if (!mob.state.anger) world.playSound('entity.enderman.stare', mob.eyes, { category: 'hostile', volume: 2.5 })
    return body
  })
}

/** Stands still while its target stares at it, and teleports if they come within 4 blocks. */
export function freeze(): Goal {
  const gap = ({ mob }: MobEvent) => (mob.target ? mob.position.distanceTo(mob.target.position) : Infinity)
  const held = (event: MobEvent) => gap(event) <= FAR && isStaredAt(event, event.mob.target!)
  return {
    controls: MOVE | JUMP,
    start: held,
    keepsOn: held,
    tick(event) {
      const { mob } = event
      if (mob.target) mob.head.lookAt(mob.target.eyes)
      if (gap(event) < 4) teleportAway(event)
    },
  }
}

/** Teleports after a distant target who has looked away. */
export function stalk(): Goal {
  let waited = 0
  return always((event) => {
    const { target: quarry, position } = event.mob
    if (!quarry || position.distanceTo(quarry.position) <= FAR || isStaredAt(event, quarry)) waited = 0
    else if (++waited >= 30 && teleportTowards(event, quarry)) waited = 0
  })
}

/** Keeps up its anger while it has a target. Time, the other's death and the sun end it. */
export function seethe(): Goal<Angry> {
  let last: { target: Living | undefined; since: number } | undefined
  return always((event) => {
    const { mob, world, random } = event
    const { anger } = mob.state
    if (!last || last.target !== mob.target) last = { target: mob.target, since: world.age }
    const patient = world.age - last.since < SUN_PATIENCE
    const dazzled = !patient && random.chance(0.04) && isDay(world) && seesSky(world, blockPosOf(mob.position))
    if (dazzled) {
      mob.target = undefined
      teleportAway(event)
    }
    mob.show({ screaming: mob.target !== undefined })
    if (mob.target) {
      if (anger?.at === mob.target.uuid && anger.until - world.age >= ANGER_TICKS.least) return
      const until = world.age + random.int(ANGER_TICKS.least, ANGER_TICKS.most)
      mob.update(world, { anger: { at: mob.target.uuid, until } })
    } else if (anger) {
      const avenged = nearestPlayer(world, mob.position, Infinity, ({ uuid, alive }) => uuid === anger.at && !alive)
      if (dazzled || avenged || world.age >= anger.until) mob.update(world, { anger: null })
    }
  })
}
