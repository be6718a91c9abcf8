import { upgradeAdvancement } from './eras/advancements.ts'
import { loadLoot, type Loot } from './loot/loot.ts'
import { Allowance } from './packs/allowance.ts'
import { builtinPack, REBUILD, wyspaPack } from './packs/builtin.ts'
import type { ComponentCheck } from './packs/component-check.ts'
import { contentsOf, filterable, type PackContents, type Resource } from './packs/contents.ts'
import { PackReader } from './packs/file.ts'
import { hiddenBy } from './packs/filter.ts'
import { withHints } from './packs/hints.ts'
import { registryOf } from './packs/layout.ts'
import { describeProblem, type PackProblem } from './packs/problems.ts'
import { readRecipes, type RecipeCounts, type RecipeFiles } from './packs/recipe-files.ts'
import type { PackSource } from './packs/source.ts'
import { atOnce, gradually, type Pause, type Steps } from './packs/steps.ts'
import { Recipes } from './recipes.ts'
import { loadTags, type Tags } from './tags.ts'
import { loadUnlocks, type Unlocks } from './unlocks/unlocks.ts'

/** Never changes once loaded, so worlds may share it. */
export interface GameData {
  readonly tags: Tags
  readonly recipes: Recipes
  readonly loot: Loot
  readonly unlocks: Unlocks
}

export interface LoadOptions {
  /** Without it, the values of components in results and loot are passed on unchecked. */
  readonly components?: ComponentCheck
  /** Also warn of each recipe that another always beats. */
  readonly shadowing?: boolean
}

export interface LoadedPack extends Readonly<RecipeCounts> {
  readonly name: string
  readonly description: string
  /** False if nothing of it could be read, as with a damaged zip. */
  readonly readable: boolean
  readonly problems: PackProblem[]
}

export interface Loaded {
  readonly data: GameData
  /** In load order. */
  readonly packs: LoadedPack[]
  /** Those of every pack. */
  readonly problems: PackProblem[]
}

/** Later packs override earlier ones. A bad file is reported and left out, so what it would have replaced stays. */
export function loadGameData(packs: readonly PackSource[], options: LoadOptions = {}): Loaded {
  return atOnce(loading(packs, options))
}

/** The same, but asks `pause` between files, so that a running game can go on. */
export function loadGameDataGradually(
  packs: readonly PackSource[],
  options: LoadOptions & { readonly pause: Pause },
): Promise<Loaded> {
  return gradually(loading(packs, options), options.pause)
}

function* loading(sources: readonly PackSource[], options: LoadOptions): Steps<Loaded> {
  const allowance = Allowance.forLoad()
  const readers = sources.map((source) => new PackReader(source, allowance.forPack()))
  const contents: PackContents[] = []
  for (const reader of readers) contents.push(yield* contentsOf(reader))
  const visible = yield* unfiltered(contents)
  const byPack = (wanted: string) => visible.map((resources) => resources.filter(({ kind }) => kind === wanted))

  const tags = yield* loadTags(visible.flat().filter(({ kind }) => registryOf(kind)))
  const recipeFiles = byPack('recipe').map((visible, index) => ({
    visible,
    written: contents[index]!.resources.filter(({ kind }) => kind === 'recipe'),
  }))
  const files = yield* readRecipes(recipeFiles, tags, options.components)
  const recipes = new Recipes(files.all)
  const loot = yield* loadLoot(byPack('loot_table').flat(), { tags, recipes, check: options.components })
  const unlocks = loadUnlocks(yield* upgraded(byPack('advancement').flat(), tags), tags, recipes, files.ids)
  if (options.shadowing) reportShadowed(recipes, files)

  const packs: LoadedPack[] = []
  const known = { tags, recipes: [...files.all.keys()] }
  for (const [index, { source, problems }] of readers.entries()) {
    const { readable, metadata } = contents[index]!
    const { description } = metadata
    const hinted = yield* withHints(problems, known)
    packs.push({ name: source.name, description, readable, ...files.counts[index]!, problems: hinted })
  }
  return { data: { tags, recipes, loot, unlocks }, packs, problems: packs.flatMap((pack) => pack.problems) }
}

/** Each pack's files, less those that a later pack's filter hides. Clients can't join without the built-in tags. */
function* unfiltered(packs: readonly PackContents[]): Steps<Resource[][]> {
  let visible: Resource[][] = []
  for (const { metadata, resources } of packs) {
    if (metadata.filter.length > 0) {
      const below = visible.flat().filter(({ kind, file }) => !(file.pack.builtin && registryOf(kind)))
      const found = yield* hiddenBy(metadata.filter, below.map(filterable))
      const hidden = new Set([...found].map(({ resource }) => resource))
      visible = visible.map((earlier) => earlier.filter((resource) => !hidden.has(resource)))
    }
    visible.push([...resources])
  }
  return visible
}

/** The advancements that could be read, each ready to be parsed in its 26.1 form. */
function* upgraded(advancements: readonly Resource[], tags: Tags): Steps<Resource[]> {
  const ready: Resource[] = []
  for (const resource of advancements) {
    const { file } = resource
    if (!file.pack.verified) {
      const json = file.json()
      const current = json === undefined ? undefined : file.upgrade((notes) => upgradeAdvancement(json, tags, notes))
      yield
      if (current === undefined) continue
      file.hold(current)
    }
    ready.push(resource)
  }
  return ready
}

/** The warning goes to the recipe that loses, unless that is a built-in one, which an author cannot mend. */
function reportShadowed(recipes: Recipes, { fileOf }: RecipeFiles): void {
  for (const { recipe, by } of recipes.shadowed()) {
    const [loser, winner] = [fileOf.get(recipe.id)!, fileOf.get(by.id)!]
    if (loser.pack.builtin) winner.report('warning', '', `shadows ${recipe.id}, which can no longer be made`)
    else loser.report('warning', '', `shadowed by ${by.id}, so it can never be made`)
  }
}

let builtin: GameData | undefined

/** The built-in packs alone, loaded once for the process. Throws if one is missing or damaged. */
export function builtinGameData(): GameData {
  if (builtin) return builtin
  const { data, problems } = loadGameData([builtinPack(), wyspaPack()])
  const error = problems.find(({ severity }) => severity === 'error')
  if (error) throw new Error(`The built-in data pack is damaged (${describeProblem(error)}): ${REBUILD}`)
  return (builtin = data)
}
