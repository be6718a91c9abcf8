/** The loot functions that wear and enchant an item. */
import { z } from 'zod'
import { itemType } from '../../data/index.ts'
import type { Tags } from '../tags.ts'
import { numberOf } from '../types/components.ts'
import { patched } from './component-functions.ts'
import { enchanted } from './enchanted.ts'
import { anyEnchantment, enchantmentsFor } from './enchanting.ts'
import type { LootFunction } from './functions.ts'
import { amountField, fractionField } from './numbers.ts'
import { setField } from './predicates.ts'

/** `damage` is the share of the durability that is left. */
const setDamage = z
  .object({ damage: fractionField, add: z.boolean().default(false) })
  .transform(({ damage, add }): LootFunction => (stack, { random }) => {
    const most = numberOf(stack.components?.max_damage) ?? itemType(stack.item)!.maxDamage
    if (most === 0) return stack
    const before = add ? 1 - (numberOf(stack.components?.damage) ?? 0) / most : 0
    const left = Math.min(1, Math.max(0, before + damage(random)))
    return patched(stack, { damage: Math.floor((1 - left) * most) })
  })

export function equipmentFunctions(tags: Tags): Record<string, z.ZodType<LootFunction>> {
  const options = setField('enchantment', tags).optional()
  return {
    enchant_randomly: z.object({ options }).transform(
      ({ options }): LootFunction =>
        (stack, { random }) =>
          enchanted(stack, anyEnchantment({ tags, stack, options }, random)),
    ),
    enchant_with_levels: z.object({ levels: amountField, options }).transform(
      ({ levels, options }): LootFunction =>
        (stack, { random }) =>
          enchanted(stack, enchantmentsFor({ tags, stack, options }, levels(random), random)),
    ),
    set_damage: setDamage,
  }
}
