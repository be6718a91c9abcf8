import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import { componentOf, type ItemStack, type Slot } from '../../world/index.ts'
import { registryId, shortId } from '../../data/index.ts'
import { entryOf } from '../packs/fields.ts'
import { baseFields, bookEntryOf, resultField, type BookEntry } from './common.ts'
import { inheriting, stackWith } from './components.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

/** The result keeps the base's components. A slot without an ingredient must be empty. */
export interface TransformRecipe extends BookEntry<'misc'> {
  readonly type: 'smithing_transform'
  readonly template?: Ingredient
  readonly base: Ingredient
  readonly addition?: Ingredient
  readonly result: ItemStack
}

/** Gives the base a trim in the addition's material. */
export interface TrimRecipe extends BookEntry<'misc'> {
  readonly type: 'smithing_trim'
  readonly template: Ingredient
  readonly base: Ingredient
  readonly addition: Ingredient
  /** A `trim_pattern`. */
  readonly pattern: string
}

export function transformSchema(ingredient: IngredientField): z.ZodType<TransformRecipe> {
  return baseFields
    .extend({ template: ingredient.optional(), base: ingredient, addition: ingredient.optional(), result: resultField })
    .transform(({ template, base, addition, result, ...rest }) => ({
      type: 'smithing_transform',
      template,
      base,
      addition,
      result,
      ...bookEntryOf(rest),
    }))
}

export function trimSchema(ingredient: IngredientField): z.ZodType<TrimRecipe> {
  return baseFields
    .extend({ template: ingredient, base: ingredient, addition: ingredient, pattern: entryOf('trim_pattern') })
    .transform(({ template, base, addition, pattern, ...rest }) => ({
      type: 'smithing_trim',
      template,
      base,
      addition,
      pattern,
      ...bookEntryOf(rest),
    }))
}

/** What the three slots accept, with null for one that must be empty. */
export const slotsOf = ({ template, base, addition }: TransformRecipe | TrimRecipe): (Ingredient | null)[] => [
  template ?? null,
  base,
  addition ?? null,
]

/** For stacks that the recipe accepts. Nothing comes of giving armour the trim that it has. */
export function forge(recipe: TransformRecipe | TrimRecipe, base: ItemStack, addition: Slot): ItemStack | undefined {
  if (recipe.type === 'smithing_transform') return inheriting(recipe.result, base)
  const material = addition && trimMaterialOf(addition)
  if (!material) return undefined
  const before = stackWith(base.item, 1, base.components)
  const after = stackWith(base.item, 1, base.components, { trim: { material, pattern: recipe.pattern } })
  return isDeepStrictEqual(before, after) ? undefined : after
}

const TRIM_ITEM =
  /^(?:(copper|iron|gold|netherite)_ingot|(amethyst)_shard|(lapis)_lazuli|(resin)_brick|(diamond|emerald|quartz|redstone))$/

function trimMaterialOf(stack: ItemStack): string | undefined {
  const material = componentOf(stack, 'provides_trim_material', TRIM_ITEM.exec(stack.item)?.slice(1).join(''))
  const name = typeof material === 'string' ? shortId(material) : ''
  return registryId('trim_material', name) === undefined ? undefined : name
}
