import { z } from 'zod'
import { stackOf } from '../../../world/index.ts'
import { defineMob } from '../definition.ts'
import { lookAround, lookAtPlayer, melee, retaliate, wander } from '../goals/index.ts'
import { suitsPiglins } from './light.ts'

const ADULT = { health: 20, speed: 0.23, damage: 5, armour: 2, followRange: 35, eyeHeight: 1.79 }
const BABY = { ...ADULT, speed: 0.345, scale: 0.5, eyeHeight: 0.97, baby: true }

/** Peaceful until one of them is hurt; then all those nearby come. */
export const zombifiedPiglin = defineMob({
  type: 'zombified_piglin',
  category: 'monster',
  fireproof: true,
  spawnsAt: suitsPiglins,
  state: z.object({ baby: z.boolean() }),
  born: ({ random, reason }) => ({ baby: reason === 'bred' || random.chance(0.05) }),
  gear: () => ({ mainhand: stackOf('golden_sword') }),
  stats: ({ baby }) => (baby ? BABY : ADULT),
  traits: ({ baby }) => ({ baby }),
  goals: () => [melee(1.2), wander(), lookAtPlayer(), lookAround(), retaliate({ rallies: true })],
  wounded({ mob, world }, { attacker }) {
    if (attacker && !mob.target) mob.makeSound(world, 'entity.zombified_piglin.angry')
  },
  experience: ({ mob }) => (mob.state.baby ? 12 : 5),
})
