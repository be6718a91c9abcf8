/** The two recipes that copy a banner's patterns. */
import type { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { dealt, only, type Laid, type Made } from '../crafting/layout.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import { inheriting, listOf, resultWith } from './components.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

const MAX_COPIED_PATTERNS = 6

/** A blank banner becomes a copy of a patterned one of its colour, which stays. */
export interface BannerCopyRecipe extends BookEntry {
  readonly type: 'crafting_special_bannerduplicate'
  readonly banner: Ingredient
  readonly result: ItemStack
}

/** A target without patterns takes a banner's colour and patterns. */
export interface ShieldRecipe extends BookEntry {
  readonly type: 'crafting_special_shielddecoration'
  readonly banner: Ingredient
  readonly target: Ingredient
  readonly result: ItemStack
}

export function bannerCopySchema(ingredient: IngredientField): z.ZodType<BannerCopyRecipe> {
  return bookFields.extend({ banner: ingredient, result: resultField }).transform(({ banner, result, ...rest }) => ({
    type: 'crafting_special_bannerduplicate',
    banner,
    result,
    ...bookEntryOf(rest),
  }))
}

export function shieldSchema(ingredient: IngredientField): z.ZodType<ShieldRecipe> {
  return bookFields
    .extend({ banner: ingredient, target: ingredient, result: resultField })
    .transform(({ banner, target, result, ...rest }) => ({
      type: 'crafting_special_shielddecoration',
      banner,
      target,
      result,
      ...bookEntryOf(rest),
    }))
}

const patternsOf = ({ components }: ItemStack) => listOf(components?.banner_patterns)
const colourOf = ({ item }: ItemStack) => /^(.+)_banner$/.exec(item)?.[1]

export function copyBanner(recipe: BannerCopyRecipe, laid: Laid): Made | undefined {
  const [banners = []] = dealt(laid, recipe.banner) ?? []
  const source = only(banners.filter((banner) => patternsOf(banner).length > 0))
  if (!source || !colourOf(source) || patternsOf(source).length > MAX_COPIED_PATTERNS) return undefined
  if (banners.length !== 2 || banners.some(({ item }) => item !== source.item)) return undefined
  return { result: inheriting(recipe.result, source), stays: source }
}

export function decorateShield(recipe: ShieldRecipe, laid: Laid): Made | undefined {
  const [banner, target] = dealt(laid, recipe.banner, recipe.target)?.map(only) ?? []
  const base_color = banner && colourOf(banner)
  if (!base_color || !target || patternsOf(target).length > 0) return undefined
  return { result: resultWith(inheriting(recipe.result, target), { base_color, banner_patterns: patternsOf(banner) }) }
}
