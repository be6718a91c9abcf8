import { expect } from 'vitest'
import { builtinPackFiles } from '../../data/pack/files.ts'
import { loadGameData } from '../../recipes/index.ts'
import { vanillaFiles } from '../support/answer-keys.ts'

/** A pack from files by path. Strings are taken as a file's text, and anything else is written as JSON. */
export function memoryPack(name, files) {
  const all = new Map([['pack.mcmeta', { pack: {} }], ...(files instanceof Map ? files : Object.entries(files))])
  return {
    name,
    paths: () => all.keys(),
    read: (path) => (typeof all.get(path) === 'string' ? all.get(path) : JSON.stringify(all.get(path))),
  }
}

export function loadCleanly(...packs) {
  const { data, problems } = loadGameData(packs)
  expect(problems).toEqual([])
  return data
}

let files, builtin, vanilla

export const builtinFiles = () => (files ??= builtinPackFiles())

/** The built-in pack straight from its rules, with every loot table validated. It needs no build. */
export const builtinData = () => (builtin ??= loadCleanly(memoryPack('built-in', builtinFiles())))

/** The game's own recipes, advancements and block loot, with the tags that they use. */
export const vanillaData = () => (vanilla ??= loadVanilla())

async function loadVanilla() {
  const wanted = [...(await vanillaFiles())].filter(([path]) =>
    /^(tags\/(item|block|enchantment)|loot_table\/blocks|recipe|advancement)\//.test(path),
  )
  const byPath = new Map(wanted.map(([path, json]) => [`data/minecraft/${path}.json`, json]))
  return loadCleanly(memoryPack('vanilla', byPath))
}

/** Crafts from rows such as `'oak_planks,oak_planks/,stick'`. */
export function craft(data, rows, width = 3) {
  const grid = rows.split('/').flatMap((row) => Array.from({ length: width }, (_, x) => row.split(',')[x]))
  return data.recipes.craft(
    grid.map((item) => (item ? { item, count: 1 } : null)),
    width,
  )
}

export const shapeless = (ingredients, result) => ({ type: 'minecraft:crafting_shapeless', ingredients, result })
export const shaped = (pattern, key, result) => ({ type: 'minecraft:crafting_shaped', pattern, key, result })
