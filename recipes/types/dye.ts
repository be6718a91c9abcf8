import type { z } from 'zod'
import type { Dye } from '../../data/index.ts'
import type { ItemStack } from '../../world/index.ts'
import { dealt, only, type Laid, type Made } from '../crafting/layout.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import { dyeOf, inheriting, numberOf, resultWith, stackWith } from './components.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

/** Mixes one or more dyes into the target's `dyed_color`. */
export interface DyeRecipe extends BookEntry {
  readonly type: 'crafting_dye'
  readonly target: Ingredient
  readonly dye: Ingredient
  readonly result: ItemStack
}

export function dyeSchema(ingredient: IngredientField): z.ZodType<DyeRecipe> {
  return bookFields
    .extend({ target: ingredient, dye: ingredient, result: resultField })
    .transform(({ target, dye, result, ...rest }) => ({
      type: 'crafting_dye',
      target,
      dye,
      result,
      ...bookEntryOf(rest),
    }))
}

/** Undefined unless there is at least one stack and each is a dye. */
export function dyesOf(stacks: readonly ItemStack[] = []): Dye[] | undefined {
  const found = stacks.flatMap((stack) => dyeOf(stack) ?? [])
  return found.length > 0 && found.length === stacks.length ? found : undefined
}

export function dye(recipe: DyeRecipe, laid: Laid): Made | undefined {
  const [targets, stacks] = dealt(laid, recipe.target, recipe.dye) ?? []
  const target = only(targets)
  const tints = dyesOf(stacks)?.map(({ tint }) => tint)
  if (!target || !tints) return undefined
  const old = numberOf(stackWith(target.item, 1, target.components).components?.dyed_color)
  const dyed_color = mixDyes(old === undefined ? tints : [old, ...tints])
  return { result: resultWith(inheriting(recipe.result, target), { dyed_color }) }
}

/** The mean of the colours, brightened to the mean of their brightest channels. It rounds as the game's floats do. */
export function mixDyes(colours: readonly number[]): number {
  const channels = colours.map((colour) => [16, 8, 0].map((shift) => (colour >> shift) & 255))
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length
  const means = [0, 1, 2].map((index) => Math.floor(mean(channels.map((rgb) => rgb[index]!))))
  const brightness = Math.fround(mean(channels.map((rgb) => Math.max(...rgb))))
  const brightest = Math.max(...means, 1)
  return means.reduce((rgb, part) => rgb * 256 + Math.floor(Math.fround(Math.fround(part * brightness) / brightest)), 0)
}
