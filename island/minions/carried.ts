/** Items in a player's inventory, by plain or custom id. A plain item counts only without a name or the like. */
import { customItemId } from '../../recipes/index.ts'
import type { Player } from '../../survival/index.ts'
import { type Slot, withCount } from '../../world/index.ts'

const STORAGE = Array.from({ length: 36 }, (_, slot) => slot)

const idOf = (stack: Slot) => stack && (customItemId(stack) ?? (stack.components ? undefined : stack.item))

const slotsWith = ({ inventory }: Player, id: string) =>
  [...STORAGE, inventory.slotOf('offhand')].filter((slot) => idOf(inventory.get(slot)) === id)

export const countCarried = (player: Player, id: string): number =>
  slotsWith(player, id).reduce((sum, slot) => sum + player.inventory.get(slot)!.count, 0)

/** The one in their hand if it is among these, and otherwise the first of these that they have. */
export const firstCarried = (player: Player, ids: readonly string[]): string | undefined =>
  ids.find((id) => id === idOf(player.inventory.held())) ?? ids.find((id) => countCarried(player, id) > 0)

/** Returns how many it took. */
export function takeCarried(player: Player, id: string, most: number): number {
  let taken = 0
  for (const slot of slotsWith(player, id)) {
    const stack = player.inventory.get(slot)!
    const part = Math.min(stack.count, most - taken)
    if (part > 0) player.inventory.set(slot, withCount(stack, stack.count - part))
    taken += part
  }
  return taken
}
