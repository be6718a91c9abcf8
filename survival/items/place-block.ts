import { blockOfItem, blockState } from '../../data/index.ts'
import { beside, type Edit, place, type Verdict } from '../../world/index.ts'
import type { BlockClick } from '../blocks/behaviour.ts'

/** Places the block in the clicking hand. Undefined if nothing can be placed there. */
export function placeBlock(click: BlockClick, edit: Edit): Verdict | undefined {
  const { player, hand, clicked, face } = click
  const block = blockOfItem(player.inventory.held(hand)?.item ?? 'air')
  const pos = beside(clicked, face)
  if (!block || !player.game.data.tags.has('block', 'replaceable', edit.world.blockAt(pos).name)) return undefined
  const verdict = edit.apply([place(pos, blockState(block))])
  if (verdict.ok && player.gameMode !== 'creative') player.inventory.consumeHeld(hand)
  return verdict
}
