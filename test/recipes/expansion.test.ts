import { expect, test } from 'vitest'
import { registryEntries } from '../../data/index.ts'
import { loadGameData } from '../../recipes/index.ts'
import { Allowance } from '../../recipes/packs/allowance.ts'
import { craft, memoryPack, shapeless } from './packs.ts'

const items = registryEntries('item').filter((item) => item !== 'air')
const ALL = { 'data/my/tags/item/all.json': { values: items } }
const TOO_MANY = 'tags expand to more than 500000 members in the pack'
const many = (count, folder, json) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`data/my/${folder}/n${i}.json`, json]))
const causesOf = ({ problems }) => new Set(problems.map(({ severity, cause }) => `${severity} ${cause}`))

test('tags past the limit are left out, and other packs still load', () => {
  const wide = memoryPack('wide', { ...ALL, ...many(2000, 'tags/item', { values: ['#my:all'] }) })
  const good = memoryPack('good', {
    'data/good/tags/item/soil.json': { values: ['dirt'] },
    'data/good/recipe/a.json': shapeless([['#good:soil', 'sand']], 'apple'),
  })
  const { data, packs } = loadGameData([wide, good])
  const members = [...data.tags.all.get('item').values()].reduce((sum, { size }) => sum + size, 0)
  expect(members).toBeLessThanOrEqual(500_001)
  expect(causesOf(packs[0])).toEqual(new Set([`error ${TOO_MANY}`]))
  expect(packs[1].problems).toEqual([])
  expect(craft(data, 'dirt').result.item).toBe('apple')
})

test('a tag keeps what earlier packs gave it when a file is too wide', () => {
  const base = memoryPack('base', { 'data/my/tags/item/z.json': { values: ['dirt'] } })
  const copies = many(300, 'tags/item', { values: ['#my:all'] })
  const values = Array.from({ length: 300 }, (_, i) => `#my:n${i}`)
  const wide = memoryPack('wide', { ...ALL, ...copies, 'data/my/tags/item/z.json': { replace: true, values } })
  const { data, problems } = loadGameData([base, wide])
  expect(problems).toMatchObject([{ file: 'data/my/tags/item/z.json', field: 'values', cause: TOO_MANY }])
  expect([...data.tags.members('item', 'my:z')]).toEqual(['dirt'])
})

const holds = { trigger: 'inventory_changed', conditions: { items: Array(400).fill({ items: '#my:all' }) } }

test.each([
  ['a list', { 'data/my/recipe/a.json': shapeless([Array(400).fill('#my:all')], 'apple') }],
  ['furnace recipes', many(400, 'recipe', { type: 'smelting', ingredient: '#my:all', result: 'apple' })],
  ['an advancement', { 'data/my/advancement/a.json': { criteria: { holds }, rewards: { recipes: ['my:a'] } } }],
])('tags spelt out for %s count too', (_, files) => {
  expect(causesOf(loadGameData([memoryPack('p', { ...ALL, ...files })]))).toEqual(new Set([`error ${TOO_MANY}`]))
})

test('all packs together have a limit', () => {
  const load = Allowance.forLoad()
  const refusals = [1, 2, 3].map(() => load.forPack().spend(400_000))
  expect(refusals).toEqual([undefined, undefined, 'tags expand to more than 1000000 members in all packs together'])
})
