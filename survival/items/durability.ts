import { enchantmentLevel } from '../../recipes/index.ts'
import { componentOf, typeOf, withComponent, withCount } from '../../world/index.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

/** Wears the held item, and breaks it at its limit. Unbreaking may spare each point. */
export function wearHeld(player: Player, hand: Hand, points: number): void {
  const { inventory, world, body } = player
  const stack = inventory.held(hand)
  if (!stack || player.gameMode === 'creative' || stack.components?.unbreakable) return
  const limit = Number(componentOf(stack, 'max_damage', typeOf(stack).maxDamage) ?? 0)
  if (limit === 0 || componentOf(stack, 'damage', 0) === undefined) return
  const unbreaking = enchantmentLevel(stack, 'unbreaking')
  let damage = Number(stack.components?.damage ?? 0)
  for (let i = 0; i < points; i++) if (world.random('wear').oneIn(unbreaking + 1)) damage++
  if (damage < limit) return inventory.setHeld(hand, withComponent(stack, 'damage', damage || undefined))
  inventory.setHeld(hand, withCount(stack, stack.count - 1))
  world.announceAbout({ kind: 'equipmentBroke', id: body.id, slot: hand }, [body])
}
