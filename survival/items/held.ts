import type { ItemStack } from '../../world/index.ts'
import { giveItem } from '../entities/drops.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

export type Holder = { readonly player: Player; readonly hand: Hand }

/** Takes one of the held item and leaves `remainder` for it, except in creative mode. */
export function useUp({ player, hand }: Holder, remainder?: ItemStack): void {
  const { inventory } = player
  if (player.gameMode === 'creative') return
  inventory.consumeHeld(hand)
  if (!remainder) return
  if (inventory.held(hand)) giveItem(player, remainder)
  else inventory.setHeld(hand, remainder)
}

/** Turns one of the held item into another. In creative mode it stays, and the other is added if there is room. */
export function exchange(holder: Holder, result: ItemStack): void {
  if (holder.player.gameMode === 'creative') holder.player.inventory.add(result)
  else useUp(holder, result)
}
