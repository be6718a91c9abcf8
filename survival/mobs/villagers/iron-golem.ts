import { z } from 'zod'
import { at, type Verdict } from '../../../world/index.ts'
import type { EntityClick } from '../../entities/target.ts'
import { useUp } from '../../items/held.ts'
import type { Body } from '../../player/body.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import { lookAround, lookAtPlayer, melee, retaliate, targetMobs, targetPlayers, wander } from '../goals/index.ts'
import { reputationOf } from './gossip.ts'
import { emote, neighboursOf } from './state.ts'

const STATS = { health: 100, speed: 0.25, stepHeight: 1 }
const HEALTH_PER_INGOT = 25
/** It goes for a player of whom a villager this near thinks this badly. */
const OUTLAW = { range: 10, reputation: -100 }

const state = z.object({ playerMade: z.boolean() })
type State = z.infer<typeof state>

function repair(click: MobEvent<State> & EntityClick): Verdict | undefined {
  const { mob, world, edit, player, hand } = click
  if (player.inventory.heldItem(hand) !== 'iron_ingot' || mob.health >= mob.fullHealth) return undefined
  const verdict = edit.touch(mob, 'handle')
  if (!verdict.ok) return verdict
  useUp(click)
  mob.heal(HEALTH_PER_INGOT)
  mob.makeSound(world, 'entity.iron_golem.repair')
  return verdict
}

const isOutlaw = (event: MobEvent<State>, { player }: Body) =>
  !event.mob.state.playerMade &&
  neighboursOf(event, OUTLAW.range).some((each) => reputationOf(each.state.gossip, player.id) <= OUTLAW.reputation)

export const ironGolem = defineMob<State>({
  type: 'iron_golem',
  category: 'animal',
  staysForGood: true,
  unliving: true,
  state,
  born: ({ reason }) => ({ playerMade: reason === 'built' }),
  stats: () => STATS,
  traits: ({ playerMade }) => ({ playerMade }),
  goals: () => [
    ...[melee(), wander(0.6), lookAtPlayer(6), lookAround(), retaliate(), targetPlayers(isOutlaw)],
    targetMobs(({ category, type }) => category === 'monster' && type !== 'creeper'),
  ],
  use: repair,
  might: ({ random }) => 7.5 + random.int(0, 14),
  struck(event, victim) {
    victim.push(at(0, 0.4, 0))
    emote(event, 'attack')
  },
  /** It never fights a creeper, and one that a player built never fights players. */
  wounded({ mob }, { attacker }) {
    const spared = attacker?.type === 'creeper' || (attacker?.category === 'player' && mob.state.playerMade)
    if (spared) mob.grudge = undefined
  },
  experience: () => 0,
})
