import { z } from 'zod'
import { NATURE, stackOf } from '../../../world/index.ts'
import { defineMob } from '../definition.ts'
import { lookAround, lookAtPlayer, melee, retaliate, targetMobs, targetPlayers, wander } from '../goals/index.ts'
import { dropsHead } from './heads.ts'

const ADULT = { health: 20, speed: 0.23, damage: 3, armour: 2, followRange: 35, eyeHeight: 1.74 }
const BABY = { ...ADULT, speed: 0.345, scale: 0.5, eyeHeight: 0.93, baby: true }
const PREY = ['villager', 'wandering_trader', 'iron_golem']

export const zombie = defineMob({
  type: 'zombie',
  category: 'monster',
  burnsByDay: true,

  state: z.object({ baby: z.boolean() }),
  born: ({ random, reason }) => ({ baby: reason === 'bred' || random.chance(0.05) }),
  gear: ({ game, random }) =>
    random.chance(game.difficulty === 'hard' ? 0.05 : 0.01)
      ? { mainhand: stackOf(random.oneIn(3) ? 'iron_sword' : 'iron_shovel') }
      : {},
  stats: ({ baby }) => (baby ? BABY : ADULT),
  traits: ({ baby }) => ({ baby }),
  goals: () => [
    ...[melee(), wander(), lookAtPlayer(), lookAround()],
    ...[retaliate({ rallies: true }), targetPlayers(), targetMobs(({ type }) => PREY.includes(type))],
  ],

  /** One that burns and has empty hands passes the fire on. */
  struck({ mob, world, random }, victim) {
    if (mob.fireTicks === 0 || mob.equipment().mainhand || !random.chance(0.45)) return
    if (world.check(NATURE, { kind: 'hurt', entity: victim, damageType: 'on_fire' }).ok) victim.ignite(40)
  },
  died: dropsHead('zombie_head'),
  experience: ({ mob }) => (mob.state.baby ? 12 : 5),
})
