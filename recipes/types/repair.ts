import type { z } from 'zod'
import { componentOf, type ItemStack, typeOf } from '../../world/index.ts'
import { shortId } from '../../data/index.ts'
import type { Laid, Made } from '../crafting/layout.ts'
import type { Tags } from '../tags.ts'
import { bookEntryOf, bookFields, type BookEntry } from './common.ts'
import { numberOf, objectOf, stackWith } from './components.ts'
import { customItemId } from './ingredient.ts'

const BONUS_PERCENT = 5

/** Two worn items of a kind become one with the life of both and a little more. Only their curses carry over. */
export interface RepairRecipe extends BookEntry {
  readonly type: 'crafting_special_repairitem'
  readonly curses: ReadonlySet<string>
}

export function repairSchema(tags: Tags): z.ZodType<RepairRecipe> {
  const curses = tags.members('enchantment', 'curse')
  return bookFields.transform((fields) => ({ type: 'crafting_special_repairitem', curses, ...bookEntryOf(fields) }))
}

/** Undefined for what cannot be repaired. */
function lifeOf(stack: ItemStack): { full: number; left: number } | undefined {
  const { maxDamage } = typeOf(stack)
  const full = numberOf(componentOf(stack, 'max_damage', maxDamage))
  const damage = numberOf(componentOf(stack, 'damage', maxDamage > 0 ? 0 : undefined))
  if (!full || damage === undefined || stack.count !== 1 || customItemId(stack) !== undefined) return undefined
  return { full, left: Math.max(0, full - damage) }
}

/** For a grid that holds two of one item and nothing else. */
export function repair({ curses }: RepairRecipe, { stacks }: Laid): Made | undefined {
  const [a, b] = stacks.map(lifeOf)
  if (!a || !b) return undefined
  const full = Math.max(a.full, b.full)
  const damage = Math.max(0, full - a.left - b.left - Math.floor((full * BONUS_PERCENT) / 100))
  const kept = new Map<string, number>()
  for (const { components } of stacks) {
    for (const [id, level] of Object.entries(objectOf(components?.enchantments) ?? {})) {
      const name = shortId(id)
      if (curses.has(name)) kept.set(name, Math.max(kept.get(name) ?? 1, numberOf(level) ?? 1))
    }
  }
  return { result: stackWith(stacks[0]!.item, 1, { max_damage: full, damage, enchantments: Object.fromEntries(kept) }) }
}
