import type { z } from 'zod'
import type { ItemStack } from '../../world/index.ts'
import { CENTRE, type Laid, type Made } from '../crafting/layout.ts'
import { bookEntryOf, bookFields, resultField, type BookEntry } from './common.ts'
import { inheriting, numberOf, resultWith } from './components.ts'
import type { Ingredient, IngredientField } from './ingredient.ts'

const MAX_SCALE = 4

/** Eight of the material around a map. The result has `map_post_processing: 'scale'`, for the game to act on. */
export interface MapExtendingRecipe extends BookEntry {
  readonly type: 'crafting_special_mapextending'
  readonly map: Ingredient
  readonly material: Ingredient
  readonly result: ItemStack
}

export function mapExtendingSchema(ingredient: IngredientField): z.ZodType<MapExtendingRecipe> {
  return bookFields
    .extend({ map: ingredient, material: ingredient, result: resultField })
    .transform(({ map, material, result, ...rest }) => ({
      type: 'crafting_special_mapextending',
      map,
      material,
      result,
      ...bookEntryOf(rest),
    }))
}

/** For a grid that has the recipe's shape. */
export function extendMap(
  { result }: MapExtendingRecipe,
  { cells }: Laid,
  scaleOf: (mapId: number) => number | undefined,
): Made | undefined {
  const map = cells[CENTRE]!
  const id = numberOf(map.components?.map_id)
  const scale = id === undefined ? undefined : scaleOf(id)
  if (scale === undefined || scale >= MAX_SCALE) return undefined
  return { result: resultWith(inheriting(result, map), { map_post_processing: 'scale' }) }
}
