import { stackOf } from '../../../world/index.ts'
import { exchange } from '../../items/held.ts'
import { defineAnimal } from './animal.ts'
import { byClimate } from './climate.ts'

export const cow = defineAnimal({
  type: 'cow',
  ...byClimate,
  adult: { health: 10, speed: 0.2, eyeHeight: 1.3 },
  baby: { eyeHeight: 0.69 },
  paces: { panic: 2, lured: 1.25, following: 1.25 },

  use(click) {
    const { mob, world, edit, player, hand } = click
    if (player.inventory.heldItem(hand) !== 'bucket' || mob.state.baby) return undefined
    const verdict = edit.check({ kind: 'handle', entity: mob })
    if (!verdict.ok) return verdict
    exchange(click, stackOf('milk_bucket'))
    world.playSound('entity.cow.milk', player.body.position, { category: 'player', except: player.body })
    return verdict
  },
})
