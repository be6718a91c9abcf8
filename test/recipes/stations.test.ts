import { describe, expect, test } from 'vitest'
import { accepts, customItemId, fuelTicks, loadGameData } from '../../recipes/index.ts'
import { builtinData, loadCleanly, memoryPack, shaped, shapeless } from './packs.ts'

const stack = (item, components?, count = 1) => ({ item, count, ...(components && { components }) })
const packOf = (recipes) =>
  memoryPack(
    'test',
    Object.entries(recipes).reduce((files, [id, json]) => files.set(`data/test/recipe/${id}.json`, json), new Map()),
  )
const recipesOf = (recipes) => loadCleanly(packOf(recipes)).recipes
const smelting = (ingredient, result, more?) => ({ type: 'smelting', ingredient, result, ...more })

describe('cooking', () => {
  test('each station has its own recipes and pace', () => {
    const { recipes } = builtinData()
    const ways = ['smelting', 'blasting', 'smoking', 'campfire_cooking']
    const times = (item) => ways.map((way) => recipes.cook(way, stack(item))?.cookingTime)
    expect(times('beef')).toEqual([200, undefined, 100, 600])
    expect(times('raw_iron')).toEqual([200, 100, undefined, undefined])
    expect(recipes.cook('blasting', stack('raw_iron'))).toMatchObject({ result: stack('iron_ingot'), experience: 0.7 })
    expect(recipes.inputs.get('smoker_input').has('beef')).toBe(true)
    expect(recipes.inputs.get('blast_furnace_input').has('beef')).toBe(false)
  })

  test('a file that gives no time takes 200 ticks to smelt and 100 otherwise', () => {
    const recipes = recipesOf({
      a: smelting('dirt', { id: 'stone', count: 2 }),
      b: smelting('dirt', 'stone', { type: 'campfire_cooking' }),
    })
    expect(recipes.cook('smelting', stack('dirt'))).toMatchObject({
      cookingTime: 200,
      experience: 0,
      result: { count: 2 },
    })
    expect(recipes.cook('campfire_cooking', stack('dirt')).cookingTime).toBe(100)
  })

  test.each(
    Object.entries({
      lava_bucket: 20000,
      coal: 1600,
      oak_log: 300,
      oak_slab: 150,
      red_carpet: 67,
      crimson_planks: 0,
      stone: 0,
    }),
  )('%s burns for %i ticks', (item, ticks) => expect(fuelTicks(builtinData().tags, item)).toBe(ticks))
})

test("the stonecutter's buttons are in the order of the recipes' ids", () => {
  const { recipes } = builtinData()
  expect(recipes.cuts(stack('cut_copper')).map(({ result }) => result)).toEqual([
    stack('chiseled_copper'),
    stack('cut_copper_slab', undefined, 2),
    stack('cut_copper_stairs'),
  ])
  expect(recipes.cuts(stack('stone'))).toEqual(
    recipes.stonecutting.filter(({ ingredient }) => ingredient.items.includes('stone')),
  )
  expect(recipes.cuts(stack('dirt'))).toEqual([])
})

describe('smithing', () => {
  const smith = (...cells) =>
    builtinData().recipes.smith(...cells.map((cell) => (typeof cell === 'string' ? stack(cell) : cell)))?.result

  test('an upgrade keeps the components, and each thing has its own slot', () => {
    const components = { damage: 40, enchantments: { sharpness: 2 } }
    const template = 'netherite_upgrade_smithing_template'
    expect(smith(template, stack('diamond_sword', components), 'netherite_ingot')).toStrictEqual(
      stack('netherite_sword', components),
    )
    expect(smith('netherite_ingot', 'diamond_sword', template)).toBeUndefined()
    expect(smith(null, 'diamond_sword', 'netherite_ingot')).toBeUndefined()
  })

  test('a trim replaces another, but not itself', () => {
    const template = 'wild_armor_trim_smithing_template'
    const trimmed = smith(template, 'iron_boots', 'lapis_lazuli')
    expect(trimmed).toStrictEqual(stack('iron_boots', { trim: { material: 'lapis', pattern: 'wild' } }))
    expect(smith(template, trimmed, 'gold_ingot').components.trim.material).toBe('gold')
    expect(smith(template, trimmed, 'lapis_lazuli')).toBeUndefined()
  })

  test('a slot that a recipe leaves out must be empty', () => {
    const recipes = recipesOf({ a: { type: 'smithing_transform', base: 'stick', addition: 'flint', result: 'arrow' } })
    expect(recipes.smith(null, stack('stick'), stack('flint')).result).toEqual(stack('arrow'))
    expect(recipes.smith(stack('dirt'), stack('stick'), stack('flint'))).toBeUndefined()
    expect([...recipes.inputs.get('smithing_template')]).toEqual([])
  })
})

