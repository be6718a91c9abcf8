import { distanceSquared, lookVector, type World } from '../../../world/index.ts'
import type { Living } from '../../living/living.ts'
import { shootArrow } from '../../projectiles/index.ts'
import type { MobEvent } from '../definition.ts'
import { turned, yawTowards } from '../head.ts'
import type { Mob } from '../mob.ts'
import { footingAt } from '../paths/terrain.ts'
import { type Goal, LOOK, MOVE } from './goal.ts'
import { pursuit } from './melee.ts'

const BOW_RANGE = 15
const DRAW_TICKS = 20
/** An archer lowers its bow when its target has been out of sight for this many ticks. */
const LOST_TICKS = 60

const hasTarget = ({ mob }: MobEvent) => mob.target?.alive === true
const gapTo = (mob: Mob, other: Living) => Math.sqrt(distanceSquared(mob.position, other.position))

/** Counts up while a target is in sight, and down while it is not. Either count begins at 0. */
const countSight = (ticks: number, seen: boolean) => (seen ? Math.max(ticks, 0) + 1 : Math.min(ticks, 0) - 1)

/** Whether there is safe ground a step away, in the direction given as for `Motion`. */
function canStep(world: World, { position, yaw, navigator }: Mob, forward: number, sideways: number): boolean {
  const ahead = lookVector(yaw, 0)
  const x = Math.floor(position.x + ahead.x * forward + ahead.z * sideways)
  const z = Math.floor(position.z + ahead.z * forward - ahead.x * sideways)
  return footingAt(world, navigator.walker, x, z, position.y) !== undefined
}

/** To call each tick. It circles a target: backing off when near, and closing in when far, but not over a drop. */
function strafing(): (event: MobEvent, target: Living) => void {
  let [forward, sideways, ticks] = [0.5, -0.5, 0]
  return ({ mob, world, random }, target) => {
    if (++ticks % 20 === 0) {
      if (random.chance(0.3)) sideways = -sideways
      if (random.chance(0.3)) forward = -forward
    }
    const share = (gapTo(mob, target) / BOW_RANGE) ** 2
    if (share > 0.75 || share < 0.25) forward = share > 0.75 ? 0.5 : -0.5
    mob.navigator.stop()
    mob.yaw = turned(mob.yaw, yawTowards(mob.position, target.position), 30)
    const ahead = [forward, 0].find((each) => canStep(world, mob, each, sideways))
    if (ahead === undefined) sideways = -sideways
    else Object.assign(mob.motion, { pace: 1, forward: ahead, sideways })
  }
}

/** With a bow in hand: comes within range, strafes, and shoots every 3 seconds, or every 2 on hard. */
export function archery(): Goal {
  const [pursue, strafe] = [pursuit(), strafing()]
  const ready = (event: MobEvent) => hasTarget(event) && event.mob.equipment().mainhand?.item === 'bow'
  let [sight, drawAt] = [0, 0]

  function workBow({ mob, game, world }: MobEvent, target: Living): void {
    if (sight < -LOST_TICKS) drawAt = Math.max(drawAt, world.age + 1)
    if (sight > 0 && world.age >= drawAt + DRAW_TICKS) {
      if (shootArrow(world, mob, target).ok) mob.makeSound(world, `entity.${mob.type}.shoot`)
      drawAt = world.age + (game.difficulty === 'hard' ? 20 : 40)
    }
    mob.show({ usingHand: world.age >= drawAt ? 'mainhand' : null })
  }

  return {
    controls: MOVE | LOOK,
    start(event) {
      if (!ready(event)) return false
      sight = 0
      drawAt = event.world.age
      return true
    },
    keepsOn: ready,
    tick(event) {
      const { mob, world } = event
      const { target } = mob
      if (!target) return
      sight = countSight(sight, mob.sees(world, target))
      mob.show({ aggressive: true })
      mob.head.lookAt(target.eyes, 30)
      if (sight >= 20 && gapTo(mob, target) <= BOW_RANGE) strafe(event, target)
      else pursue(event, target)
      workBow(event, target)
    },
    stop: ({ mob }) => mob.show({ aggressive: false, usingHand: null }),
  }
}

/** Comes within `range` of its target, stands, and calls `attack` every `interval` ticks if it sees them. */
export function barrage(range: number, interval: number, attack: (event: MobEvent, target: Living) => void): Goal {
  const pursue = pursuit()
  let [sight, ticks] = [0, 0]
  return {
    controls: MOVE | LOOK,
    start: hasTarget,
    keepsOn: hasTarget,
    tick(event) {
      const { mob, world } = event
      const { target } = mob
      if (!target) return
      sight = countSight(sight, mob.sees(world, target))
      mob.head.lookAt(target.eyes, 30)
      if (sight >= 5 && gapTo(mob, target) <= range) mob.navigator.stop()
      else pursue(event, target)
      if (++ticks % interval === 0 && sight > 0) attack(event, target)
    },
    stop: () => (sight = ticks = 0),
  }
}
