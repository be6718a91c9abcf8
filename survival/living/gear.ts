import { type CombatStats, combatStats } from '../../data/index.ts'
import { enchantmentLevel } from '../../recipes/index.ts'
import { type Equipment, type Slot, typeOf } from '../../world/index.ts'

export const ARMOUR_PARTS = ['head', 'chest', 'legs', 'feet'] as const

/** What the item in the main hand adds to a blow or to its speed. */
export const weaponStat = (weapon: Slot | undefined, stat: 'attack_damage' | 'attack_speed'): number =>
  (weapon && combatStats(weapon.item)?.[stat]) ?? 0

/** The sum over the armour that is worn where it belongs. */
export function armourStat(equipment: Equipment | undefined, stat: keyof CombatStats): number {
  return ARMOUR_PARTS.reduce((sum, part) => {
    const stack = equipment?.[part]
    return sum + (stack && typeOf(stack).equipSlot === part ? (combatStats(stack.item)?.[stat] ?? 0) : 0)
  }, 0)
}

/** An enchantment's levels over all the armour. */
export const wornLevels = (equipment: Equipment | undefined, enchantment: string): number =>
  equipment ? ARMOUR_PARTS.reduce((sum, part) => sum + enchantmentLevel(equipment[part], enchantment), 0) : 0
