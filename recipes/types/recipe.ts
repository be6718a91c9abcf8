/** The list of recipe types. The files beside this one hold their interfaces, their schemas and what they make. */
import { z } from 'zod'
import { variants } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { bannerCopySchema, shieldSchema, type BannerCopyRecipe, type ShieldRecipe } from './banners.ts'
import { bookCloningSchema, type BookCloningRecipe } from './book-cloning.ts'
import { cookingSchema, type CookingRecipeBody } from './cooking.ts'
import { dyeSchema, type DyeRecipe } from './dye.ts'
import {
  fadeSchema,
  rocketSchema,
  starSchema,
  type FadeRecipe,
  type RocketRecipe,
  type StarRecipe,
} from './fireworks.ts'
import { imbueSchema, type ImbueRecipe } from './imbue.ts'
import { ingredientField } from './ingredient.ts'
import { mapExtendingSchema, type MapExtendingRecipe } from './map-extending.ts'
import { potSchema, type PotRecipe } from './pot.ts'
import { repairSchema, type RepairRecipe } from './repair.ts'
import { shapedSchema, type ShapedRecipe } from './shaped.ts'
import { shapelessSchema, type ShapelessRecipe } from './shapeless.ts'
import { transformSchema, trimSchema, type TransformRecipe, type TrimRecipe } from './smithing.ts'
import { stonecuttingSchema, type StonecuttingRecipeBody } from './stonecutting.ts'
import { transmuteSchema, type TransmuteRecipe } from './transmute.ts'

type SpecialBody =
  | PotRecipe
  | BannerCopyRecipe
  | ShieldRecipe
  | BookCloningRecipe
  | RocketRecipe
  | StarRecipe
  | FadeRecipe
  | MapExtendingRecipe
  | RepairRecipe
type CraftingBody = ShapedRecipe | ShapelessRecipe | TransmuteRecipe | DyeRecipe | ImbueRecipe | SpecialBody

/** What a recipe file says. */
export type RecipeBody = CraftingBody | CookingRecipeBody | StonecuttingRecipeBody | TransformRecipe | TrimRecipe

interface Named {
  readonly id: string
}

export type Recipe = RecipeBody & Named
export type CraftingRecipe = CraftingBody & Named
export type SpecialRecipe = SpecialBody & Named
export type CookingRecipe = CookingRecipeBody & Named
export type StonecuttingRecipe = StonecuttingRecipeBody & Named
export type SmithingRecipe = (TransformRecipe | TrimRecipe) & Named

/** Special recipes are not in the recipe book. Unless locked, they need no unlocking, even where crafting is limited. */
export const isSpecial = (recipe: Recipe): recipe is SpecialRecipe =>
  recipe.type === 'crafting_decorated_pot' || recipe.type.startsWith('crafting_special_')

export const isCrafting = (recipe: Recipe): recipe is CraftingRecipe => recipe.type.startsWith('crafting_')
export const isSmithing = (recipe: Recipe): recipe is SmithingRecipe => recipe.type.startsWith('smithing_')
export const isCooking = (recipe: Recipe): recipe is CookingRecipe => 'cookingTime' in recipe

/** Each type's schema is built when first met. Only the types that come by the hundred repay compiling. */
export function recipeSchema(tags: Tags): z.ZodType<RecipeBody> {
  const ingredient = ingredientField(tags)
  const plain = ingredient.refine(({ custom }) => custom === undefined, 'a special recipe cannot use a custom item')
  return variants<RecipeBody>('type', {
    crafting_shaped: z.lazy(() => z.compile(shapedSchema(ingredient))),
    crafting_shapeless: z.lazy(() => z.compile(shapelessSchema(ingredient))),
    crafting_transmute: z.lazy(() => transmuteSchema(ingredient)),
    crafting_dye: z.lazy(() => dyeSchema(ingredient)),
    crafting_imbue: z.lazy(() => imbueSchema(ingredient)),
    crafting_decorated_pot: z.lazy(() => potSchema(plain)),
    crafting_special_bannerduplicate: z.lazy(() => bannerCopySchema(plain)),
    crafting_special_bookcloning: z.lazy(() => bookCloningSchema(plain)),
    crafting_special_firework_rocket: z.lazy(() => rocketSchema(plain)),
    crafting_special_firework_star: z.lazy(() => starSchema(plain)),
    crafting_special_firework_star_fade: z.lazy(() => fadeSchema(plain)),
    crafting_special_mapextending: z.lazy(() => mapExtendingSchema(plain)),
    crafting_special_repairitem: z.lazy(() => repairSchema(tags)),
    crafting_special_shielddecoration: z.lazy(() => shieldSchema(plain)),
    smelting: z.lazy(() => cookingSchema('smelting', ingredient)),
    blasting: z.lazy(() => cookingSchema('blasting', ingredient)),
    smoking: z.lazy(() => cookingSchema('smoking', ingredient)),
    campfire_cooking: z.lazy(() => cookingSchema('campfire_cooking', ingredient)),
    stonecutting: z.lazy(() => z.compile(stonecuttingSchema(ingredient))),
    smithing_transform: z.lazy(() => transformSchema(ingredient)),
    smithing_trim: z.lazy(() => trimSchema(ingredient)),
  })
}
