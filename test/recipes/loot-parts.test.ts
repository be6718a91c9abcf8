import { describe, expect, test } from 'vitest'
import { blockState } from '../../data/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { loadGameData } from '../../recipes/index.ts'
import { Random, stackOf } from '../../world/index.ts'
import { memoryPack } from './packs.ts'

const NEVER = { conditions: [{ condition: 'random_chance', chance: 0 }] }
const item = (name, more?) => ({ type: 'item', name, ...more })
const tableOf = (entries, rolls = 1) => ({ pools: [{ rolls, entries }] })
const naming = (value, more?) => ({ type: 'loot_table', value, ...more })

function load(table, others = {}) {
  const files = Object.entries({ 'blocks/dirt': table, ...others })
  const pack = memoryPack('p', {
    ...Object.fromEntries(files.map(([id, json]) => [`data/minecraft/loot_table/${id}.json`, json])),
    'data/my/tags/item/gems.json': { values: ['diamond', 'emerald'] },
    'data/my/recipe/iron.json': { type: 'smelting', ingredient: 'raw_iron', result: 'iron_ingot' },
    'data/my/recipe/gold.json': {
      type: 'smelting',
      ingredient: 'raw_gold',
      result: 'gold_ingot',
      'wyspa:locked': true,
    },
  })
  const { data, problems } = loadGameData([pack], { components: canonicalComponents })
  return { problems, drops: data.loot.blockDrops({ state: blockState('dirt'), tool: null, random: new Random(1) }) }
}

function dropsOf(table, others?) {
  const { problems, drops } = load(table, others)
  expect(problems).toEqual([])
  return drops
}

describe('loot functions', () => {
  const after = (name, ...functions) => dropsOf(tableOf([item(name, { functions })]))
  const componentsAfter = (...functions) => after('stick', ...functions)[0].components

  test('furnace_smelt keeps the count, and leaves what has no open recipe', () => {
    const smelt = (name) => after(name, { function: 'set_count', count: 3 }, { function: 'furnace_smelt' })[0]
    expect(['raw_iron', 'raw_gold', 'stick'].map(smelt)).toEqual([
      stackOf('iron_ingot', 3),
      stackOf('raw_gold', 3),
      stackOf('stick', 3),
    ])
  })

  test('set_name writes either name', () => {
    const names = [{ name: 'A' }, { name: 'B', target: 'item_name' }, {}].map((it) => ({ function: 'set_name', ...it }))
    expect(componentsAfter(...names)).toEqual({ custom_name: 'A', item_name: 'B' })
  })

  test.each([
    [{}, 'abx'],
    [{ replace: true }, 'x'],
    [{ mode: 'replace_all' }, 'x'],
    [{ mode: 'insert', offset: 1 }, 'axb'],
    [{ mode: 'insert', offset: 3 }, 'ab'],
    [{ mode: 'replace_section', offset: 1 }, 'ax'],
  ])('set_lore %j', (how, lines) => {
    const lore = (text, more?) => ({ function: 'set_lore', lore: [...text], ...more })
    expect(componentsAfter(lore('ab'), lore('x', how)).lore).toEqual([...lines])
  })

  test('set_components takes older forms, and makes no impossible item', () => {
    const setting = (components) => ({ function: 'set_components', components })
    const old = setting({ 'minecraft:enchantments': { levels: { 'minecraft:fortune': 2 } } })
    expect(componentsAfter(old, setting({ max_damage: 5 }))).toEqual({ enchantments: { fortune: 2 } })
  })

  test('set_custom_data merges objects and SNBT', () => {
    const tags = [{ a: { b: 1 } }, '{a:{c:"x"}}'].map((tag) => ({ function: 'set_custom_data', tag }))
    expect(componentsAfter(...tags)).toEqual({ custom_data: { a: { b: 1, c: 'x' } } })
  })

  test('a component that clients would refuse is a problem', () => {
    const functions = [{ function: 'set_components', components: { rarty: 'epic' } }]
    expect(load(tableOf([item('stick', { functions })])).problems).toMatchObject([
      {
        severity: 'error',
        field: 'pools[0].entries[0].functions[0].components.rarty',
        cause: 'unknown component "rarty"; did you mean "rarity"?',
      },
    ])
  })
})

describe('loot entries', () => {
  const children = [item('apple'), item('bone', NEVER), item('coal')]
  const sequence = { type: 'sequence', children }

  test.each([
    [{ type: 'group', children }, ['apple', 'coal']],
    [{ type: 'group', children, ...NEVER }, []],
    [sequence, ['apple']],
    [{ type: 'alternatives', children: [sequence, item('egg'), item('flint')] }, ['apple', 'egg']],
    [{ type: 'empty' }, []],
  ])('%# offers its children as the game does', (entry, items) => {
    expect(new Set(dropsOf(tableOf([entry], 50)).map(({ item }) => item))).toEqual(new Set(items))
  })

  test('a tag drops all its items, or with expand one a roll', () => {
    const gems = (expand, rolls) => dropsOf(tableOf([{ type: 'tag', name: 'my:gems', expand }], rolls))
    expect(gems(false, 1)).toEqual([stackOf('diamond'), stackOf('emerald')])
    const picked = gems(true, 20).map(({ item }) => item)
    expect([picked.length, new Set(picked).size]).toEqual([20, 2])
  })

  test('another table is named by value or name, or written out', () => {
    const [a, b] = [tableOf([naming('minecraft:extra/b')]), tableOf([item('apple')])]
    const functions = [{ function: 'set_count', count: 2 }]
    for (const entry of [naming('extra/a'), { type: 'loot_table', name: 'extra/a' }, naming(a)]) {
      expect(dropsOf(tableOf([{ ...entry, functions }]), { 'extra/a': a, 'extra/b': b })).toEqual([stackOf('apple', 2)])
    }
  })

  test('an unknown table is a warning', () => {
    expect(load(tableOf([naming('extra/a')]))).toMatchObject({
      drops: [],
      problems: [{ severity: 'warning', cause: 'unknown loot_table "extra/a", so it drops nothing' }],
    })
  })

  test('tables stop at a ring, at 8 deep, and at 256 rolls in all', () => {
    const link = (id) => ({ pools: [item('apple'), naming(id)].map((entry) => ({ rolls: 1, entries: [entry] })) })
    expect(dropsOf(link('blocks/dirt'))).toHaveLength(1)
    const chain = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`t${i}`, link(`t${(i + 1) % 20}`)]))
    expect(dropsOf(link('t0'), chain)).toHaveLength(8)
    expect(dropsOf(tableOf([naming(tableOf([item('apple')], 3))], 4096))).toHaveLength(192)
  })
})
