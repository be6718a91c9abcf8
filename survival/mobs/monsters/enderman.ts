import { z } from 'zod'
import { blockState, potionEffects } from '../../../data/index.ts'
import { blockPosOf } from '../../../world/index.ts'
import { damageIs } from '../../living/defence.ts'
import { contentsOf } from '../../projectiles/doses.ts'
import { rainsAt } from '../../sky/daylight.ts'
import { defineMob } from '../definition.ts'
import { carryBlocks, giveBack, savedLoad } from '../goals/carrying.ts'
import { float, lookAround, lookAtPlayer, melee, retaliate, wander } from '../goals/index.ts'
import { freeze, savedAnger, seethe, stalk, targetStarers } from '../goals/staring.ts'
import { teleportAway } from '../goals/teleporting.ts'

const STATS = { health: 40, speed: 0.3, damage: 7, followRange: 64, eyeHeight: 2.55, stepHeight: 1 }
const DODGE_TRIES = 64

const state = z.object({ load: savedLoad, anger: savedAnger })

export const enderman = defineMob<z.infer<typeof state>>({
  type: 'enderman',
  category: 'monster',
  avoidsWater: true,

  state,
  born: () => ({ load: null, anger: null }),
  stats: () => STATS,
  traits: ({ load }) => ({ carried: load && blockState(load.block), screaming: false }),
  sound: (kind, { anger }) => `entity.enderman.${kind === 'ambient' && anger ? 'scream' : kind}`,
  goals: () => [
    ...[float(), freeze(), melee(1.5), wander(), lookAtPlayer(), lookAround()],
    ...[targetStarers(), retaliate(), seethe(), stalk(), carryBlocks()],
  ],

  tick(event) {
    const { mob, world } = event
    const wet = mob.inWater || rainsAt(world, blockPosOf(mob.eyes))
    if (wet && !mob.hurtByNature(world, 'drown', 1)) teleportAway(event)
  },

  /** Of all that is shot or thrown only water hurts it, even when it has nowhere to go. */
  defend(event, damage) {
    const potion = damage.direct?.type === 'splash_potion' ? damage.direct.traits().item : undefined
    if (!potion && !damageIs(event.game, damage, 'is_projectile')) return damage
    teleportAway(event, DODGE_TRIES)
    return potion && potionEffects(contentsOf(potion)).length === 0 ? damage : undefined
  },
  wounded(event, { attacker }) {
    if (!attacker && event.random.chance(0.9)) teleportAway(event)
  },
  died: giveBack,
  discarded: giveBack,
})
