import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { GAME_VERSION, type JsonObject } from '../game-data.ts'
import { builtinAdvancementFiles } from './advancements/index.ts'
import { builtinLootFiles } from './loot/index.ts'
import { builtinRecipes } from './recipes/index.ts'
import { builtinTagFiles } from './tags/index.ts'

const PACK_FORMAT = [101, 1]

/** The whole built-in pack, by path. pack.mcmeta comes last, so a first write that was cut short is not yet a pack. */
export function builtinPackFiles(): Map<string, JsonObject> {
  const description = `Wyspa's built-in data for Minecraft ${GAME_VERSION}`
  const recipes = builtinRecipes()
  return new Map([
    ...builtinTagFiles(),
    ...recipes.map(({ id, json }) => [`data/minecraft/recipe/${id}.json`, json] as const),
    ...builtinAdvancementFiles(recipes),
    ...builtinLootFiles(),
    ['pack.mcmeta', { pack: { description, min_format: PACK_FORMAT, max_format: PACK_FORMAT } }],
  ])
}

/**
 * Makes `folder` hold these files and no others. Files that are already right are left alone and the rest are
 * replaced in one step each, so the folder may be read meanwhile.
 */
export function writePack(files: ReadonlyMap<string, JsonObject>, folder: string): void {
  const draft = `${folder}.${process.pid}.tmp`
  const wanted = new Set<string>()
  for (const [path, json] of files) {
    const file = join(folder, path)
    const text = `${JSON.stringify(json)}\n`
    wanted.add(file)
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(draft, text)
    renameSync(draft, file)
  }
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name)
    if (!entry.isDirectory() && !wanted.has(file)) rmSync(file, { force: true })
  }
}
