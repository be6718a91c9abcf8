import { describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { describeProblem, loadGameData } from '../../recipes/index.ts'
import { Random } from '../../world/index.ts'
import { craft, loadCleanly, memoryPack, shaped, shapeless } from './packs.ts'

const RECIPE = 'data/test/recipe/a.json'
const LOOT = 'data/minecraft/loot_table/blocks/dirt.json'
const tag = (name) => `data/minecraft/tags/item/${name}.json`
const lootOf = (entry) => ({ pools: [{ rolls: 1, entries: [{ type: 'item', name: 'apple', ...entry }] }] })
const members = (data, name) => [...data.tags.members('item', name)]

describe('tags', () => {
  test('are flattened, added to and replaced', () => {
    const data = loadCleanly(
      memoryPack('base', {
        [tag('soil')]: { values: ['minecraft:dirt', '#minecraft:fine/grains'] },
        [tag('fine/grains')]: { values: ['sand'] },
        [tag('fruit')]: { values: ['apple'] },
      }),
      memoryPack('more', {
        [tag('fine/grains')]: { values: ['gravel', 'sand', { id: 'mod:dust', required: false }] },
        [tag('fruit')]: { replace: true, values: [{ id: 'melon' }] },
        'data/gems/tags/worldgen/biome/__proto__.json': { values: ['plains'] },
      }),
    )
    expect(members(data, 'soil')).toEqual(['dirt', 'sand', 'gravel'])
    expect(members(data, 'fruit')).toEqual(['melon'])
    expect(members(data, 'constructor')).toEqual([])
    expect(data.tags.has('worldgen/biome', 'gems:__proto__', 'plains')).toBe(true)
    expect(data.tags.has('block', 'soil', 'dirt')).toBe(false)
  })

  test('lose only their unknown members', () => {
    const { data, problems } = loadGameData([memoryPack('p', { [tag('soil')]: { values: ['drit', 'sand', '#x'] } })])
    expect(members(data, 'soil')).toEqual(['sand'])
    expect(problems).toMatchObject([
      { severity: 'warning', field: 'values[0]', cause: 'unknown item "drit"; did you mean "dirt"?' },
      { severity: 'warning', field: 'values[2]', cause: 'unknown item tag "#x"' },
    ])
  })

  test('in a cycle lose the file that closed it', () => {
    const { data, problems } = loadGameData([
      memoryPack('base', { [tag('a')]: { values: ['dirt', '#b'] }, [tag('b')]: { values: ['sand'] } }),
      memoryPack('loop', { [tag('b')]: { replace: true, values: ['clay', '#a'] }, [tag('c')]: { values: ['#c'] } }),
    ])
    expect(problems.map(describeProblem)).toEqual([
      `loop: ${tag('b')}: values[1]: tags include each other: #a > #b > #a`,
      `loop: ${tag('c')}: values[0]: tags include each other: #c > #c`,
    ])
    expect(members(data, 'a')).toEqual(['dirt', 'sand'])
  })

  test('in a very long chain are refused without overflowing the stack', () => {
    const chain = Array.from({ length: 5000 }, (_, i) => [tag(`t${i}`), { values: [`#t${(i + 1) % 5000}`] }])
    const { problems } = loadGameData([memoryPack('p', new Map(chain))])
    expect(problems[0].cause).toBe('tags are nested more than 64 deep')
  })
})

describe('a bad file names its field and cause, and costs only itself', () => {
  const x = { x: 'dirt' }
  test.each([
    [RECIPE, '{"type": ', '', /^not valid JSON/],
    [RECIPE, '', '', /^not valid JSON/],
    [RECIPE, '['.repeat(5000) + ']'.repeat(5000), '', /nested more than 64/],
    [RECIPE, null, '', /expected an object/],
    [RECIPE, {}, 'type', /^missing$/],
    [RECIPE, { type: 'constructor' }, 'type', /"minecraft:constructor" is not one of crafting_shaped/],
    [RECIPE, shapeless(['dirt']), 'result', /^missing$/],
    [RECIPE, shapeless(['dirt'], 'aple'), 'result', /unknown item "aple"/],
    [RECIPE, shapeless(['dirt'], { id: 'aple' }), 'result.id', /unknown item "aple"/],
    [RECIPE, shapeless(['dirt'], { count: 1 }), 'result.id', /^missing$/],
    [RECIPE, shapeless(['dirt'], { id: 'apple', count: 0 }), 'result.count', />=1/],
    [RECIPE, shapeless(['dirt'], { id: 'saddle', count: 2 }), 'result.count', /stacks only to 1/],
    [RECIPE, shapeless([], 'apple'), 'ingredients', /1 to 9/],
    [RECIPE, shapeless(Array(10).fill('dirt'), 'apple'), 'ingredients', /1 to 9/],
    [RECIPE, shapeless(['dirt', '#soil'], 'apple'), 'ingredients[1]', /unknown item tag "#soil"/],
    [RECIPE, shapeless([['dirt', 'snad']], 'apple'), 'ingredients[0][1]', /unknown item "snad"/],
    [RECIPE, shapeless([[]], 'apple'), 'ingredients[0]', /at least one/],
    [RECIPE, shapeless(['air'], 'apple'), 'ingredients[0]', /air cannot/],
    [RECIPE, shapeless([7], 'apple'), 'ingredients[0]', /expected an item, a #tag or a list/],
    [RECIPE, shaped([], x, 'apple'), 'pattern', /1 to 3 rows/],
    [RECIPE, shaped(['xxxx'], x, 'apple'), 'pattern[0]', /1 to 3 symbols/],
    [RECIPE, shaped(['xx', 'x'], x, 'apple'), 'pattern', /equally long/],
    [RECIPE, shaped(['xy'], x, 'apple'), 'pattern', /"y" is not in the key/],
    [RECIPE, shaped(['x'], { ...x, y: 'sand' }, 'apple'), 'key.y', /not a symbol/],
    [RECIPE, shaped(['x'], { x: 'drit' }, 'apple'), 'key.x', /unknown item "drit"/],
    [RECIPE, shaped([' '], {}, 'apple'), 'pattern', /only empty/],
    ['data/test/recipe/my recipe.json', shapeless(['dirt'], 'apple'), '', /names may hold only/],
    ['pack.mcmeta', {}, 'pack', /^missing$/],
    [tag('a'), { value: [] }, 'values', /^missing$/],
    [LOOT, lootOf({ name: 'aple' }), 'pools[0].entries[0].name', /unknown item/],
    [LOOT, lootOf({ functions: [{ function: 'fly' }] }), 'pools[0].entries[0].functions[0].function', /not one of/],
    [
      LOOT,
      lootOf({ functions: [{ function: 'set_count', count: 1e9 }] }),
      'pools[0].entries[0].functions[0].count',
      /4096/,
    ],
    [
      LOOT,
      lootOf({ conditions: [{ condition: 'match_tool', predicate: { count: 2 } }] }),
      'pools[0].entries[0].conditions[0].predicate',
      /count/,
    ],
    [
      LOOT,
      lootOf({ conditions: [{ condition: 'block_state_property', block: 'dirt', properties: { age: '1' } }] }),
      'pools[0].entries[0].conditions[0].properties.age',
      /dirt has no such property/,
    ],
  ])('%# %s', (file, json, field, cause) => {
    const good = { 'data/test/recipe/good.json': shapeless(['sand'], 'glass') }
    const { data, problems } = loadGameData([memoryPack('mine', { ...good, [file]: json })])
    expect(problems).toEqual([{ severity: 'error', pack: 'mine', file, field, cause: expect.stringMatching(cause) }])
    expect([...data.recipes.all.keys()]).toEqual(['test:good'])
  })
})

describe('a later pack', () => {
  const base = memoryPack('base', { [RECIPE]: shapeless(['dirt'], 'apple'), [LOOT]: lootOf({}) })
  const dirtDrop = (data) => data.loot.blockDrops({ state: blockState('dirt'), tool: null, random: new Random(1) })[0]

  test('replaces what has the same id', () => {
    const data = loadCleanly(
      base,
      memoryPack('p', { [RECIPE]: shapeless(['sand'], 'glass'), [LOOT]: lootOf({ name: 'egg' }) }),
    )
    expect(craft(data, 'dirt')).toBeUndefined()
    expect(craft(data, 'sand').result.item).toBe('glass')
    expect(dirtDrop(data).item).toBe('egg')
  })

  test('wins a grid that two recipes fit', () => {
    const data = loadCleanly(base, memoryPack('p', { 'data/z/recipe/z.json': shaped(['x'], { x: 'dirt' }, 'egg') }))
    expect(craft(data, 'dirt').recipe.id).toBe('z:z')
  })

  test('leaves in force what it fails to replace', () => {
    const { data, problems } = loadGameData([base, memoryPack('p', { [RECIPE]: '{', [LOOT]: '{' })])
    expect(problems.map(({ severity }) => severity)).toEqual(['error', 'warning', 'error'])
    expect(craft(data, 'dirt').result.item).toBe('apple')
    expect(dirtDrop(data).item).toBe('apple')
  })
})

test('what is not supported is named once', () => {
  const files = [
    'function/a.mcfunction',
    'function/b.mcfunction',
    'tags/function/load.json',
    'functions/c.mcfunction',
    'worldgen/biome/a.json',
  ]
  const { problems } = loadGameData([memoryPack('p', new Map(files.map((path) => [`data/test/${path}`, ''])))])
  expect(problems.map(describeProblem)).toEqual([
    'p: not supported, and ignored: function, tags/function, worldgen/biome',
  ])
})
