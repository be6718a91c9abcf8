import type { Player } from '../../survival/index.ts'
import { withCount } from '../../world/index.ts'
import type { Goal } from './goal.ts'
import { isAmong } from './names.ts'

/** The hotbar and the three rows above it. */
const STORAGE_SLOTS = 36

/** How many a player could hand in of each part, and from which slots. Named, worn and custom items are left alone. */
export function offerOf({ inventory, game }: Player, { parts, count }: Goal): { have: number[]; taken: number[] } {
  const taken = new Array<number>(STORAGE_SLOTS).fill(0)
  const have = parts.map((names) => {
    let sum = 0
    for (let slot = 0; slot < STORAGE_SLOTS; slot++) {
      const stack = inventory.get(slot)
      if (!stack || Object.keys(stack.components ?? {}).length > 0) continue
      if (!isAmong(game.data.tags, 'item', names, stack.item)) continue
      const share = Math.min(stack.count - taken[slot]!, count - sum)
      taken[slot]! += share
      sum += share
    }
    return sum
  })
  return { have, taken }
}

/** For a player who has it all. */
export function handIn(player: Player, goal: Goal): void {
  const { inventory } = player
  offerOf(player, goal).taken.forEach((share, slot) => {
    const stack = inventory.get(slot)
    if (stack && share > 0) inventory.set(slot, withCount(stack, stack.count - share))
  })
}
