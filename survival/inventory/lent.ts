import type { Language } from '../../data/index.ts'
import { type ItemStack, type Slot, withComponent } from '../../world/index.ts'
import type { Player } from '../player/player.ts'

/**
 * Covers a hotbar slot for a while. It is only a picture: to the rules the slot is empty and closed, and to a save it
 * holds what the player had there.
 */
export interface LentItem {
  /** From `lentPicture`. */
  readonly looks: Readonly<Record<Language, ItemStack>>
  /** A right click with it, whatever it is aimed at. */
  use(player: Player): void
}

const MARK = 'wyspa_lent'

/** A creative client moves items by describing them anew, so the picture carries a mark to be known by. */
export const lentPicture = (stack: ItemStack): ItemStack => withComponent(stack, 'custom_data', { [MARK]: 'yes' })

export function isLentPicture(stack: Slot): boolean {
  const data = stack?.components?.custom_data
  return typeof data === 'object' && data !== null && MARK in data
}
