import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { constants, deflateRawSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { shapeless } from '../recipes/packs.ts'
import { RawEntry, tinyPack, writeFiles, zipBytes } from '../recipes/zips.ts'

const built = (path) => new URL(`../../dist/${path}`, import.meta.url)

let dir
beforeAll(() => {
  dir = mkdtempSync(join(tmpdir(), 'wyspa-tools-'))
  writeFiles(dir, { 'gems.zip': zipBytes(tinyPack('gems', 'dirt', { id: 'diamond', count: 2 })) })
  writeFiles(join(dir, 'my pack'), {
    ...tinyPack('mine', 'dirt', 'egg'),
    'data/mine/recipe/bad.json': shapeless(['drit'], 'egg'),
    'data/minecraft/recipe/stick.json': { result: 'air' },
  })
})
afterAll(() => rmSync(dir, { recursive: true }))

const node = (...args) =>
  spawnSync(process.execPath, args, { env: { ...process.env, INIT_CWD: dir }, encoding: 'utf8' })
const wyspa = (...args) => node(fileURLToPath(built('server/main.js')), ...args)

test('check reports each pack in load order', () => {
  const { status, stdout } = wyspa('check', '--pack', 'gems.zip', '--pack', 'my pack/', '--json')
  const shadowed = { file: 'data/gems/recipe/a.json', message: 'shadowed by mine:a, so it can never be made' }
  const bad = {
    file: 'data/mine/recipe/bad.json',
    message: 'ingredients[0]: unknown item "drit"; did you mean "dirt"?',
  }
  expect(JSON.parse(stdout).packs).toEqual([
    { name: 'vanilla', recipes: 1515, disabled: 0, problems: [], warnings: [] },
    { name: 'gems.zip', recipes: 1, disabled: 0, problems: [], warnings: [shadowed] },
    { name: 'my pack', recipes: 1, disabled: 1, problems: [bad], warnings: [] },
  ])
  expect(JSON.parse(stdout).wyspaPack).toMatchObject({ name: 'wyspa', problems: [], warnings: [] })
  expect(status).toBe(1)
})

test('a loop and an unreachable block follow the lines of the packs, and fail only a strict check', () => {
  writeFiles(join(dir, 'wyspa'), {
    ...tinyPack('gems', 'dirt', 'diamond'),
    'data/minecraft/recipe/hopper.json': { result: 'air' },
  })
  const { status, stdout, stderr } = wyspa('check', '--pack', 'wyspa')
  expect(stdout.split('\n').slice(0, 5)).toEqual([
    'vanilla: 1515 recipes, 0 disabled, 0 problems, 0 warnings',
    'wyspa: 1 recipe, 1 disabled, 0 problems, 0 warnings',
    'Economy - 1 unreachable, 1 loop, 0 empty blueprints',
    '  unreachable: hopper, for the value table',
    expect.stringMatching(/^ {2}loop: gains [\d.]+ coins: .*buy .*craft 1 diamond by gems:a, .*sell 1 diamond/),
  ])
  expect([status, stderr]).toEqual([0, ''])
  expect(wyspa('check', '--pack', 'wyspa', '--strict')).toMatchObject({ status: 1, stdout })
  expect(wyspa('check', '--strict').status).toBe(0)
})

test('a broken progression file fails the check of its folder', () => {
  writeFiles(dir, { 'run/progression/pets.yml': 'wolf: 3' })
  const { status, stdout } = wyspa('check', '--dir', 'run', '--json')
  expect([status, JSON.parse(stdout).economy.broken]).toEqual([1, [expect.stringContaining('pets.yml, line 1: ')]])
})

test('a dump is a pack that loads, and never overwrites an edit', () => {
  const first = wyspa('check', '--json', '--dump', 'out/vanilla-copy')
  expect([first.status, JSON.parse(first.stdout).packs.length]).toEqual([0, 1])
  expect(wyspa('check', '--pack', 'out/vanilla-copy')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('vanilla-copy: 1515 recipes, 0 disabled, 0 problems, 0 warnings'),
  })
  const file = 'out/vanilla-copy/data/minecraft/recipe/stick.json'
  writeFiles(dir, { [file]: 'mine' })
  expect(wyspa('check', '--dump', 'out/vanilla-copy').stderr).toMatch(/would overwrite .*stick.json/)
  expect(readFileSync(join(dir, file), 'utf8')).toBe('mine')
})

