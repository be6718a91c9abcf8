import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { canonicalComponents } from '../../protocol/index.ts'
import { loadGameData, openPack } from '../../recipes/index.ts'
import { stackOf } from '../../world/index.ts'
import { loadCleanly, memoryPack, shapeless } from './packs.ts'

const RECIPE = 'data/my/recipe/a.json'
const TNT = 'data/minecraft/recipe/tnt.json'
const base = memoryPack('base', {
  [TNT]: shapeless(['gunpowder'], 'tnt'),
  'data/my/tags/item/empty.json': { values: [] },
  'data/my/tags/item/gems.json': { values: ['diamond'] },
})
const load = (...packs) =>
  loadGameData([base, ...packs.map((files) => memoryPack('p', files))], { components: canonicalComponents })
const smelting = (more) => ({ type: 'smelting', ingredient: 'dirt', result: 'stick', ...more })
const making = (components, id = 'stick') => shapeless(['dirt'], { id, components })

describe('a recipe', () => {
  test.each([
    [smelting({ 'wyspa:lock': true }), '["wyspa:lock"]', /did you mean "wyspa:locked"/],
    [smelting({ cooking_time: 20 }), 'cooking_time', /did you mean "cookingtime"/],
    [smelting({ experiance: 3 }), 'experiance', /did you mean "experience"/],
    [smelting({ result: { id: 'stick', Count: 4 } }), 'result.Count', /did you mean "count"/],
    [smelting({ count: 3 }), 'count', /ignored here/],
    [shapeless([{ item: 'string', count: 4 }], 'cobweb'), 'ingredients[0].count', /takes one item/],
    [shapeless([{ item: 'paper', nbt: '{a:1}' }], 'cobweb'), 'ingredients[0].nbt', /any such item/],
    [shapeless(['#my:empty'], 'stick'), 'ingredients[0]', /"#my:empty" is empty/],
    [shapeless([['dirt', { tag: 'my:empty' }]], 'stick'), 'ingredients[0][1].tag', /is empty/],
  ])('loads with a warning: %j', (json, field, cause) => {
    const { data, problems } = load({ [RECIPE]: json })
    expect(problems).toMatchObject([{ severity: 'warning', field, cause: expect.stringMatching(cause) }])
    expect(data.recipes.all.has('my:a')).toBe(true)
  })

  const ticket = { id: 'paper', components: { custom_name: 'Ticket' } }
  test.each([
    [shapeless([ticket], 'diamond'), 'ingredients[0].components', /cannot test components/],
    [shapeless([['dirt', ticket]], 'diamond'), 'ingredients[0][1].components', /cannot test components/],
    [shapeless([[{ 'wyspa:item': 'a' }, 'dirt']], 'stick'), 'ingredients[0][0]', /custom item cannot be one of a list/],
    [{ type: 'crafting_shapless' }, 'type', /did you mean "crafting_shapeless"/],
    [making({ enchantmnts: {} }), 'result.components.enchantmnts', /did you mean "enchantments"/],
    [making({ enchantments: { sharpnes: 1 } }), 'result.components.enchantments', /did you mean "sharpness"/],
    [making({ max_stack_size: 16 }, 'iron_sword'), 'result.components', /both stack and wear/],
    [making({ max_damage: 16 }), 'result.components', /both stack and wear/],
  ])('is refused: %j', (json, field, cause) => {
    const { data, problems } = load({ [RECIPE]: json })
    expect(problems).toMatchObject([{ severity: 'error', field, cause: expect.stringMatching(cause) }])
    expect(data.recipes.all.has('my:a')).toBe(false)
  })

  test.each([
    [smelting({ cookingtime: 37.5 }), { cookingTime: 37 }],
    [smelting({ group: null, result: { id: 'stick', count: null } }), { group: '', result: stackOf('stick') }],
    [smelting({ _comment: 'mine', 'fabric:load_conditions': [] }), { cookingTime: 200 }],
    [smelting({ ingredient: [{ 'wyspa:item': 'a' }] }), { ingredient: { custom: 'a' } }],
    [making({ max_stack_size: 16, '!max_damage': {} }, 'iron_sword'), { result: { item: 'iron_sword' } }],
  ])('loads without a word: %j', (json, expected) => {
    const { data, problems } = load({ [RECIPE]: json })
    expect(problems).toEqual([])
    expect(data.recipes.all.get('my:a')).toMatchObject(expected)
  })
})

