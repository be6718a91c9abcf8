import { fullId, type JsonObject } from '../../data/index.ts'
import type { Slot } from '../../world/index.ts'

/** 0 if the stack lacks it. */
export function enchantmentLevel(stack: Slot, name: string): number {
  const levels = stack?.components?.enchantments as JsonObject | undefined
  const level = levels?.[name] ?? levels?.[fullId(name)]
  return typeof level === 'number' ? level : 0
}