describe('custom items', () => {
  const custom = (id, item = 'paper') => stack(item, { custom_data: { 'wyspa:item': id } })
  const ticket = { 'wyspa:item': 'ticket', item: 'paper' }

  test('are matched by their own ingredient alone, at every station', () => {
    const recipes = recipesOf({
      craft: shapeless([ticket], 'apple'),
      cook: smelting({ 'wyspa:item': 'ticket' }, 'apple'),
      cut: { type: 'stonecutting', ingredient: ticket, result: 'apple' },
      smith: { type: 'smithing_transform', base: ticket, result: 'apple' },
    })
    const uses = (input) =>
      [
        recipes.craft([input], 1),
        recipes.cook('smelting', input),
        recipes.takes('furnace_input', input),
        accepts(recipes.cuts(input)[0].ingredient, input),
        recipes.smith(null, input, null),
      ].filter(Boolean).length
    expect([custom('ticket'), custom('other'), stack('paper')].map(uses)).toEqual([5, 0, 0])
    expect(recipes.craft([custom('dirt', 'dirt')], 1)).toBeUndefined()
    expect(builtinData().recipes.cook('smelting', custom('sand', 'sand'))).toBeUndefined()
    expect([custom('ticket'), stack('paper')].map(customItemId)).toEqual(['ticket', undefined])
  })

  test('are refused where they cannot work', () => {
    const { problems } = loadGameData([
      packOf({
        a: { type: 'crafting_special_bannerduplicate', banner: ticket, result: 'apple' },
        b: { type: 'stonecutting', ingredient: { 'wyspa:item': 'ticket' }, result: 'apple' },
      }),
    ])
    expect(problems.map(({ field, cause }) => `${field}: ${cause}`)).toEqual([
      'banner: a special recipe cannot use a custom item',
      'ingredient: needs "item" too, because clients list cuts by item',
    ])
  })
})

test('a recipe that is not allowed gives way to the next', () => {
  const recipes = recipesOf({
    a: { ...shapeless(['dirt'], 'diamond'), 'wyspa:locked': true },
    b: shapeless(['dirt'], 'sand'),
  })
  expect(recipes.craft([stack('dirt')], 1).result.item).toBe('diamond')
  expect(recipes.craft([stack('dirt')], 1, { allowed: ({ locked }) => !locked }).result.item).toBe('sand')
})

describe('shadowing', () => {
  const hidden = (a, b) =>
    recipesOf({ a, b })
      .shadowed()
      .map(({ recipe, by }) => `${by.id} hides ${recipe.id}`)
  const either = ['dirt', 'sand']
  const upgrade = (base) => ({ type: 'smithing_transform', base, result: 'apple' })
  const turning = (input, result) => ({ type: 'crafting_transmute', input, material: 'clay', result })

  test('there is none among the built-in recipes', () => {
    expect(builtinData().recipes.shadowed()).toEqual([])
  })

  test.each([
    [
      'a mirror image',
      shaped(['ab'], { a: either, b: 'clay' }, 'apple'),
      shaped(['ba'], { a: 'sand', b: 'clay' }, 'egg'),
    ],
    [
      'a shape by a shapeless recipe',
      shapeless(['clay', either], 'apple'),
      shaped(['a', 'b'], { a: 'sand', b: 'clay' }, 'egg'),
    ],
    [
      'ingredients that overlap',
      shapeless([either, 'dirt', 'clay', 'clay'], 'apple'),
      shapeless(['clay', 'dirt', 'clay', 'sand'], 'egg'),
    ],
    ['one item by a shape', shaped(['a'], { a: either }, 'apple'), shapeless(['sand'], 'egg')],
    ['smelting', smelting(either, 'apple'), smelting('sand', 'egg')],
    ['smithing', upgrade(either), upgrade('sand')],
    ['transmuting', turning(either, 'apple'), turning('sand', 'egg')],
  ])('finds %s', (_, a, b) => expect(hidden(a, b)).toEqual(['test:a hides test:b']))

  test.each([
    ['a wider recipe', shapeless(['dirt'], 'apple'), shapeless([either], 'egg')],
    ['what can be laid another way', shaped(['aa'], { a: 'dirt' }, 'apple'), shapeless(['dirt', 'dirt'], 'egg')],
    ['a locked rival', { ...shapeless(['dirt'], 'apple'), 'wyspa:locked': true }, shapeless(['dirt'], 'egg')],
    ['another station', smelting('sand', 'apple'), smelting('sand', 'egg', { type: 'smoking' })],
    ['a rival that would change nothing', turning(either, 'sand'), turning('sand', 'egg')],
  ])('passes over %s', (_, a, b) => expect(hidden(a, b)).toEqual([]))
})
