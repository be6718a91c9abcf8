import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { registryEntries } from '../../data/index.ts'
import { stationsFrame } from '../../protocol/data-frames.ts'
import { prepareGameData } from '../../protocol/index.ts'
import { builtinPack, describeProblem, inMemory, withoutRecipes } from '../../recipes/index.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { loadSendable, Packs } from '../../server/packs/index.ts'
import { fakeGame } from '../protocol/fake-game.ts'
import { memoryPack } from '../recipes/packs.ts'
import { writeFiles } from '../recipes/zips.ts'

const ITEMS = registryEntries('item').filter((item) => item !== 'air')
const UNCOMPRESSED = { compressionThreshold: -1, unsentBytes: 4 << 20 }
const base = () => withoutRecipes(inMemory(builtinPack()))
const many = (count, folder, json) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`data/my/${folder}${i}.json`, json]))
const cuts = (count, ingredient, name = 'cut') =>
  many(count, `recipe/${name}`, { type: 'stonecutting', ingredient, result: { id: 'stick' } })
const tagged = (count) =>
  memoryPack('cuts', { 'data/my/tags/item/all.json': { values: ITEMS }, ...cuts(count, '#my:all') })
const wholeBook = ({ recipes }) => recipes.book.map((listing) => ({ listing, notify: false, highlight: false }))

test('recipes on one large tag reach a player who joins as that tag', async () => {
  const { data, problems } = await loadSendable([base(), tagged(300)])
  expect(problems).toEqual([])
  expect(stationsFrame(data, 256)).toBe(stationsFrame(data, 256))
  expect(stationsFrame(data, -1).length).toBeLessThan(300 * 20)
  const { c, client } = await (await fakeGame({ host: { tags: () => data.tags.all } })).join()
  client.showGameData(data)
  await c.sync()
  expect(c.stonecutter).toHaveLength(300)
  expect(c.stonecutter[0].input).toEqual(ITEMS)
  expect(c.received('ping')).toEqual([])
  await c.close()
})

test('after reloads, recipes wait until the client has applied a new tag', async () => {
  const [first, second] = [await loadSendable([base(), tagged(1)]), await loadSendable([base(), tagged(2)])]
  const { c, client } = await (await fakeGame()).join()
  const pongs = []
  const send = c.send.bind(c)
  c.send = (name, fields) => (name === 'pong' ? pongs.push(fields) : send(name, fields))
  for (const { data } of [first, second]) {
    client.showGameData(data)
    client.showRecipes(wholeBook(data), true)
  }
  client.hideRecipes([second.data.recipes.book[0]])
  await c.sync()
  send('pong', pongs[0])
  await c.sync()
  expect([c.tags.get('item').has('my:all'), c.stonecutter.length, c.book.size]).toEqual([true, 0, 0])
  send('pong', pongs[1])
  await c.sync()
  expect([c.stonecutter.length, [...c.book.keys()]]).toEqual([2, [1]])
  expect(c.book.get(1).requirements).toEqual([ITEMS])
  await c.close()
})

test('only the packs that tip the total over are left out', async () => {
  const packs = Object.entries({ a: 12, b: 12, c: 1, d: 12 }).map(([name, count]) =>
    memoryPack(name, cuts(count, ITEMS, name)),
  )
  const loaded = await loadSendable([base(), ...packs], { limits: { ...UNCOMPRESSED, unsentBytes: 320_000 } })
  expect(loaded.packs.slice(1).map(({ recipes }) => recipes)).toEqual([12, 0, 1, 0])
  expect(loaded.data.recipes.all.size).toBe(13)
  expect(loaded.problems.map(describeProblem)).toEqual([
    expect.stringMatching(/^b: too large .* network.unsent-bytes leaves room for 240000$/),
    expect.stringMatching(/^d: too large/),
  ])
})

test('tags, stations and a book that are too large are each named', () => {
  const data = builtinGameData()
  const excess = (changed) => {
    const steps = prepareGameData({ ...data, ...changed }, UNCOMPRESSED)
    for (;;) {
      const { done, value } = steps.next()
      if (done) return value
    }
  }
  const { inputs, stonecutting, book } = data.recipes
  const cut = { ingredient: { items: ITEMS }, result: { item: 'stick', count: 1 } }
  const listing = { ...book[0], requirements: [cut.ingredient] }
  const items = new Map(Array.from({ length: 800 }, (_, i) => [`t${i}`, ITEMS]))
  expect(excess({})).toBeUndefined()
  expect(excess({ tags: { all: new Map([['item', items]]) } })).toMatch(/^the tags do not fit/)
  expect(excess({ recipes: { inputs, book, stonecutting: Array(800).fill(cut) } })).toMatch(/^the stonecutting/)
  expect(excess({ recipes: { inputs, stonecutting, book: Array(3000).fill(listing) } })).toMatch(/^the recipe book/)
})

test('a server starts without a pack that is too large, and keeps a working one that grows so', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-large-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const write = (name, count) => {
    const files = Object.entries({ 'pack.mcmeta': { pack: {} }, ...cuts(count, ITEMS, name) })
    writeFiles(
      join(dir, 'datapacks', name),
      Object.fromEntries(files.map(([path, json]) => [path, JSON.stringify(json)])),
    )
  }
  const errors = []
  const log = { info() {}, warn() {}, error: (line) => errors.push(line) }
  write('big', 60)
  write('small', 1)
  const packs = await Packs.open({ dir, log, limits: { ...UNCOMPRESSED, unsentBytes: 600_000 } })
  const { data } = packs
  expect(errors).toEqual([expect.stringMatching(/^big: too large/)])
  expect(['my:big0', 'my:small0'].map((id) => data.recipes.all.has(id))).toEqual([false, true])
  rmSync(join(dir, 'datapacks/big'), { recursive: true })
  write('small', 60)
  expect(await packs.reload()).toMatchObject({ ok: false, problems: [{ pack: 'small' }] })
  expect(packs.data).toBe(data)
})
