/** What the anvil, the grindstone and Mending read from a stack. */
import { componentOf, type ItemStack, typeOf } from '../../world/index.ts'

const MAX_PRIOR_WORK = 2 ** 31 - 1

/** Undefined for what never wears. */
export function wearOf(stack: ItemStack): { readonly damage: number; readonly limit: number } | undefined {
  const { maxDamage } = typeOf(stack)
  const limit = componentOf(stack, 'max_damage', maxDamage)
  const damage = componentOf(stack, 'damage', maxDamage > 0 ? 0 : undefined)
  if (typeof limit !== 'number' || typeof damage !== 'number' || limit <= 0 || stack.components?.unbreakable)
    return undefined
  return { damage: Math.min(damage, limit), limit }
}

/** The levels that earlier work adds to an anvil's price. */
export function priorWorkOf(stack: ItemStack | null): number {
  const cost = stack?.components?.repair_cost
  return typeof cost === 'number' ? cost : 0
}

export const afterMoreWork = (priorWork: number): number => Math.min(MAX_PRIOR_WORK, priorWork * 2 + 1)
