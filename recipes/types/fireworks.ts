/** Stars, their fading colours, and the rockets that carry them. */
import { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { dealt, only, type Laid, type Made } from '../crafting/layout.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import { inheriting, objectOf, resultWith } from './components.ts'
import { dyesOf } from './dye.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

const MAX_FUEL = 3
const SHAPES = ['small_ball', 'large_ball', 'star', 'creeper', 'burst'] as const
const PLAIN_SHAPE = 'small_ball'

/** One shell, one to three of fuel, and any number of stars. */
export interface RocketRecipe extends BookEntry {
  readonly type: 'crafting_special_firework_rocket'
  readonly shell: Ingredient
  readonly fuel: Ingredient
  readonly star: Ingredient
  readonly result: ItemStack
}

/** One fuel and some dyes, with at most one shape, one trail and one twinkle. */
export interface StarRecipe extends BookEntry {
  readonly type: 'crafting_special_firework_star'
  readonly fuel: Ingredient
  readonly dye: Ingredient
  readonly trail: Ingredient
  readonly twinkle: Ingredient
  readonly shapes: readonly { readonly shape: string; readonly ingredient: Ingredient }[]
  readonly result: ItemStack
}

/** Dyes replace the colours that a star fades to. */
export interface FadeRecipe extends BookEntry {
  readonly type: 'crafting_special_firework_star_fade'
  readonly target: Ingredient
  readonly dye: Ingredient
  readonly result: ItemStack
}

export function rocketSchema(ingredient: IngredientField): z.ZodType<RocketRecipe> {
  return bookFields
    .extend({ shell: ingredient, fuel: ingredient, star: ingredient, result: resultField })
    .transform(({ shell, fuel, star, result, ...rest }) => ({
      type: 'crafting_special_firework_rocket',
      shell,
      fuel,
      star,
      result,
      ...bookEntryOf(rest),
    }))
}

export function starSchema(ingredient: IngredientField): z.ZodType<StarRecipe> {
  const shapesField = z
    .partialRecord(z.enum(SHAPES), ingredient)
    .transform((written) => SHAPES.flatMap((shape) => (written[shape] ? { shape, ingredient: written[shape] } : [])))
  return bookFields
    .extend({
      fuel: ingredient,
      dye: ingredient,
      trail: ingredient,
      twinkle: ingredient,
      shapes: shapesField,
      result: resultField,
    })
    .transform(({ fuel, dye, trail, twinkle, shapes, result, ...rest }) => ({
      type: 'crafting_special_firework_star',
      fuel,
      dye,
      trail,
      twinkle,
      shapes,
      result,
      ...bookEntryOf(rest),
    }))
}

export function fadeSchema(ingredient: IngredientField): z.ZodType<FadeRecipe> {
  return bookFields
    .extend({ target: ingredient, dye: ingredient, result: resultField })
    .transform(({ target, dye, result, ...rest }) => ({
      type: 'crafting_special_firework_star_fade',
      target,
      dye,
      result,
      ...bookEntryOf(rest),
    }))
}

const explosionOf = ({ components }: ItemStack) => objectOf(components?.firework_explosion)
const coloursOf = (stacks: readonly ItemStack[] | undefined) => dyesOf(stacks)?.map(({ firework }) => firework)

export function packRocket(recipe: RocketRecipe, laid: Laid): Made | undefined {
  const [shells, fuel = [], stars = []] = dealt(laid, recipe.shell, recipe.fuel, recipe.star) ?? []
  if (!only(shells) || fuel.length === 0 || fuel.length > MAX_FUEL) return undefined
  const explosions = stars.map(explosionOf).filter((explosion) => explosion !== undefined)
  return { result: resultWith(recipe.result, { fireworks: { flight_duration: fuel.length, explosions } }) }
}

export function mixStar(recipe: StarRecipe, laid: Laid): Made | undefined {
  const shapers = recipe.shapes.map(({ ingredient }) => ingredient)
  const hands = dealt(laid, recipe.twinkle, recipe.trail, recipe.fuel, recipe.dye, ...shapers)
  if (!hands) return undefined
  const [twinkles, trails, fuel, dyes, ...shapes] = hands
  const colors = coloursOf(dyes)
  if (!colors || !only(fuel) || [twinkles, trails, shapes.flat()].some(({ length }) => length > 1)) return undefined
  const shape = recipe.shapes[shapes.findIndex(({ length }) => length > 0)]?.shape ?? PLAIN_SHAPE
  const firework_explosion = { shape, colors, has_trail: trails.length > 0, has_twinkle: twinkles.length > 0 }
  return { result: resultWith(recipe.result, { firework_explosion }) }
}

export function fadeStar(recipe: FadeRecipe, laid: Laid): Made | undefined {
  const [dyes, targets] = dealt(laid, recipe.dye, recipe.target) ?? []
  const target = only(targets)
  const fade_colors = coloursOf(dyes)
  if (!target || !fade_colors) return undefined
  const star = inheriting(recipe.result, target)
  return { result: resultWith(star, { firework_explosion: { shape: PLAIN_SHAPE, ...explosionOf(star), fade_colors } }) }
}
