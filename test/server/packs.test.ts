import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { Packs } from '../../server/packs/index.ts'
import { Random } from '../../world/index.ts'
import { craft, shapeless } from '../recipes/packs.ts'
import { tinyPack, writeFiles, zipBytes } from '../recipes/zips.ts'

let dir, lines
const note = (...parts) => lines.push(parts.at(-1))
const log = { info: note, warn: note, error: note }
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'wyspa-packs-'))
  lines = []
})
afterEach(() => rmSync(dir, { recursive: true }))

const addZip = (name, result) =>
  writeFiles(dir, { [`datapacks/${name}.zip`]: zipBytes(tinyPack(name, 'dirt', result)) })
const made = (packs, grid = 'dirt') => craft(packs.data, grid)?.result.item
const names = (packs) => packs.list().map(({ name, enabled }) => (enabled ? name : `(${name})`))

test('new packs are turned on last, and the choices survive a restart', async () => {
  const packs = await Packs.open({ dir, log })
  expect(existsSync(join(dir, 'datapacks'))).toBe(true)
  addZip('z', 'egg')
  expect(await packs.reload()).toEqual({ ok: true, problems: [] })
  writeFiles(join(dir, 'datapacks/a'), tinyPack('a', 'dirt', 'bone'))
  addZip('m', 'apple')
  await packs.disable('file/M')
  expect([names(packs), made(packs)]).toEqual([['vanilla', 'wyspa', 'z.zip', 'a', '(m.zip)'], 'bone'])
  expect(packs.list()[2]).toEqual({ name: 'z.zip', enabled: true, description: 'About z' })

  const again = await Packs.open({ dir, log })
  expect(names(again)).toEqual(names(packs))
  expect(await again.enable('a')).toEqual({ ok: false, reason: 'already-enabled', name: 'a' })
  expect(await again.enable('m', { after: 'x' })).toEqual({ ok: false, reason: 'unknown-pack', name: 'x' })
  expect(await again.disable('m')).toEqual({ ok: false, reason: 'not-enabled', name: 'm.zip' })
  await again.enable('m', { before: 'a' })
  expect(names(again)).toEqual(['vanilla', 'wyspa', 'z.zip', 'm.zip', 'a'])
  rmSync(join(dir, 'datapacks/a'), { recursive: true })
  await again.reload()
  expect(made(again)).toBe('apple')
})

test('without the vanilla pack its recipes go, but tags and drops stay', async () => {
  const packs = await Packs.open({ dir, log })
  await packs.disable('vanilla')
  expect([names(packs), made(packs, 'oak_log')]).toEqual([['wyspa', '(vanilla)'], undefined])
  expect(packs.data.tags.has('item', 'logs', 'oak_log')).toBe(true)
  expect(packs.data.loot.blockDrops({ state: blockState('dirt'), tool: null, random: new Random(1) })).toHaveLength(1)
  await packs.enable('vanilla')
  expect(made(packs, 'oak_log')).toBe('oak_planks')
})

test("the wyspa pack stays on under an operator's, which may replace its recipes or share its name", async () => {
  writeFiles(join(dir, 'datapacks/wyspa'), {
    'pack.mcmeta': { pack: {} },
    'data/wyspa/recipe/incubator.json': shapeless(['dirt'], 'egg'),
  })
  addZip('z', 'bone')
  writeFiles(dir, { 'datapacks.json': { version: 1, enabled: ['vanilla', 'z.zip'], disabled: ['wyspa'] } })
  const packs = await Packs.open({ dir, log })
  const incubator = () => packs.data.recipes.all.get('wyspa:incubator').result.item
  expect([names(packs), incubator()]).toEqual([['vanilla', 'wyspa', 'z.zip', '(file/wyspa)'], 'echo_shard'])
  expect(await packs.disable('wyspa')).toEqual({ ok: false, reason: 'always-on', name: 'wyspa' })
  expect(await packs.enable('wyspa')).toEqual({ ok: false, reason: 'already-enabled', name: 'wyspa' })
  await packs.enable('file/wyspa', { after: 'wyspa' })
  expect([names(packs), incubator()]).toEqual([['vanilla', 'wyspa', 'file/wyspa', 'z.zip'], 'egg'])
})

