import { describe, expect, test } from 'vitest'
import { blockType, stateById } from '../../data/index.ts'
import { isSpecial, loadGameData } from '../../recipes/index.ts'
import { builtinData, loadCleanly, memoryPack, shapeless } from './packs.ts'

const item = (item) => ({ type: 'item', item })
const stack = (item, count = 1) => ({ type: 'item_stack', stack: { item, count } })
const holding = (...items) => items.map((item) => item && { item, count: 1 })

describe('listings', () => {
  const listing = (id) => builtinData().recipes.listingsOf(id)[0]

  test('are numbered in order, for every recipe but the special ones', () => {
    const { book, all } = builtinData().recipes
    expect(book.every(({ index }, place) => index === place)).toBe(true)
    expect([...new Set(book.map(({ recipeId }) => recipeId))]).toEqual(
      [...all.keys()].filter((id) => !isSpecial(all.get(id))),
    )
    expect(listing('repair_item')).toBeUndefined()
  })

  test('a shape shows its gaps, tags and remainders', () => {
    const { display, requirements, category } = listing('wooden_hoe')
    const head = { type: 'tag', tag: 'wooden_tool_materials' }
    const [gap, stick] = [{ type: 'empty' }, item('stick')]
    expect(display).toEqual({
      type: 'shaped',
      width: 2,
      height: 3,
      ingredients: [head, head, gap, stick, gap, stick],
      result: stack('wooden_hoe'),
      station: item('crafting_table'),
    })
    expect([requirements.length, category]).toEqual([4, 'crafting_equipment'])
    expect(listing('cake').display.ingredients[0]).toEqual({
      type: 'with_remainder',
      input: item('milk_bucket'),
      remainder: stack('bucket'),
    })
  })

  test('each station has its own display and category', () => {
    expect(listing('cooked_cod_from_smoking')).toMatchObject({
      category: 'smoker_food',
      display: {
        type: 'furnace',
        ingredient: item('cod'),
        fuel: { type: 'any_fuel' },
        station: item('smoker'),
        duration: 100,
        experience: 0.35,
      },
    })
    expect(listing('glass').category).toBe('furnace_blocks')
    expect(listing('stone_slab_from_stone_stonecutting').display).toMatchObject({
      type: 'stonecutter',
      result: stack('stone_slab', 2),
    })
    expect(listing('eye_armor_trim_smithing_template_smithing_trim').display.result).toMatchObject({
      type: 'smithing_trim',
      pattern: 'eye',
    })
    expect(listing('wolf_armor_dyed').display.result).toMatchObject({ type: 'dyed', target: item('wolf_armor') })
    expect(listing('tipped_arrow').display.ingredients[4]).toEqual({
      type: 'with_any_potion',
      display: item('lingering_potion'),
    })
  })

  test('map cloning is listed for each number of copies', () => {
    const listings = builtinData().recipes.listingsOf('map_cloning')
    expect(listings.map(({ display }) => display.result.stack.count)).toEqual([2, 3, 4, 5, 6, 7, 8, 9])
    expect(listings.map(({ requirements }) => requirements.length)).toEqual([2, 3, 4, 5, 6, 7, 8, 9])
  })

  test('groups and notifications hold', () => {
    expect(listing('oak_planks').group).toBe(listing('birch_planks').group)
    expect(listing('oak_planks').group).not.toBe(listing('oak_door').group)
    expect(listing('crafting_table')).toMatchObject({ group: undefined, notify: false })
  })
})

