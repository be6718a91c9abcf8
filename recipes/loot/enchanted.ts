/** Reads and writes the enchantments of a stack. An enchanted book only stores them. */
import { type Enchantment, shortId } from '../../data/index.ts'
import type { ItemStack } from '../../world/index.ts'
import type { Tags } from '../tags.ts'
import { objectOf, stackWith } from '../types/components.ts'

/** By short id. */
export type Levels = Readonly<Record<string, number>>

const holderIn = (item: string) => (item === 'enchanted_book' ? 'stored_enchantments' : 'enchantments')

export function enchantmentsOn({ item, components }: ItemStack): Levels {
  const written = Object.entries(objectOf(components?.[holderIn(item)]) ?? {})
  return Object.fromEntries(
    written.flatMap(([id, level]) => (typeof level === 'number' && level >= 1 ? [[shortId(id), level]] : [])),
  )
}

/** With these in place of its own. */
export const withEnchantments = ({ item, count, components }: ItemStack, levels: Levels): ItemStack =>
  stackWith(item, count, components, { [holderIn(item)]: levels })

/** With these besides its own. A book becomes an enchanted one. */
export function enchanted(stack: ItemStack, levels: Levels): ItemStack {
  if (Object.keys(levels).length === 0) return stack
  const bearer = stack.item === 'book' ? { ...stack, item: 'enchanted_book' } : stack
  return withEnchantments(bearer, { ...enchantmentsOn(bearer), ...levels })
}

/** Whether two different enchantments cannot be on one item. */
export function areRivals(tags: Tags, a: Enchantment, b: Enchantment): boolean {
  const shuns = ({ excludes }: Enchantment, { name }: Enchantment) =>
    excludes !== undefined && tags.has('enchantment', excludes, name)
  return a !== b && (shuns(a, b) || shuns(b, a))
}
