import { z } from 'zod'
import { causeSchema } from '../../../world/index.ts'
import { explode } from '../../fire/explosion.ts'
import { spendLighter } from '../../fire/lighters.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import { float, lookAround, lookAtPlayer, melee, retaliate, targetPlayers, wander } from '../goals/index.ts'
import { swell } from '../goals/swelling.ts'
import { dropsHead } from './heads.ts'

const STATS = { health: 20, speed: 0.25 }
const POWER = 3

/** The blast of one that a player lit is that player's doing, as with TNT. */
const state = z.object({ charged: z.boolean(), litBy: causeSchema.nullable() })
type State = z.infer<typeof state>

function burst({ mob, game, world, edit }: MobEvent<State>): void {
  const { charged, litBy } = mob.state
  if (!edit.despawn(mob).ok) return
  const power = charged ? POWER * 2 : POWER
  const cause = litBy ?? mob.ownCause
  explode(game, world, { at: mob.position, power, cause, direct: mob, attacker: mob, decays: true })
}

export const creeper = defineMob<State>({
  type: 'creeper',
  category: 'monster',

  state,
  born: () => ({ charged: false, litBy: null }),
  stats: () => STATS,
  traits: ({ charged }) => ({ charged, swelling: false }),
  goals: () => [
    float(),
    ...swell({ lit: ({ litBy }) => litBy !== null, burst }),
    ...[melee(), wander(0.8), lookAtPlayer(), lookAround(), targetPlayers(), retaliate()],
  ],

  /** The player's own client plays the sound. */
  use(click) {
    const { mob, game, world, edit, player, hand } = click
    const item = player.inventory.heldItem(hand)
    if (!item || !game.data.tags.has('item', 'creeper_igniters', item)) return undefined
    const verdict = edit.touch(mob, 'handle')
    if (!verdict.ok) return verdict
    mob.update(world, { litBy: mob.state.litBy ?? edit.cause })
    const sound = item === 'fire_charge' ? 'item.firecharge.use' : 'item.flintandsteel.use'
    world.playSound(sound, mob.position, { category: 'hostile', except: player.body })
    spendLighter(click, item)
    return verdict
  },

  defend({ mob, world }, damage) {
    if (damage.type === 'lightning_bolt') mob.update(world, { charged: true })
    return damage
  },
  died: dropsHead('creeper_head'),
})
