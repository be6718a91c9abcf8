import { type BlockState, blockState, blockType, itemOfBlock } from '../../../data/index.ts'
import { alter, stackOf } from '../../../world/index.ts'
import { giveItem } from '../../entities/drops.ts'
import { useUp } from '../../items/held.ts'
import { defineBlocks } from '../behaviour.ts'

function pottedForm(item: string): BlockState | undefined {
  const name = `potted_${item}${item.endsWith('azalea') ? '_bush' : ''}`
  return blockType(name) && blockState(name)
}

/** A pot takes the plant in the hand, and gives it back to a hand that holds no other. */
export const flowerPots = defineBlocks(/^flower_pot$|^potted_/, {
  use({ edit, pos, state, player, hand }) {
    const potted = pottedForm(player.inventory.heldItem(hand) ?? 'air')
    const empty = state.is('flower_pot')
    if (empty === (potted === undefined)) return edit.checkAll([alter(pos, state)])
    const verdict = edit.apply([
      { ...alter(pos, potted ?? blockState('flower_pot')), origin: edit.world.originAt(pos) },
    ])
    if (!verdict.ok) return verdict
    if (!potted) giveItem(player, stackOf(itemOfBlock(state.name)!))
    else useUp({ player, hand })
    return verdict
  },
})
