import { blockState } from '../../../data/index.ts'
import { beside, opposite } from '../../../world/index.ts'
import { defineBlocks } from '../../blocks/behaviour.ts'
import { headingOf, isHorizontal } from '../../blocks/building/placing.ts'
import { defineItems } from '../../items/behaviour.ts'
import { wearHeld } from '../../items/durability.ts'
import { mayBuild } from '../../player/reach.ts'
import { isUnripe } from '../growth.ts'
import { harvest, rollHarvest } from '../harvest.ts'
import { SPENT_AGE, STRANDS } from '../strands.ts'
import { worked } from './work.ts'

/** Carving is the pumpkin's doing, so sneaking passes it by. */
export const pumpkin = defineBlocks('pumpkin', {
  use(click) {
    const { pos, player, hand, face } = click
    if (player.inventory.heldItem(hand) !== 'shears' || !mayBuild(player)) return undefined
    const facing = isHorizontal(face) ? face : opposite(headingOf(click))
    const verdict = harvest(click, {
      left: blockState('carved_pumpkin', { facing }),
      items: rollHarvest(click, 'carve/pumpkin'),
      sound: 'block.pumpkin.carve',
      from: beside(pos, facing),
    })
    if (verdict.ok) wearHeld(player, hand, 1)
    return verdict
  },
})

/** A trimmed tip of kelp or a vine stops growing. */
export const shears = defineItems('shears', {
  useOn(click) {
    const { edit, pos, state } = click
    if (!(state.name in STRANDS) || !isUnripe(state)) return undefined
    return worked(click, edit.setBlock(pos, state.with({ age: SPENT_AGE })), 'block.growing_plant.crop')
  },
})
