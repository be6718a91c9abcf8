import { z } from 'zod'
import { stackOf } from '../../../world/index.ts'
import { defineMob } from '../definition.ts'
import { lookAround, lookAtPlayer, melee, retaliate, targetMobs, targetPlayers, wander } from '../goals/index.ts'
import { dropsHead } from '../monsters/heads.ts'

const STATS = { health: 20, speed: 0.25, damage: 4, eyeHeight: 2.1 }
const WITHER_TICKS = 200

export const witherSkeleton = defineMob({
  type: 'wither_skeleton',
  category: 'monster',
  fireproof: true,
  immuneTo: ['wither'],
  state: z.object({}),
  born: () => ({}),
  gear: () => ({ mainhand: stackOf('stone_sword') }),
  stats: () => STATS,
  goals: () => [
    ...[melee(1.2), wander(), lookAtPlayer(), lookAround()],
    ...[retaliate(), targetPlayers(), targetMobs(({ type }) => type === 'piglin' || type === 'iron_golem')],
  ],
  struck: ({ world }, victim) => void victim.addEffect(world, 'wither', WITHER_TICKS),
  died: dropsHead('wither_skeleton_skull'),
})
