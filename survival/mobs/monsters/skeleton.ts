import { z } from 'zod'
import { stackOf } from '../../../world/index.ts'
import { defineMob } from '../definition.ts'
import { fleeSun, lookAround, lookAtPlayer, melee, retaliate, targetPlayers, wander } from '../goals/index.ts'
import { archery } from '../goals/ranged.ts'
import { dropsHead } from './heads.ts'

const STATS = { health: 20, speed: 0.25, damage: 2, eyeHeight: 1.74 }

export const skeleton = defineMob({
  type: 'skeleton',
  category: 'monster',
  burnsByDay: true,
  keepsToShade: true,

  state: z.object({}),
  born: () => ({}),
  gear: () => ({ mainhand: stackOf('bow') }),
  stats: () => STATS,
  traits: () => ({ usingHand: null }),
  goals: () => [fleeSun(), archery(), melee(1.2), wander(), lookAtPlayer(), lookAround(), retaliate(), targetPlayers()],
  died: dropsHead('skeleton_skull'),
})
