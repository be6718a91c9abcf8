/** From every pack's recipe files to the one list of recipes in force. */
import type { z } from 'zod'
import type { Json, JsonObject } from '../../data/index.ts'
import { disablesRecipe, upgradeRecipe } from '../eras/recipes.ts'
import { successorsOfId } from '../eras/specials.ts'
import { isObject } from '../eras/upgrade.ts'
import type { Tags } from '../tags.ts'
import { recipeSchema, type Recipe, type RecipeBody } from '../types/recipe.ts'
import type { Resource } from './contents.ts'
import type { PackFile } from './file.ts'
import type { Steps } from './steps.ts'

/** Judges a result's components, already in their 26.1 form. A problem starts with the component's key and a colon. */
export type ComponentCheck = (
  components: JsonObject,
) => { ok: true; components: JsonObject } | { ok: false; problem: string }

/** Both count files, whether or not a later pack replaces them. */
export interface RecipeCounts {
  /** Those that loaded. */
  recipes: number
  /** Those that make nothing: an air result, or the special recipe that the loom replaced. */
  disabled: number
}

export interface RecipeFiles {
  /** By id, with later packs first, which is the order in which they win a grid. */
  readonly all: Map<string, Recipe>
  readonly fileOf: Map<string, PackFile>
  /** One for each pack. */
  readonly counts: RecipeCounts[]
}

/** Takes one list for each pack, in load order. */
export function* readRecipes(packs: readonly Resource[][], tags: Tags, check?: ComponentCheck): Steps<RecipeFiles> {
  const schema = recipeSchema(tags)
  const files: RecipeFiles = { all: new Map(), fileOf: new Map(), counts: [] }
  const decided = new Set<string>()
  for (const resources of packs.toReversed()) {
    const counts = { recipes: 0, disabled: 0 }
    files.counts.unshift(counts)
    for (const resource of resources) {
      const bodies = readFile(resource, schema, tags, check)
      yield
      if (!bodies) continue
      counts[[...bodies.values()].some(Boolean) ? 'recipes' : 'disabled']++
      for (const [id, body] of bodies) {
        if (decided.has(id)) continue
        decided.add(id)
        if (!body) continue
        files.all.set(id, { id, ...body })
        files.fileOf.set(id, resource.file)
      }
    }
  }
  return files
}

/** The recipes that a file defines, and null for each that it disables. Undefined for a bad file. */
function readFile(
  { id, file }: Resource,
  schema: z.ZodType<RecipeBody>,
  tags: Tags,
  check: ComponentCheck | undefined,
): Map<string, RecipeBody | null> | undefined {
  if (file.pack.verified) {
    const body = file.parse(schema)
    return body && new Map([[id, body]])
  }
  const json = file.json()
  if (json === undefined) return undefined
  const replaced = new Map<string, RecipeBody | null>([id, ...successorsOfId(id)].map((each) => [each, null]))
  if (disablesRecipe(json)) return replaced
  const upgraded = file.upgrade((notes) => upgradeRecipe(id, json, tags, notes))
  if (!upgraded) return undefined
  for (const [each, recipe] of upgraded) {
    const checked = check ? withCheckedComponents(recipe, file, check) : recipe
    const body = checked === undefined ? undefined : file.check(schema, checked)
    if (!body) return undefined
    replaced.set(each, body)
  }
  return replaced
}

function withCheckedComponents(recipe: Json, file: PackFile, check: ComponentCheck): Json | undefined {
  if (!isObject(recipe) || !isObject(recipe.result) || !isObject(recipe.result.components)) return recipe
  const checked = check(recipe.result.components)
  if (checked.ok) return { ...recipe, result: { ...recipe.result, components: checked.components } }
  const { problem } = checked
  const key = Object.keys(recipe.result.components).find((each) => problem.startsWith(`${each}: `))
  if (key === undefined) file.reportAt('error', ['result', 'components'], problem)
  else file.reportAt('error', ['result', 'components', key], problem.slice(key.length + 2))
  return undefined
}
