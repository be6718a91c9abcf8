/** Counting and taking what a player carries, to sell it, pay with it or hand it in. Armour that is worn is left alone. */
import { customItemId } from '../../recipes/index.ts'
import type { Player } from '../../survival/index.ts'
import { type ItemStack, type Slot, withCount } from '../../world/index.ts'

/** A player, or a copy of their inventory for a trial. */
type Carrier = Pick<Player, 'inventory'>
/** A plain or custom id, or a test of one. */
type Wanted = string | ((id: string) => boolean)

/** The main slots, then the hotbar. The off hand comes last. */
const STORAGE = Array.from({ length: 36 }, (_, index) => 35 - index)

/** A name, damage, an enchantment, contents and a custom item's id are all components. */
export const isPlain = ({ components = {} }: ItemStack): boolean => Object.keys(components).length === 0

/** A custom item goes by its own id. Any other has one only while it is plain. */
export function goodsId(stack: Slot): string | undefined {
  if (!stack) return undefined
  return isPlain(stack) ? stack.item : customItemId(stack)
}

function holdings({ inventory }: Carrier, wanted: Wanted): { slot: number; stack: ItemStack }[] {
  const fits = typeof wanted === 'string' ? (id: string) => id === wanted : wanted
  return [...STORAGE, inventory.slotOf('offhand')].flatMap((slot) => {
    const stack = inventory.get(slot)
    const id = goodsId(stack)
    return stack && id !== undefined && fits(id) ? { slot, stack } : []
  })
}

export const countCarried = (carrier: Carrier, wanted: Wanted): number =>
  holdings(carrier, wanted).reduce((sum, { stack }) => sum + stack.count, 0)

/** Returns how many it took. */
export function takeCarried(carrier: Carrier, wanted: Wanted, most: number): number {
  let taken = 0
  for (const { slot, stack } of holdings(carrier, wanted)) {
    const part = Math.min(stack.count, most - taken)
    if (part > 0) carrier.inventory.set(slot, withCount(stack, stack.count - part))
    taken += part
  }
  return taken
}