describe('built-in unlocks', () => {
  test('a log grants its planks, once to a player whose progress is kept', () => {
    const progress = new Set()
    const { unlocks } = builtinData()
    expect(unlocks.byItems(holding('oak_log', null), progress).sort()).toEqual(['charcoal', 'oak_planks', 'oak_wood'])
    expect(unlocks.byItems(holding('oak_log'), progress)).toEqual([])
  })

  test('joining, swimming and ten filled slots', () => {
    const { unlocks } = builtinData()
    const entering = (name) => unlocks.byEntering(stateById(blockType(name).firstStateId))
    expect(unlocks.byJoining()).toEqual(['crafting_table'])
    expect(entering('water')).toContain('oak_boat')
    expect(entering('lava')).toEqual([])
    expect([9, 10].map((count) => unlocks.byItems(holding(...Array(count).fill('bedrock'), null)))).toEqual([
      [],
      ['chest'],
    ])
  })
})

describe("a pack's advancements", () => {
  const has = (items, more?) => ({ trigger: 'inventory_changed', conditions: { items: [{ items, ...more }] } })
  const granting = (recipe, criteria, more?) => ({ criteria, rewards: { recipes: [recipe] }, ...more })
  const packOf = (...advancements) =>
    memoryPack('test', {
      'data/test/recipe/a.json': shapeless(['dirt'], 'apple'),
      'data/test/recipe/b.json': shapeless(['sand'], 'apple'),
      ...Object.fromEntries(advancements.map((json, index) => [`data/test/advancement/${index}.json`, json])),
    })
  const unlocksOf = (...advancements) => loadCleanly(packOf(...advancements)).unlocks

  test('need every criterion by default, which may be met at different times', () => {
    const crafted = { trigger: 'minecraft:recipe_crafted', conditions: { recipe_id: 'test:b' } }
    const unlocks = unlocksOf(granting('test:a', { dirt: has('dirt'), crafted }))
    const progress = new Set()
    expect(unlocks.byItems(holding('dirt'), progress)).toEqual([])
    expect(unlocks.byCrafting('test:b')).toEqual([])
    expect(unlocks.byCrafting('test:b', progress)).toEqual(['test:a'])
    expect([...progress]).toEqual(['test:0'])
  })

  test('test counts and components', () => {
    const unlocks = unlocksOf(
      granting('test:a', { x: has(['dirt'], { count: { min: 3 }, components: { 'minecraft:rarity': 'epic' } }) }),
    )
    const granted = (count, rarity) => unlocks.byItems([{ item: 'dirt', count, components: { rarity } }]).length
    expect([granted(3, 'epic'), granted(2, 'epic'), granted(3, 'rare')]).toEqual([1, 0, 0])
  })

  test('follow on from each other, even in a ring', () => {
    const knows = (recipe) => ({ x: { trigger: 'recipe_unlocked', conditions: { recipe } } })
    const unlocks = unlocksOf(
      granting('test:a', { x: has('dirt') }),
      granting('test:b', knows('test:a')),
      granting('test:a', knows('test:b')),
    )
    expect(unlocks.byItems(holding('dirt'))).toEqual(['test:a', 'test:b'])
    expect(unlocks.byKnowing(['test:a'])).toEqual(['test:b'])
  })

  test('never fire on what we cannot judge, nor grant what is not loaded', () => {
    const pack = packOf(
      granting('test:a', { x: has('dirt', { predicates: { damage: { damage: 1 } } }) }),
      granting('test:a', { x: { trigger: 'tick', conditions: { player: [{ condition: 'weather_check' }] } } }),
      granting('test:a', { x: { trigger: 'slept_in_bed' } }),
      granting('test:gone', { x: has('dirt') }),
    )
    const { data, problems } = loadGameData([pack])
    expect(problems.map(({ severity }) => severity)).toEqual(Array(4).fill('warning'))
    expect([...data.unlocks.byItems(holding('dirt')), ...data.unlocks.byJoining()]).toEqual([])
  })

  test('are checked only if they grant recipes', () => {
    const { problems } = loadGameData([
      packOf({ criteria: 5 }, granting('test:a', { x: has('dirt') }, { requirements: [['y']] })),
    ])
    expect(problems).toMatchObject([
      { file: 'data/test/advancement/1.json', field: 'requirements', cause: '"y" is not one of the criteria' },
    ])
  })
})