describe("a file meant for an earlier pack's recipe", () => {
  test('is told when there is none to switch off', () => {
    expect(load({ 'data/minecraft/recipe/tntt.json': { result: 'air' } }).problems).toMatchObject([
      { severity: 'warning', cause: 'unknown recipe "tntt", so nothing is switched off; did you mean "tnt"?' },
    ])
    expect(load({ [TNT]: { result: 'air' } }, { [TNT]: { result: 'air' } }).problems).toEqual([])
  })

  test('is told, if broken, that the old one stays', () => {
    expect(load({ [TNT]: {} }).problems).toMatchObject([
      { severity: 'error' },
      { severity: 'warning', cause: 'the earlier recipe "tnt" stays; to switch it off, write {"result": "air"}' },
    ])
    expect(load({ [TNT]: {} }, { [TNT]: shapeless(['sand'], 'tnt') }).problems).toHaveLength(1)
  })
})

describe('an advancement', () => {
  const holds = (items) => ({ trigger: 'inventory_changed', conditions: { items: [{ items }] } })
  const granting = (recipe, x) => ({
    'data/my/advancement/a.json': { criteria: { x }, rewards: { recipes: [recipe] } },
  })
  const ITEMS = 'criteria.x.conditions.items[0].items'

  test.each([
    ['tntt', holds('dirt'), 'rewards.recipes[0]', /unknown recipe "tntt"; did you mean "tnt"/],
    ['tnt', holds('gold_blok'), ITEMS, /did you mean "gold_block"/],
    ['tnt', holds('#my:gem'), ITEMS, /did you mean "#my:gems"/],
    ['tnt', { trigger: 'inventory_chaged' }, 'criteria.x.trigger', /did you mean "inventory_changed"/],
    ['tnt', { trigger: 'tick', conditions: { weather: 1 } }, 'criteria.x.conditions', /never met/],
    ['tnt', { trigger: 'enter_block', conditions: { block: 'watr' } }, 'criteria.x.conditions.block', /"water"/],
  ])('is warned: %s by %j', (recipe, criterion, field, cause) => {
    const { problems } = load(granting(recipe, criterion))
    expect(problems).toMatchObject([{ severity: 'warning', field, cause: expect.stringMatching(cause) }])
  })

  test('is not blamed for a recipe that a later pack switches off', () => {
    expect(load(granting('tnt', holds('dirt')), { [TNT]: { result: 'air' } }).problems).toEqual([])
  })

  test.each([
    [true, ['my:a']],
    [false, []],
  ])('grants a special recipe only if it is locked (%s)', (locked, granted) => {
    const repair = { type: 'crafting_special_repairitem', 'wyspa:locked': locked }
    const { unlocks } = loadCleanly(memoryPack('p', { [RECIPE]: repair, ...granting('my:a', holds('dirt')) }))
    expect(unlocks.byItems([stackOf('dirt')])).toEqual(granted)
  })
})

test('a file that is not UTF-8 loads with a warning', async () => {
  const root = mkdtempSync(join(tmpdir(), 'wyspa-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  mkdirSync(join(root, 'data/my/recipe'), { recursive: true })
  writeFileSync(join(root, 'pack.mcmeta'), '{"pack": {"description": "Różdżka"}}')
  writeFileSync(join(root, RECIPE), JSON.stringify(making({ item_name: 'Café' })), 'latin1')
  const { data, problems } = loadGameData([await openPack(root)])
  expect(problems).toMatchObject([{ severity: 'warning', file: RECIPE, cause: expect.stringMatching(/^not UTF-8/) }])
  expect(data.recipes.all.get('my:a').result.components.item_name).toBe('Café')
})
