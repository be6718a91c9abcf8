/** Which of a player's items the shop may take. */
import type { Player } from '../../survival/index.ts'
import { type ItemStack, withCount } from '../../world/index.ts'

/** The main slots, then the hotbar. */
const STORAGE = Array.from({ length: 36 }, (_, index) => 35 - index)

/** A name, damage, an enchantment, contents and a custom item's id are all components. */
export const isPlain = ({ components = {} }: ItemStack): boolean => Object.keys(components).length === 0

function holdings({ inventory }: Player, item: string): { slot: number; stack: ItemStack }[] {
  return [...STORAGE, inventory.slotOf('offhand')].flatMap((slot) => {
    const stack = inventory.get(slot)
    return stack?.item === item && isPlain(stack) ? { slot, stack } : []
  })
}

export const countPlain = (player: Player, item: string): number =>
  holdings(player, item).reduce((sum, { stack }) => sum + stack.count, 0)

/** The player must have that many. */
export function takePlain(player: Player, item: string, count: number): void {
  let left = count
  for (const { slot, stack } of holdings(player, item)) {
    if (left <= 0) return
    player.inventory.set(slot, withCount(stack, stack.count - left))
    left -= stack.count
  }
}
