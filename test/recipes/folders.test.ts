import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { writePack } from '../../data/pack/files.ts'
import { builtinPack, describeProblem, loadGameData } from '../../recipes/index.ts'
import { folderPack } from '../../recipes/packs/source.ts'
import { Random } from '../../world/index.ts'
import { builtinData, builtinFiles, craft, loadCleanly, shapeless } from './packs.ts'

let root, folder
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'wyspa-pack-'))
  folder = join(root, 'gems')
})
afterEach(() => rmSync(root, { recursive: true }))

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), text)
}

test('the written built-in pack loads as its rules say, and needs its folder no more', () => {
  writePack(builtinFiles(), folder)
  const data = loadCleanly(builtinPack(folder))
  rmSync(folder, { recursive: true })
  expect(data.recipes.all.size).toBe(builtinData().recipes.all.size)
  expect(data.tags.has('block', 'mineable/pickaxe', 'stone')).toBe(true)
  expect(data.loot.blockDrops({ state: blockState('stone'), tool: null, random: new Random(1) })).toEqual([
    { item: 'cobblestone', count: 1 },
  ])
})

test('a missing built-in pack asks for a build', () => {
  expect(() => builtinPack(folder)).toThrow(/^The built-in data pack is missing from .*gems: run "npm run build"$/)
})

test('writing a pack again touches only what differs', () => {
  writePack(
    new Map(Object.entries({ 'a/same.json': { n: 1 }, 'a/changed.json': { n: 1 }, 'b/stale.json': {} })),
    folder,
  )
  const before = statSync(join(folder, 'a/same.json'))
  writePack(new Map(Object.entries({ 'a/same.json': { n: 1 }, 'a/changed.json': { n: 2 } })), folder)
  expect(statSync(join(folder, 'a/same.json'))).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs })
  expect(readFileSync(join(folder, 'a/changed.json'), 'utf8')).toBe('{"n":2}\n')
  expect(existsSync(join(folder, 'b/stale.json'))).toBe(false)
})

test('a BOM, CRLF, capitals and hidden files change nothing', () => {
  const windows = (json) => `\uFEFF${JSON.stringify(json, null, 2).replaceAll('\n', '\r\n')}`
  write('Pack.mcmeta', windows({ pack: {} }))
  write('Data/Gems/Recipe/Cut/Ruby.JSON', windows(shapeless(['dirt'], 'apple')))
  write('Data/Gems/Recipe/.DS_Store', '\0')
  expect(craft(loadCleanly(folderPack(folder)), 'dirt').recipe.id).toBe('gems:cut/ruby')
})

test('a huge file, a link and a missing pack.mcmeta are reported, and the rest loads', () => {
  write('data/gems/recipe/good.json', JSON.stringify(shapeless(['dirt'], 'apple')))
  write('data/gems/recipe/huge.json', ' '.repeat(1024 * 1024 + 1))
  symlinkSync('good.json', join(folder, 'data/gems/recipe/link.json'))
  const { data, problems } = loadGameData([folderPack(folder)])
  expect(problems.map(describeProblem)).toEqual([
    'gems: pack.mcmeta: missing',
    'gems: data/gems/recipe/huge.json: cannot be read: larger than 1048576 bytes',
    'gems: data/gems/recipe/link.json: cannot be read: a link or device, not an ordinary file',
  ])
  expect([...data.recipes.all.keys()]).toEqual(['gems:good'])
})

test('a folder that is not there is a problem, not a crash', () => {
  expect(loadGameData([folderPack(folder)]).problems).toMatchObject([
    { severity: 'error', pack: 'gems', cause: expect.stringContaining('no such file') },
  ])
})