test.each([
  [['craft', 'oak_planks,oak_planks/,stick/,stick'], 0, 'minecraft:wooden_hoe x1\n', /^$/],
  [['craft', '--pack', 'gems.zip', '// , minecraft:Dirt'], 0, 'minecraft:diamond x2\n', /^$/],
  [['craft', '--pack', 'my pack', 'oak_planks/oak_planks'], 1, '', /bad.json[^]*makes nothing/],
  [['craft', 'oak_plank'], 1, '', /^Unknown item "oak_plank"; did you mean "oak_planks"\?\n$/],
  [['craft', 'dirt,dirt,dirt,dirt'], 1, '', /at most 3 rows/],
  [['check', '--dir', 'nowhere'], 1, '', /^There is no folder at .*nowhere\n$/],
  [['check', '--json', '--pack', 'nowhere'], 1, '', /^There is no pack at .*nowhere\n$/],
])('%j', (args, status, stdout, stderr) => {
  expect(wyspa(...args)).toMatchObject({ status, stdout, stderr: expect.stringMatching(stderr) })
})

// `npm run bench:refusals` runs these as a benchmark, which also holds them to a second of processor time.
describe('is refused on a heap of 64 MB', () => {
  const LOAD = `
    const { loadGameData, openPack } = await import(${JSON.stringify(built('recipes/index.js'))})
    const before = process.cpuUsage()
    const { problems } = loadGameData([await openPack(process.argv[1])])
    const { user, system } = process.cpuUsage(before)
    console.log(JSON.stringify({ cause: problems[0].cause, ms: (user + system) / 1000, mb: process.resourceUsage().maxRSS / 1024 }))`

  const spaces = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH })
  const gibibyte = Buffer.concat([...Array(1024).fill(spaces), deflateRawSync('')])
  const many = (count, entry) => Array.from({ length: count }, (_, i) => entry(i))
  const recipe = (i, content) => [`data/p/recipe/r${i}.json`, content]
  const tag = (i, values) => [`data/p/tags/item/t${i}.json`, { values: values.map((other) => `#p:t${other}`) }]

  test.each([
    ['a file of 1 GiB', () => [recipe(0, new RawEntry('', { data: gibibyte, size: 2 ** 30 }))], /over 512 MiB/],
    ['one that claims to be small', () => [recipe(0, new RawEntry('', { data: gibibyte, size: 99 }))], /zip says/],
    [
      '400 files of 1 MiB',
      () => many(400, (i) => recipe(i, new RawEntry('', { data: spaces, size: 2 ** 20 }))),
      /bomb/,
    ],
    ['a ring of 2,000 tags', () => many(2000, (i) => tag(i, [(i + 1) % 2000])), /nested more than 64/],
    ['200 tags that all include each other', () => many(200, (i) => tag(i, many(200, Number))), /include each other/],
  ])('%s', (name, files, cause) => {
    writeFiles(dir, { 'bad.zip': zipBytes(new Map([['pack.mcmeta', { pack: {} }], ...files()])) })
    const { stdout } = node('--max-old-space-size=64', '--input-type=module', '-e', LOAD, join(dir, 'bad.zip'))
    const outcome = JSON.parse(stdout)
    expect(outcome.cause).toMatch(cause)
    if (process.env.npm_lifecycle_event !== 'bench:refusals') return
    console.log(`${name}: ${Math.round(outcome.ms)} ms of CPU, ${Math.round(outcome.mb)} MiB`)
    expect(outcome.ms).toBeLessThan(1000)
  })
})
