/** From every pack's recipe files to the one list of recipes in force. */
import type { z } from 'zod'
import type { Json } from '../../data/index.ts'
import { disablesRecipe, upgradeRecipe } from '../eras/recipes.ts'
import { successorsOfId } from '../eras/specials.ts'
import { isObject } from '../eras/upgrade.ts'
import type { Tags } from '../tags.ts'
import { recipeSchema, type Recipe, type RecipeBody } from '../types/recipe.ts'
import { slotsOf } from '../types/smithing.ts'
import type { Resource } from './contents.ts'
import { judgeComponents, type ComponentCheck } from './component-check.ts'
import { quoted } from './fields.ts'
import type { PackFile } from './file.ts'
import type { Steps } from './steps.ts'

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
  /** Of every recipe that a pack has a file for, whether it is in force, broken, switched off or hidden. */
  readonly ids: Set<string>
  /** One for each pack. */
  readonly counts: RecipeCounts[]
}

/** One pack's recipe files: all that it has, and those that no later pack's filter hides. */
export interface PackRecipes {
  readonly written: readonly Resource[]
  readonly visible: readonly Resource[]
}

/** The recipes that a file defines, and null for each that it disables. */
type Bodies = Map<string, RecipeBody | null>
/** `air` is a file that is there only to switch off the recipe with its id. */
type Outcome = Bodies | 'air' | 'broken'

/** Takes the packs in load order. */
export function* readRecipes(packs: readonly PackRecipes[], tags: Tags, check?: ComponentCheck): Steps<RecipeFiles> {
  const schema = recipeSchema(tags)
  const files: RecipeFiles = { all: new Map(), fileOf: new Map(), ids: new Set(), counts: [] }
  const decided = new Set<string>()
  const outcomes = new Map<Resource, Outcome>()
  for (const { visible } of packs.toReversed()) {
    const counts = { recipes: 0, disabled: 0 }
    files.counts.unshift(counts)
    for (const resource of visible) {
      const outcome = readFile(resource, schema, tags, check)
      outcomes.set(resource, outcome)
      yield
      if (outcome === 'broken') continue
      const bodies = outcome === 'air' ? switchedOff(resource.id) : outcome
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
  reviewOverrides(packs, outcomes, files)
  return files
}

const switchedOff = (id: string): Bodies => new Map([id, ...successorsOfId(id)].map((each) => [each, null]))

/** Warns of each file that fails to replace an earlier pack's recipe, and fills `ids` on the way. */
function reviewOverrides(packs: readonly PackRecipes[], outcomes: Map<Resource, Outcome>, files: RecipeFiles): void {
  const earlier = new Set<PackFile | undefined>()
  for (const { written, visible } of packs) {
    for (const resource of visible) {
      const { id, file } = resource
      const outcome = outcomes.get(resource)
      if (outcome !== 'air' && outcome !== 'broken') continue
      const targets = [...switchedOff(id).keys()]
      if (outcome === 'air' && !targets.some((each) => files.ids.has(each))) {
        file.report('warning', '', `unknown recipe ${quoted(id)}, so nothing is switched off`)
      } else if (outcome === 'broken' && targets.some((each) => earlier.has(files.fileOf.get(each)))) {
        file.report('warning', '', `the earlier recipe ${quoted(id)} stays; to switch it off, write {"result": "air"}`)
      }
    }
    for (const resource of written) {
      const outcome = outcomes.get(resource)
      earlier.add(resource.file)
      files.ids.add(resource.id)
      if (outcome instanceof Map) for (const id of outcome.keys()) files.ids.add(id)
    }
  }
}

function readFile(
  { id, file }: Resource,
  schema: z.ZodType<RecipeBody>,
  tags: Tags,
  check: ComponentCheck | undefined,
): Outcome {
  if (file.pack.verified) {
    const body = file.parse(schema)
    return body ? new Map([[id, body]]) : 'broken'
  }
  const json = file.json()
  if (json === undefined) return 'broken'
  if (disablesRecipe(json)) return 'air'
  const replaced = switchedOff(id)
  const upgraded = file.upgrade((notes) => upgradeRecipe(id, json, tags, notes))
  if (!upgraded) return 'broken'
  for (const [each, recipe] of upgraded) {
    const checked = check ? withCheckedComponents(recipe, file, check) : recipe
    const body = checked === undefined ? undefined : file.check(schema, checked)
    if (!body || !file.affords(indexedItems(body))) return 'broken'
    replaced.set(each, body)
  }
  return replaced
}

/** A furnace, stonecutter or smithing table files a recipe under every item that it takes. */
function indexedItems(body: RecipeBody): number {
  if ('ingredient' in body) return body.ingredient.items.length
  return 'base' in body ? slotsOf(body).reduce((sum, slot) => sum + (slot?.items.length ?? 0), 0) : 0
}

function withCheckedComponents(recipe: Json, file: PackFile, check: ComponentCheck): Json | undefined {
  if (!isObject(recipe) || !isObject(recipe.result) || !isObject(recipe.result.components)) return recipe
  const checked = judgeComponents(recipe.result.components, check)
  if (checked.ok) return { ...recipe, result: { ...recipe.result, components: checked.components } }
  file.reportAt('error', ['result', 'components', ...checked.path], checked.cause)
  return undefined
}
