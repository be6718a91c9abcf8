import { z } from 'zod'
import { type Equipment, stackOf } from '../../../world/index.ts'
import { ARMOUR_PARTS } from '../../living/gear.ts'
import { convert } from '../convert.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import { lookAround, lookAtPlayer, melee, retaliate, targetPlayers, wander } from '../goals/index.ts'
import { dropsHead } from '../monsters/heads.ts'
import { admire, dropGold, gatherGold, offerGold } from './bartering.ts'
import { suitsPiglins } from './light.ts'

const ADULT = { health: 16, speed: 0.35, damage: 5, eyeHeight: 1.79 }
const BABY = { ...ADULT, speed: 0.42, scale: 0.5, eyeHeight: 0.97, baby: true }
const TURNING_TICKS = 300

/** Times are ages of the world. While `paysAt` is set it holds one gold ingot. */
const state = z.object({ baby: z.boolean(), paysAt: z.int().nullable(), turnsAt: z.int().nullable() })
export type PiglinState = z.infer<typeof state>

const wearsGold = ({ game }: MobEvent, worn: Equipment) =>
  ARMOUR_PARTS.some((part) => game.data.tags.has('item', 'piglin_safe_armor', worn[part]?.item ?? ''))

/** Outside the Nether it turns into a zombified piglin. */
function sicken(event: MobEvent<PiglinState>): void {
  const { mob, world } = event
  const { turnsAt, baby } = mob.state
  const home = world.dimension.name === 'the_nether'
  if (home !== (turnsAt === null)) mob.update(world, { turnsAt: home ? null : world.age + TURNING_TICKS })
  if (home || turnsAt === null || world.age < turnsAt) return
  dropGold(event)
  mob.makeSound(world, 'entity.piglin.converted_to_zombified')
  convert(event, 'zombified_piglin', { baby })?.addEffect(world, 'nausea', 200)
}

export const piglin = defineMob<PiglinState>({
  type: 'piglin',
  category: 'monster',
  spawnsAt: suitsPiglins,
  state,
  born: ({ random, reason }) => ({ baby: reason === 'bred' || random.chance(0.2), paysAt: null, turnsAt: null }),
  gear: (_, { baby }) => (baby ? {} : { mainhand: stackOf('golden_sword') }),
  stats: ({ baby }) => (baby ? BABY : ADULT),
  traits: ({ baby }) => ({ baby }),
  goals: () => [
    ...[admire(), ...gatherGold(), melee(), wander(0.6), lookAtPlayer(), lookAround(), retaliate({ rallies: true })],
    targetPlayers<PiglinState>((event, body) => !event.mob.state.baby && !wearsGold(event, body.equipment())),
  ],
  tick(event) {
    if (event.mob.state.baby) event.mob.target = event.mob.grudge = undefined
    sicken(event)
  },
  use: offerGold,
  defend(event, damage) {
    dropGold(event)
    return damage
  },
  died: dropsHead('piglin_head'),
  discarded: dropGold,
})
