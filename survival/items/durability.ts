import { enchantmentLevel } from '../../recipes/index.ts'
import {
  componentOf,
  type EquipmentSlot,
  type ItemStack,
  type Slot,
  typeOf,
  withComponent,
  withCount,
  type World,
} from '../../world/index.ts'
import { WORN_SLOTS } from '../inventory/inventory.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

/** The share of armour's wear that no level of Unbreaking spares. */
const SURE_ARMOUR_WEAR = 0.6

/** Wears the held item, and breaks it at its limit. Unbreaking may spare each point. */
export function wearHeld(player: Player, hand: Hand, points: number): void {
  wear(player, hand, points, 0)
}

export function wearArmour(player: Player, part: Exclude<EquipmentSlot, Hand>, points: number): void {
  wear(player, part, points, SURE_ARMOUR_WEAR)
}

function wear(player: Player, part: EquipmentSlot, points: number, sure: number): void {
  const { inventory, world, body } = player
  const slot = part === 'mainhand' ? inventory.heldSlot : WORN_SLOTS[part]
  const stack = inventory.get(slot)
  if (!stack || player.gameMode === 'creative') return
  const left = wornDown(world, stack, points, sure)
  if (left !== stack) inventory.set(slot, left)
  if (left?.count !== stack.count) world.announceAbout({ kind: 'equipmentBroke', id: body.id, slot: part }, [body])
}

/** The stack after that much wear: one item fewer if it broke. */
export function wornDown(world: World, stack: ItemStack, points: number, sure = 0): Slot {
  if (stack.components?.unbreakable) return stack
  const limit = Number(componentOf(stack, 'max_damage', typeOf(stack).maxDamage) ?? 0)
  if (limit === 0 || componentOf(stack, 'damage', 0) === undefined) return stack
  const unbreaking = enchantmentLevel(stack, 'unbreaking')
  const random = world.random('wear')
  let damage = Number(stack.components?.damage ?? 0)
  for (let i = 0; i < points && damage < limit; i++) {
    if ((sure > 0 && random.chance(sure)) || random.oneIn(unbreaking + 1)) damage++
  }
  return damage < limit ? withComponent(stack, 'damage', damage || undefined) : withCount(stack, stack.count - 1)
}
