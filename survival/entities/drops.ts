import { at, type BlockPos, type Edit, type ItemStack, lookVector, type Verdict } from '../../world/index.ts'
import type { Game } from '../game.ts'
import type { Player } from '../player/player.ts'
import { DroppedItem } from './dropped-item.ts'

const BLOCK_PICKUP_DELAY = 10
const THROWN_PICKUP_DELAY = 40

/** Drops items from the middle of a block. `edit` should be nature's, which no policy refuses. */
export function spillItems(game: Game, edit: Edit, pos: BlockPos, stacks: readonly ItemStack[], scatter = true): void {
  const random = edit.world.random('drops')
  const spread = (radius: number) => (scatter ? random.spread(radius) : 0)
  for (const stack of stacks) {
    const position = at(pos.x + 0.5 + spread(0.25), pos.y + 0.375 + spread(0.25), pos.z + 0.5 + spread(0.25))
    const item = new DroppedItem(game, position, { stack, pickupDelay: BLOCK_PICKUP_DELAY, age: 0 })
    item.velocity.set(spread(0.1), 0.2, spread(0.1))
    edit.spawn(item)
  }
}

/** Throws a stack where the player looks. The caller takes it from the player only if this succeeds. */
export function throwItem(player: Player, stack: ItemStack): Verdict {
  const { body, game, world } = player
  const random = world.random('drops')
  const { x, y, z } = lookVector(body.yaw, body.pitch)
  const position = { ...body.eyes, y: body.eyes.y - 0.3 }
  const item = new DroppedItem(game, position, { stack, pickupDelay: THROWN_PICKUP_DELAY, age: 0, thrower: player.id })
  item.velocity.set(x * 0.3 + random.spread(0.015), y * 0.3 + 0.1 + random.spread(0.05), z * 0.3 + random.spread(0.015))
  return player.edit((edit) => edit.spawn(item, 'drop'))
}

/** Puts a stack in the inventory. What does not fit is thrown, or waits for room where it may not be thrown. */
export function giveItem(player: Player, stack: ItemStack): void {
  const left = player.inventory.add(stack)
  if (left && (player.away || !throwItem(player, left).ok)) player.inventory.keep(left)
}