test('a reload fails, and changes nothing, if a working pack has become unreadable', async () => {
  addZip('a', 'egg')
  writeFiles(dir, { 'datapacks/never.zip': 'junk' })
  const packs = await Packs.open({ dir, log })
  const { data } = packs
  expect(lines).toContainEqual(expect.stringMatching(/^never.zip: cannot be read: not a zip/))
  writeFiles(dir, { 'datapacks/a.zip': 'PK' })
  const [first, second] = await Promise.all([packs.reload(), packs.reload()])
  expect(first).toMatchObject({ ok: false, reason: 'failed', problems: [{ pack: 'a.zip' }] })
  expect(second).toEqual({ ok: false, reason: 'busy' })
  expect(packs.data).toBe(data)
  expect(await packs.disable('a')).toMatchObject({ ok: true, problems: [{ pack: 'never.zip' }] })
})

test("a result's components must be ones that clients can be sent", async () => {
  const recipe = (item, components) => shapeless([item], { id: 'stick', components })
  writeFiles(join(dir, 'datapacks/p'), {
    'pack.mcmeta': { pack: {} },
    'data/p/recipe/a.json': recipe('dirt', { rarity: 'mythic' }),
    'data/p/recipe/b.json': recipe('sand', { 'minecraft:rarity': 'epic' }),
  })
  const packs = await Packs.open({ dir, log })
  expect(lines.slice(1)).toEqual([
    expect.stringMatching(/^p: data\/p\/recipe\/a.json: result.components.rarity: expected one of common/),
  ])
  expect([made(packs), craft(packs.data, 'sand').result.components]).toEqual([undefined, { rarity: 'epic' }])
})

test('a broken list stops the start, and is left as it is', async () => {
  writeFiles(dir, { 'datapacks.json': '{"version": 2}' })
  await expect(Packs.open({ dir, log })).rejects.toThrow(/datapacks.json: version: /)
  expect(readFileSync(join(dir, 'datapacks.json'), 'utf8')).toBe('{"version": 2}')
})

describe("the game's jar", () => {
  const client = (id, protocol_version) =>
    zipBytes({
      'version.json': { id, protocol_version },
      'net/minecraft/Main.class': 'code',
      'data/minecraft/recipe/a.json': shapeless(['#logs'], 'egg'),
      'data/minecraft/tags/item/logs.json': { values: ['dirt'] },
      ...Object.fromEntries(
        ['wool', 'coals', 'planks'].map((tag) => [`data/minecraft/tags/item/${tag}.json`, { values: ['egg'] }]),
      ),
      'data/minecraft/worldgen/biome/plains.json': {},
      'data/minecraft/datapacks/trial/data/minecraft/recipe/b.json': shapeless(['sand'], 'egg'),
    })
  const server = zipBytes({
    'META-INF/versions.list': 'abc123\t26.1\t26.1/server-26.1.jar\n',
    'META-INF/versions/26.1/server-26.1.jar': client('26.1', 775),
  })
  const open = (jar) =>
    Packs.open({ dir: writeFiles(dir, { 'game.jar': jar }), vanillaJar: join(dir, 'game.jar'), log })

  test.each([
    ['client', client('26.1.2', 775)],
    ['server', server],
  ])('of a %s replaces the built-in data, and is read once', async (_, jar) => {
    const packs = await open(jar)
    rmSync(join(dir, 'game.jar'))
    expect(await packs.reload()).toEqual({ ok: true, problems: [] })
    expect(['dirt', 'oak_log', 'sand'].map((item) => made(packs, item))).toEqual(['egg', undefined, undefined])
  })

  test.each([
    [/game.jar: it is of Minecraft 1.21.4, not 26.1/, client('1.21.4', 769)],
    [/no version.json/, zipBytes({ 'plugin.yml': '' })],
    [/not a zip/, 'text'],
  ])('is refused: %s', async (cause, jar) => {
    await expect(open(jar)).rejects.toThrow(cause)
  })
})
