import { z } from 'zod'
import { shortId } from '../../data/index.ts'
import { defineDataFile } from '../progression/data-file.ts'
import type { Fields } from '../progression/fields.ts'

export const BLUEPRINT_PREFIX = 'wyspa:blueprint/'

/** As many as one window shows. */
const MAX_BLUEPRINTS = 28

const recipePattern = z
  .string()
  .transform((written) => shortId(written.trim().toLowerCase()))
  .pipe(z.string().regex(/^[a-z0-9_.:/-]{1,200}\*?$/, 'expected the id of a recipe, or its beginning and a *'))

function schema({ id, text }: Fields) {
  const blueprint = z.strictObject({
    name: text,
    recipes: z.array(recipePattern).min(1).max(64),
    points: z.int().min(0).max(1_000_000),
  })
  return z.strictObject({
    countedCrafts: z.int().min(0).max(1000),
    blueprints: z
      .record(id, blueprint)
      .refine((all) => Object.keys(all).length <= MAX_BLUEPRINTS, `at most ${MAX_BLUEPRINTS} blueprints`),
  })
}

export type BlueprintsData = z.output<ReturnType<typeof schema>>
export type Blueprint = BlueprintsData['blueprints'][string]

/** Whether the blueprint names that recipe. It teaches it only if the recipe is loaded and locked. */
export const namesRecipe = ({ recipes }: Blueprint, recipeId: string): boolean =>
  recipes.some((each) => (each.endsWith('*') ? recipeId.startsWith(each.slice(0, -1)) : recipeId === each))

export const BLUEPRINTS = defineDataFile<BlueprintsData>({
  name: 'blueprints',
  schema,
  items: ({ blueprints }) =>
    Object.entries(blueprints).map(([id, { name }]) => ({
      id: BLUEPRINT_PREFIX + id,
      looks: 'flow_banner_pattern',
      glows: true,
      name: (reader) => reader.translate('blueprint-name', { name: name[reader.language] }),
      lore: (reader) => [reader.translate('blueprint-lore')],
    })),
})
