import { z } from 'zod'
import { blockPosOf } from '../../../world/index.ts'
import { lightAt } from '../../sky/daylight.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import { float, lookAround, lookAtPlayer, melee, retaliate, targetPlayers, wander } from '../goals/index.ts'
import { leap } from '../goals/leap.ts'

const STATS = { health: 16, speed: 0.3, damage: 2, eyeHeight: 0.65 }

/** In light 12 or more it picks no fight, and gives one up after about 10 seconds. */
const inTheDark = ({ mob, world }: MobEvent) => lightAt(world, blockPosOf(mob.eyes)) < 12

export const spider = defineMob({
  type: 'spider',
  category: 'monster',
  climbsWalls: true,
  immuneTo: ['poison'],

  state: z.object({}),
  born: () => ({}),
  stats: () => STATS,
  traits: () => ({ climbing: false }),
  goals: () => [
    ...[float(), leap(), melee(), wander(0.8), lookAtPlayer(), lookAround()],
    ...[retaliate(), targetPlayers(inTheDark)],
  ],

  tick(event) {
    const { mob, random } = event
    mob.show({ climbing: mob.motion.hitWall })
    if (mob.target && random.oneIn(200) && !inTheDark(event)) mob.target = undefined
  },
})
