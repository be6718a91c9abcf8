import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { describeProblem, loadGameData, openPack } from '../../recipes/index.ts'
import { craft, shapeless } from './packs.ts'
import { RawEntry, tinyPack, writeFiles, zipBytes } from './zips.ts'

let root
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), 'wyspa-zip-'))))
afterEach(() => rmSync(root, { recursive: true }))

const GEMS = tinyPack('gems', 'dirt', 'diamond')
const renamed = (rename, files = GEMS) => Object.fromEntries(Object.entries(files).map(([k, v]) => [rename(k), v]))

async function load(files) {
  writeFiles(root, { 'p.zip': Buffer.isBuffer(files) ? files : zipBytes(files) })
  const loaded = loadGameData([await openPack(join(root, 'p.zip'))])
  return { ...loaded, lines: loaded.problems.map(describeProblem), ids: [...loaded.data.recipes.all.keys()] }
}

test.each([
  ['plain', GEMS],
  ['one wrapping folder', renamed((path) => `Gems v2/${path}`)],
  ['two wrapping folders and a readme', { ...renamed((path) => `gems-main/pack/${path}`), 'gems-main/README.md': '' }],
  ['a wrapping folder named data', renamed((path) => `data/${path}`)],
  ['litter', { ...renamed((p) => `g/${p}`), ...renamed((p) => `__MACOSX/g/${p}`), 'g/data/gems/recipe/Thumbs.db': '' }],
  ['backslashes', { ...renamed((path) => `gems\\${path.replaceAll('/', '\\')}`), 'gems\\data\\': '' }],
  ['a leading dot', renamed((path) => `./${path}`)],
  ['capitals', renamed((path) => path.toUpperCase())],
])('a zip loads: %s', async (_, files) => {
  expect(await load(files)).toMatchObject({ lines: [], ids: ['gems:a'] })
})

test('a folder may be wrapped too', async () => {
  writeFiles(join(root, 'outer/inner'), GEMS)
  const { packs } = loadGameData([await openPack(join(root, 'outer'))])
  expect(packs).toMatchObject([{ name: 'outer', description: 'About gems', recipes: 1, problems: [] }])
})

const utf16 = (text) => Buffer.from(text, 'utf16le')

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['two marks', (text) => Buffer.from(`\uFEFF\uFEFF${text}`)],
  ['UTF-16', (text) => utf16(`\uFEFF${text}`)],
  ['UTF-16 without a mark', utf16],
  ['big-endian UTF-16', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['ANSI', (text) => Buffer.from(text, 'latin1')],
  ['CRLF and Ctrl+Z', (text) => `${text.replaceAll('\n', '\r\n')}\r\n\x1a`],
  ['comments', (text) => `// mine\n${text.replace('{', '{ /* "x": 1, */')} // end`],
  ['trailing commas', (text) => text.replace(/(?<=["\]}])(?=\n *[\]}])/g, ',')],
])('recipes, tags and pack.mcmeta read the same as %s', async (how, save) => {
  const components = { custom_name: { text: 'Café // ok' } }
  const files = Object.entries({
    'pack.mcmeta': { pack: { description: ['§6Café', { text: ' pack' }] } },
    'data/gems/tags/item/soil.json': { values: ['dirt'] },
    'data/gems/recipe/a.json': shapeless(['#gems:soil'], { id: 'diamond', components }),
  })
  const { data, packs } = await load(new Map(files.map(([path, json]) => [path, save(JSON.stringify(json, null, 2))])))
  const problems = Array(how === 'ANSI' ? 2 : 0).fill({
    severity: 'warning',
    cause: expect.stringMatching(/^not UTF-8/),
  })
  expect(packs).toMatchObject([{ description: 'Café pack', problems }])
  expect(craft(data, 'dirt').result).toStrictEqual({ item: 'diamond', count: 1, components })
})

describe('a zip is refused whole', () => {
  const shared = new RawEntry('x'.repeat(2000), { method: 0, data: Buffer.alloc(2000) })
  test.each([
    ['that is none', Buffer.from('<html>Not found</html>'), /not a zip, or cut short/],
    ['that is cut short', zipBytes(GEMS).subarray(0, 200), /not a zip, or cut short/],
    ['with a path that climbs', { ...GEMS, 'data/../../evil.json': '{}' }, /leaves the pack/],
    ['with one that climbs by backslashes', { ...GEMS, '..\\evil.json': '{}' }, /leaves the pack/],
    ['with a drive', { ...GEMS, 'C:/evil.json': '{}' }, /leaves the pack/],
    ['that is too deep', { ...GEMS, [`${'a/'.repeat(17)}b`]: '' }, /more than 16 folders deep/],
    ['that is too large', { ...GEMS, big: new RawEntry('', { size: 2 ** 30 }) }, /over 512 MiB/],
    ['that is too dense', { ...GEMS, big: new RawEntry('', { size: 2 ** 24 }) }, /over 100 times its size/],
    ['whose files overlap', { ...GEMS, a: shared, b: shared, c: shared }, /overlap/],
    ['of two packs', { ...renamed((p) => `a/${p}`), ...renamed((p) => `b/${p}`) }, /other packs \(a\/, b\/\)/],
    ['of zips', { 'gems.zip': zipBytes(GEMS) }, /other packs \(gems.zip\)/],
  ])('%s', async (_, files, cause) => {
    const { packs, ids, lines } = await load(files)
    expect({ readable: packs[0].readable, ids, lines }).toEqual({
      readable: false,
      ids: [],
      lines: [expect.stringMatching(cause)],
    })
    expect(readdirSync(root)).toEqual(['p.zip'])
  })
})

test.each([
  ['understates its size', new RawEntry(' '.repeat(2 ** 21), { size: 10 }), /larger than the zip says/],
  ['is too large', ' '.repeat(2 ** 20 + 1), /larger than 1048576 bytes/],
  ['is damaged', new RawEntry('{}', { crc: 1 }), /checksum/],
  ['is encrypted', new RawEntry('{}', { flags: 1 }), /password/],
  ['is a link', new RawEntry('../a.json', { mode: 0o120777 }), /a link/],
  ['is packed with LZMA', new RawEntry('{}', { method: 14 }), /method 14/],
  ['lacks a comma', '{\r\n  "a": 1\r\n  "b": 2\r\n}', /comma expected at line 3, column 3/],
  ['has curly quotes', '{“a”: 1}', /line 1, column 2; use straight double quotes/],
  ['never closes its lists', '['.repeat(500_000), /nested more than 64 deep/],
])('a file that %s costs only itself', async (_, content, cause) => {
  const file = 'data/gems/recipe/b.json'
  const { problems, ids } = await load(renamed((path) => `wrapped/${path}`, { ...GEMS, [file]: content }))
  expect(problems).toMatchObject([{ severity: 'error', file, cause: expect.stringMatching(cause) }])
  expect(ids).toEqual(['gems:a'])
})
