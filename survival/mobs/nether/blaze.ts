import { z } from 'zod'
import { blockPosOf } from '../../../world/index.ts'
import type { Living } from '../../living/living.ts'
import { shootFireball } from '../../projectiles/fireball.ts'
import { rainsAt } from '../../sky/daylight.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import {
  type Goal,
  LOOK,
  lookAround,
  lookAtPlayer,
  MOVE,
  pursuit,
  retaliate,
  strike,
  targetPlayers,
  wander,
} from '../goals/index.ts'
import { isDim } from './light.ts'

const STATS = { health: 20, speed: 0.23, damage: 6, followRange: 48 }
/** The ticks after each step of a volley: catching fire, three shots, and going out. */
const VOLLEY = [60, 6, 6, 6, 100]
const BLOW_RANGE = 2
const BLOW_TICKS = 20

function volleys(): Goal {
  const pursue = pursuit()
  const hasTarget = ({ mob }: MobEvent) => mob.target?.alive === true
  let [step, due] = [0, 0]
  function fire({ mob, world }: MobEvent, target: Living): void {
    const shoots = step > 0 && step < VOLLEY.length - 1
    if (shoots && shootFireball(world, mob, target).ok) mob.makeSound(world, 'entity.blaze.shoot')
    mob.show({ charged: step < VOLLEY.length - 1 })
    due = world.age + VOLLEY[step]!
    step = (step + 1) % VOLLEY.length
  }
  return {
    controls: MOVE | LOOK,
    start: hasTarget,
    keepsOn: hasTarget,
    tick(event) {
      const { mob, world } = event
      const { target, velocity } = mob
      if (!target) return
      mob.head.lookAt(target.eyes)
      if (target.eyes.y > mob.eyes.y + 0.5) velocity.y += (0.3 - velocity.y) * 0.3
      if (!mob.sees(world, target)) return pursue(event, target)
      mob.navigator.stop()
      if (world.age < due) return
      if (mob.position.distanceTo(target.position) >= BLOW_RANGE) return fire(event, target)
      due = world.age + BLOW_TICKS
      strike(event, target)
    },
    stop({ mob }) {
      step = 0
      mob.show({ charged: false })
    },
  }
}

export const blaze = defineMob({
  type: 'blaze',
  category: 'monster',
  fireproof: true,
  fallsSlowly: true,
  avoidsWater: true,
  spawnsAt: isDim,
  state: z.object({}),
  born: () => ({}),
  stats: () => STATS,
  traits: () => ({ charged: false }),
  goals: () => [volleys(), wander(), lookAtPlayer(), lookAround(), retaliate({ rallies: true }), targetPlayers()],
  tick({ mob, world }) {
    if (world.round % 10 !== 0) return
    if (mob.inWater || rainsAt(world, blockPosOf(mob.eyes))) mob.hurtByNature(world, 'drown', 1)
  },
  experience: () => 10,
})
