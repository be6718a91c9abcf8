import type { JsonObject } from '../../../data/index.ts'
import type { MobEvent } from '../definition.ts'
import { turned, yawTowards } from '../head.ts'
import { always, type Goal } from './goal.ts'

interface Hopper<State extends JsonObject> {
  /** Whether it rests only a third as long between hops when it has a target. */
  readonly eager: (state: State) => boolean
  /** Times its rest between hops. */
  readonly sloth: number
  readonly sound: (event: MobEvent<State>, kind: 'jump' | 'squish') => void
}

/** Hops straight at its target, or else some way that changes every few seconds. It plans no path, and shuns nothing. */
export function hop<State extends JsonObject>({ eager, sloth, sound }: Hopper<State>): Goal<State> {
  let [heading, nextTurn, rest] = [0, 0, 0]
  let airborne = false
  return always((event) => {
    const { mob, world, random } = event
    const { motion, target } = mob
    if (target) heading = yawTowards(mob.position, target.position)
    else if (world.age >= nextTurn) [heading, nextTurn] = [random.spread(180), world.age + random.int(40, 99)]
    mob.yaw = mob.head.yaw = turned(mob.yaw, heading, target ? 10 : 90)

    if (airborne && mob.onGround) sound(event, 'squish')
    airborne = !mob.onGround
    if (mob.onGround && rest-- > 0) return
    motion.pace = motion.around.fluid ? 1.2 : 1
    if (airborne) return
    motion.jumping = true
    rest = Math.floor((random.int(10, 29) * sloth) / (target && eager(mob.state) ? 3 : 1))
    sound(event, 'jump')
  })
}
