import type { ItemStack } from '../../world/index.ts'
import { accepts, type Ingredient } from '../types/ingredient.ts'
import type { Shape } from './shape.ts'

/** What lies in a crafting grid. */
export interface Laid extends Shape<ItemStack> {
  /** The filled cells, row by row. */
  readonly stacks: readonly ItemStack[]
}

/** What a recipe that looks at components makes of a grid. */
export interface Made {
  readonly result: ItemStack
  /** The stack of the grid that is copied and not used up. */
  readonly stays?: ItemStack
}

/** For each ingredient, the stacks that it is the first to accept. Undefined if a stack fits none. */
export function dealt<const Roles extends readonly Ingredient[]>(
  { stacks }: Laid,
  ...roles: Roles
): { [Role in keyof Roles]: ItemStack[] } | undefined {
  const hands = roles.map((): ItemStack[] => [])
  for (const stack of stacks) {
    const hand = hands[roles.findIndex((role) => accepts(role, stack))]
    if (!hand) return undefined
    hand.push(stack)
  }
  return hands as { [Role in keyof Roles]: ItemStack[] }
}

/** The one member of a list that has exactly one. */
export const only = <T>(list: readonly T[] | undefined): T | undefined => (list?.length === 1 ? list[0] : undefined)

/** The cell of a full grid that `ring` puts in the middle. */
export const CENTRE = 4

/** One thing with eight of another around it. */
export function ring<T>(centre: T, around: T): Shape<T> {
  return { width: 3, height: 3, cells: Array.from({ length: 9 }, (_, cell) => (cell === CENTRE ? centre : around)) }
}
