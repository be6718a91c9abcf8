import type { ItemStack } from '../../world/index.ts'
import { giveItem } from '../entities/drops.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

type Holder = { readonly player: Player; readonly hand: Hand }

/** Takes one of the held item, except in creative mode. */
export function useUp({ player, hand }: Holder): void {
  if (player.gameMode !== 'creative') player.inventory.consumeHeld(hand)
}

/** Turns one of the held item into another. In creative mode it stays, and the other is added if there is room. */
export function exchange({ player, hand }: Holder, result: ItemStack): void {
  const { inventory } = player
  if (player.gameMode === 'creative') return void inventory.add(result)
  inventory.consumeHeld(hand)
  if (inventory.held(hand)) giveItem(player, result)
  else inventory.setHeld(hand, result)
}
