import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { itemType, type ItemType, type Json } from '../data/index.ts'
import type { ItemStack, Slot } from './ports.ts'

export const stackOf = (item: string, count = 1): ItemStack => ({ item, count })

/** Throws for an unknown item, which validation on entry rules out. */
export function typeOf({ item }: ItemStack): ItemType {
  const type = itemType(item)
  if (!type) throw new Error(`Unknown item ${item}`)
  return type
}

/** A component's value, or `standard` unless the stack has had that removed. */
export function componentOf({ components }: ItemStack, name: string, standard?: Json): Json | undefined {
  return components?.[name] ?? (components?.[`!${name}`] === undefined ? standard : undefined)
}

export function maxStackOf(stack: ItemStack): number {
  const size = componentOf(stack, 'max_stack_size', typeOf(stack).maxStack)
  return typeof size === 'number' ? size : 1
}

/** The same item with the same components, so that the two may share a slot. */
export function sameKind(a: ItemStack, b: ItemStack): boolean {
  return a.item === b.item && (a.components === b.components || isDeepStrictEqual(a.components, b.components))
}

/** An empty slot for a count of 0 or less. */
export function withCount(stack: ItemStack, count: number): Slot {
  if (count <= 0) return null
  return count === stack.count ? stack : { ...stack, count }
}

/** Sets a component, or returns it to the item's default when `value` is undefined. */
export function withComponent(stack: ItemStack, name: string, value: Json | undefined): ItemStack {
  const entries = Object.entries({ ...stack.components, [name]: value }).filter(([, kept]) => kept !== undefined)
  const plain = stackOf(stack.item, stack.count)
  return entries.length > 0 ? { ...plain, components: Object.fromEntries(entries) } : plain
}

/** `count` of the stack's kind, in as few stacks as hold it. */
export function inFullStacks(kind: ItemStack, count: number): ItemStack[] {
  const size = maxStackOf(kind)
  return Array.from({ length: Math.ceil(count / size) }, (_, i) => ({
    ...kind,
    count: Math.min(size, count - i * size),
  }))
}

/** For stacks read from saves and templates. */
export const itemStackSchema: z.ZodType<ItemStack> = z.object({
  item: z
    .string()
    .refine((name) => name !== 'air' && itemType(name), { error: (i) => `unknown item ${String(i.input)}` }),
  count: z.int().min(1).max(99),
  components: z.record(z.string(), z.json()).optional(),
})
