import { enchantmentLevel } from '../../recipes/index.ts'
import { withComponent } from '../../world/index.ts'
import { WORN_SLOTS } from '../inventory/inventory.ts'
import type { Player } from '../player/player.ts'
import { wearOf } from './wear.ts'

const MENDED_PER_POINT = 2

/** Spends an orb's points on what is held or worn and has Mending, in random order. Returns the points left. */
export function mend({ inventory, world }: Player, points: number): number {
  const worn = [inventory.heldSlot, ...Object.values(WORN_SLOTS)].flatMap((slot) => {
    const stack = inventory.get(slot)
    const damage = stack && enchantmentLevel(stack, 'mending') > 0 ? wearOf(stack)?.damage : 0
    return stack && damage ? { slot, stack, damage } : []
  })
  while (points > 0 && worn.length > 0) {
    const { slot, stack, damage } = worn.splice(world.random('mending').int(0, worn.length - 1), 1)[0]!
    const mended = Math.min(damage, points * MENDED_PER_POINT)
    inventory.set(slot, withComponent(stack, 'damage', damage - mended || undefined))
    points -= Math.floor(mended / MENDED_PER_POINT)
  }
  return points
}
