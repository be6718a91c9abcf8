import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { BUILTIN_PACK_DIR } from '../data/index.ts'
import { loadLoot, type Loot } from './loot/loot.ts'
import { contentsOf } from './packs/contents.ts'
import { describeProblem, type PackProblem } from './packs/problems.ts'
import { folderPack, type PackSource } from './packs/source.ts'
import { loadRecipes, type Recipes } from './recipes.ts'
import { loadTags, type Tags } from './tags.ts'
import { loadUnlocks, type Unlocks } from './unlocks/unlocks.ts'

/** Never changes once loaded, so worlds may share it. */
export interface GameData {
  readonly tags: Tags
  readonly recipes: Recipes
  readonly loot: Loot
  readonly unlocks: Unlocks
}

/** Later packs override earlier ones. A bad file is reported and left out, so what it would have replaced stays. */
export function loadGameData(packs: readonly PackSource[]): { data: GameData; problems: PackProblem[] } {
  const problems: PackProblem[] = []
  const contents = packs.map((pack) => contentsOf(pack, problems))
  const tags = loadTags(contents.flatMap((pack) => pack.tags))
  const recipes = loadRecipes(
    contents.map((pack) => pack.recipes),
    tags,
  )
  const loot = loadLoot(
    contents.flatMap((pack) => pack.lootTables),
    tags,
  )
  const unlocks = loadUnlocks(
    contents.flatMap((pack) => pack.advancements),
    tags,
    recipes,
  )
  return { data: { tags, recipes, loot, unlocks }, problems }
}

const REBUILD = 'run "npm run build"'

/** The pack that the build wrote, to go first in a list of packs. Throws if there is none. */
export function builtinPack(folder = BUILTIN_PACK_DIR): PackSource {
  if (!existsSync(join(folder, 'pack.mcmeta'))) {
    throw new Error(`The built-in data pack is missing from ${folder}: ${REBUILD}`)
  }
  return { ...folderPack(folder, { verified: true }), name: 'vanilla' }
}

let builtin: GameData | undefined

/** The built-in pack alone, loaded once for the process. Throws if it is missing or damaged. */
export function builtinGameData(): GameData {
  if (builtin) return builtin
  const { data, problems } = loadGameData([builtinPack()])
  const error = problems.find(({ severity }) => severity === 'error')
  if (error) throw new Error(`The built-in data pack is damaged (${describeProblem(error)}): ${REBUILD}`)
  return (builtin = data)
}
