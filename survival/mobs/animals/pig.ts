import { warnUnsimulated } from '../../blocks/unsimulated.ts'
import { defineAnimal } from './animal.ts'
import { byClimate } from './climate.ts'

export const pig = defineAnimal({
  type: 'pig',
  ...byClimate,
  adult: { health: 10, speed: 0.25 },
  baby: { eyeHeight: 0.41 },
  paces: { panic: 1.25, lured: 1.2, following: 1.1 },
  bait: 'carrot_on_a_stick',
  sound: (kind, { baby }) => `entity.${baby ? 'baby_pig' : 'pig'}.${kind}`,

  use({ player, hand }) {
    if (player.inventory.heldItem(hand) === 'saddle') warnUnsimulated(player, 'saddle')
    return undefined
  },
})
