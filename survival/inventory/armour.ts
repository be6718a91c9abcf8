import { enchantmentLevel } from '../../recipes/index.ts'
import { type ItemStack, sameKind, type Slot, typeOf } from '../../world/index.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Player } from '../player/player.ts'
import { WORN_SLOTS } from './inventory.ts'

/** From the head down, as the inventory window lists them. */
export const ARMOUR_SLOTS: readonly number[] = [WORN_SLOTS.head, WORN_SLOTS.chest, WORN_SLOTS.legs, WORN_SLOTS.feet]

/** The inventory slot in which a player wears the item; for a shield, the off hand. */
export function wornSlotOf(stack: ItemStack): number | undefined {
  const equipSlot = plainItemOf(stack) ? typeOf(stack).equipSlot : undefined
  return equipSlot === undefined || equipSlot === 'body' || equipSlot === 'saddle' ? undefined : WORN_SLOTS[equipSlot]
}

/** Whether the Curse of Binding keeps a worn item on. */
export function isBound(player: Player, worn: Slot): boolean {
  return player.gameMode !== 'creative' && enchantmentLevel(worn, 'binding_curse') > 0
}

const SOUND_OF_MATERIAL = /^(leather|chain|copper|iron|gold|diamond|netherite|turtle|elytra)/

/** For when an armour slot goes from `before` to `after`. Silent unless something new was put on. */
export function playEquipSound({ world, body }: Player, before: Slot, after: Slot): void {
  if (!after || (before && sameKind(before, after))) return
  const material = SOUND_OF_MATERIAL.exec(after.item)?.[0] ?? 'generic'
  world.playSound(`item.armor.equip_${material}`, body.position, { category: 'player' })
}
