import { describe, expect, test } from 'vitest'
import { describeProblem, loadGameData } from '../../recipes/index.ts'
import { craft, loadCleanly, memoryPack, shapeless } from './packs.ts'

const RECIPE = 'data/minecraft/recipe/a.json'
const TAG = 'data/minecraft/tags/item/soil.json'

describe('overlays', () => {
  const packWith = (...entries) =>
    memoryPack('p', {
      'pack.mcmeta': { pack: {}, overlays: { entries } },
      [RECIPE]: shapeless(['dirt'], 'apple'),
      [TAG]: { values: ['dirt'] },
      'V1.x/data/minecraft/recipes/a.json': shapeless(['dirt'], 'egg'),
      [`V1.x/${TAG}`]: { values: ['sand'] },
      [`two/${RECIPE}`]: shapeless(['dirt'], 'bone'),
    })

  test.each([
    [{ formats: 101 }, true],
    [{ formats: [71, 81] }, false],
    [{ formats: [48, 2147483647] }, true],
    [{ formats: { min_inclusive: 48, max_inclusive: 101 } }, true],
    [{ min_format: 101, max_format: 101 }, true],
    [{ min_format: [101, 2], max_format: 110 }, false],
    [{ min_format: [71, 81], max_format: [101] }, true],
    [{ min_format: 90, max_format: [101, 0] }, false],
    [{ min_format: 101.1, max_format: 107.1 }, true],
    [{ formats: [71, 81], min_format: 71, max_format: 110 }, true],
  ])('%j', (range, active) => {
    const data = loadCleanly(packWith({ directory: 'V1.x', ...range }))
    expect(craft(data, 'dirt').result.item).toBe(active ? 'egg' : 'apple')
    expect([...data.tags.members('item', 'soil')]).toEqual([active ? 'sand' : 'dirt'])
  })

  test('the last wins, and a bad entry costs only itself', () => {
    const { data, problems } = loadGameData([
      packWith(...['V1.x', '..', 'two'].map((directory) => ({ directory, formats: 101 }))),
    ])
    expect(problems).toMatchObject([{ file: 'pack.mcmeta', field: 'overlays.entries[1].directory' }])
    expect(craft(data, 'dirt').result.item).toBe('bone')
  })
})

test('a pack with both spellings of a folder uses the singular', () => {
  const files = { [RECIPE]: shapeless(['dirt'], 'apple'), 'data/minecraft/recipes/a.json': shapeless(['dirt'], 'egg') }
  expect(craft(loadCleanly(memoryPack('p', files)), 'dirt').result.item).toBe('apple')
})

describe('a filter', () => {
  const LONG = 'a'.repeat(60)
  const ids = ['minecraft/recipe/a', 'minecraft/recipe/iron_chain', `gems/recipe/${LONG}`]
  const base = memoryPack('base', {
    ...Object.fromEntries(ids.map((id) => [`data/${id}.json`, shapeless(['dirt'], 'apple')])),
    [TAG]: { values: ['dirt'] },
  })
  const filtering = (...block) =>
    memoryPack('p', {
      'pack.mcmeta': { pack: {}, filter: { block } },
      'data/p/recipe/a.json': shapeless(['egg'], 'egg'),
    })
  const left = (data) => [...data.recipes.all.keys()].sort()

  test.each([
    [{ namespace: 'minecraft', path: 'recipe/a.json' }, [`gems:${LONG}`, 'iron_chain', 'p:a']],
    [{ path: '^recipes/chain\\.json$' }, ['a', `gems:${LONG}`, 'p:a']],
    [{ namespace: '^(?!gems)', path: 'recipes/.*' }, [`gems:${LONG}`, 'p:a']],
    [{}, ['p:a']],
  ])('%j hides files of earlier packs only', (pattern, expected) => {
    expect(left(loadCleanly(base, filtering(pattern)))).toEqual(expected)
  })

  test('hides tags, except the built-in ones', () => {
    expect(loadCleanly(base, filtering({})).tags.has('item', 'soil', 'dirt')).toBe(false)
    expect(loadCleanly({ ...base, builtin: true }, filtering({})).tags.has('item', 'soil', 'dirt')).toBe(true)
  })

  test('that is broken, or would never finish, is left out', () => {
    const { data, problems } = loadGameData([base, filtering({ path: '(' }, { path: '(a+)+b' }, { path: 'chain' })])
    expect(problems).toMatchObject([
      { field: 'filter.block[0].path', cause: expect.stringMatching(/^not a regular expression/) },
      { field: 'filter.block[1]', cause: expect.stringMatching(/^takes over 500 ms/) },
    ])
    expect(left(data)).toEqual(['a', `gems:${LONG}`, 'p:a'])
  })
})

test('a shadowed recipe is a warning in a file that the author can mend', () => {
  const builtin = { ...memoryPack('vanilla', { [RECIPE]: shapeless(['dirt'], 'apple') }), builtin: true }
  const mine = memoryPack('p', {
    'data/p/recipe/a.json': shapeless([['dirt', 'sand']], 'egg'),
    'data/p/recipe/b.json': shapeless(['sand'], 'bone'),
  })
  expect(loadGameData([builtin, mine], { shadowing: true }).problems.map(describeProblem).sort()).toEqual([
    'p: data/p/recipe/a.json: shadows a, which can no longer be made',
    'p: data/p/recipe/b.json: shadowed by p:a, so it can never be made',
  ])
})
