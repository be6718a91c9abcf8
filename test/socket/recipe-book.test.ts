import { expect, test } from 'vitest'
import { brief, carried } from './seen.ts'
import { workshop } from './workshop.ts'

const own = (c, count) => c.activeWindow.slots.slice(0, count).map(brief)

test('picking up a log puts planks in the book, which lasts through a world change, a relog and a restart', async () => {
  const shop = await workshop()
  const { c, server } = shop
  expect(c.recipesFor('oak_planks')).toEqual([])
  await c.walkTo([0.5, 65, 0.4])
  await c.dig([0, 65, -1], { face: 'south' })
  await c.walkTo([0.5, 65, -0.5])
  await c.until(() => c.recipesFor('oak_planks').length > 0)
  expect(carried(c)).toEqual(['1 oak_log'])
  expect(c.recipesFor('oak_planks')).toMatchObject([
    { category: 'crafting_building_blocks', result: { count: 4 }, notification: true, highlight: true },
  ])
  await c.placeRecipe('oak_planks')
  expect(own(c, 2)).toEqual(['4 oak_planks', '1 oak_log'])
  await shop.take(0)
  await c.seeRecipe('oak_planks')
  await c.setBookSettings('crafting', { open: true })
  await c.setBookSettings('smoker', { filtering: true })

  const bookOf = ({ book, bookSettings }) => ({
    entries: [...book.values()].map(({ result, highlight }) => `${result.name} ${highlight}`).sort(),
    settings: structuredClone(bookSettings),
  })
  const before = bookOf(c)
  expect(before.entries).toEqual(expect.arrayContaining(['oak_planks false', 'stick true', 'charcoal true']))
  await server.travel(c, '/lobby')
  expect(bookOf(c)).toEqual(before)
  expect(bookOf(await shop.relog())).toEqual(before)
  expect(bookOf(await shop.restart())).toEqual(before)
  expect([...shop.c.book.values()].filter(({ notification }) => notification)).toEqual([])
})

test('the whole book is shown, and its clicks fill a table and a furnace or show a ghost', async () => {
  const shop = await workshop()
  const { c, server } = shop
  await server.console('recipe give Ola *')
  expect(c.book.size).toBe(server.game.data.recipes.book.length)
  expect(c.book.size).toBeGreaterThan(1450)
  expect(c.recipesFor('written_book')).toEqual([])

  await shop.give('birch_planks 11', 'stick 64', 'raw_iron 5')
  await shop.open('crafting_table')
  const pickaxes = (n) => [
    '1 wooden_pickaxe',
    ...Array(3).fill(`${n} birch_planks`),
    null,
    `${n} stick`,
    null,
    null,
    `${n} stick`,
    null,
  ]
  for (const [all, sets] of [
    [false, 1],
    [false, 2],
    [true, 3],
  ]) {
    await c.placeRecipe('wooden_pickaxe', { all })
    expect(own(c, 10)).toEqual(pickaxes(sets))
  }
  await c.click(0, { mode: 'shift' })
  await c.placeRecipe('stick')
  await c.placeRecipe('cake')
  expect([c.ghost.result.name, c.ghost.slots[4], own(c, 10)]).toEqual([
    'cake',
    expect.arrayContaining(['egg']),
    Array(10).fill(null),
  ])
  expect(carried(c).sort()).toEqual([...Array(3).fill('1 wooden_pickaxe'), '2 birch_planks', '5 raw_iron', '58 stick'])

  await shop.open('furnace')
  const iron = (category) =>
    c.recipesFor('iron_ingot').find((entry) => entry.category === category && entry.slots[0][0] === 'raw_iron')
  await c.placeRecipe(iron('furnace_misc'))
  expect(own(c, 3)).toEqual(['1 raw_iron', null, null])
  await c.placeRecipe(iron('furnace_misc'), { all: true })
  expect(own(c, 3)).toEqual(['5 raw_iron', null, null])
  await c.placeRecipe('glass')
  expect([c.ghost.slots, own(c, 3)]).toEqual([[['sand', 'red_sand']], [null, null, null]])
  for (const foreign of [iron('blast_furnace_misc'), c.recipesFor('stick')[0]]) await c.placeRecipe(foreign)
  expect([c.ghost, own(c, 3)]).toEqual([undefined, [null, null, null]])

  await server.console('recipe take Ola *')
  expect(c.book.size).toBe(0)
})

test('limited crafting allows only what is in the book', async () => {
  const shop = await workshop()
  const { c, server } = shop
  await shop.open('crafting_table')
  await shop.lay(['bone'])
  await server.console('recipe take Ola bone_meal')
  const seen = () => [c.limitedCrafting, brief(c.window.get(0))]
  expect(seen()).toEqual([false, '3 bone_meal'])
  await server.console('gamerule doLimitedCrafting true')
  await c.click(0)
  expect([...seen(), c.cursor]).toEqual([true, null, null])
  await server.console('recipe give Ola bone_meal')
  expect(seen()).toEqual([true, '3 bone_meal'])
  await server.console('recipe take Ola bone_meal')
  expect(seen()).toEqual([true, null])
  expect((await shop.restart()).limitedCrafting).toBe(true)
})

test('a pack and /reload change recipes, tags and lists under open windows, and a bad file costs only itself', async () => {
  const shop = await workshop({ files: {} })
  const { c, server } = shop
  const kuba = await server.owner('Kuba', { locale: 'pl_pl' })
  const write = (files) =>
    shop.write(Object.fromEntries(Object.entries(files).map(([path, json]) => [`datapacks/Gems/${path}`, json])))
  async function reload(operator) {
    const from = operator.messages.length
    await operator.command('/reload')
    await operator.until(() => /^(Reloaded|Wczytano)/.test(operator.messages.slice(from).at(-1)))
    await server.sync()
    return operator.messages.slice(from)
  }
  for (const name of ['Ola', 'Kuba']) await server.console(`op ${name}`)
  server.worldOf(kuba).set({ x: 1, y: 65, z: 1 }, 'stonecutter')
  await server.console('give Kuba dirt')
  await kuba.useOn([1, 65, 1])
  await kuba.click(29)
  await kuba.click(0)
  await shop.open('crafting_table')
  await shop.lay(['clay_ball'])
  const cuts = () => kuba.stonecutter.filter(({ input }) => input.includes('dirt')).map(({ result }) => brief(result))
  expect([c.window.get(0), cuts()]).toEqual([null, []])

  write({
    'pack.mcmeta': { pack: { description: '', min_format: 101, max_format: 101 } },
    'data/gems/tags/item/soft.json': { values: ['dirt', 'clay_ball'] },
    'data/gems/recipe/gem.json': {
      type: 'crafting_shapeless',
      ingredients: ['#gems:soft'],
      result: { id: 'emerald', count: 2 },
    },
    'data/gems/recipe/cut.json': { type: 'stonecutting', ingredient: '#gems:soft', result: { id: 'flint', count: 3 } },
    'data/gems/recipe/bad.json': { type: 'smelting', ingredient: 'dirt', result: { id: 'diamnod' } },
    'data/gems/advancement/gem.json': { criteria: { now: { trigger: 'tick' } }, rewards: { recipes: ['gems:gem'] } },
  })
  const problem = expect.stringMatching(
    /Gems.*data\/gems\/recipe\/bad\.json.*result\.id.*diamnod.*did you mean.*diamond/i,
  )
  expect(await reload(kuba)).toEqual([
    'Wczytuję paczki danych...',
    problem,
    expect.stringMatching(/^Wczytano 1\s?\d{3} receptur/),
  ])
  expect(c.tags.get('item').get('gems:soft')).toEqual(['dirt', 'clay_ball'])
  expect(c.recipesFor('emerald')).toMatchObject([{ slots: [['dirt', 'clay_ball']], result: { count: 2 } }])
  expect([brief(c.window.get(0)), cuts()]).toEqual(['2 emerald', ['3 flint']])
  await kuba.clickButton(0)
  expect(brief(kuba.window.get(1))).toBe('3 flint')
  await c.click(0, { mode: 'shift' })
  await shop.give('dirt')
  await c.placeRecipe('emerald')
  expect(own(c, 10).filter(Boolean)).toEqual(['2 emerald', '1 dirt'])

  write({ 'data/gems/tags/item/soft.json': { values: ['clay_ball'] } })
  expect(await reload(c)).toEqual([
    'Reloading the data packs...',
    problem,
    expect.stringMatching(/^Reloaded, with 1,\d{3}/),
  ])
  expect(c.recipesFor('emerald')).toMatchObject([{ slots: [['clay_ball']] }])
  expect([c.window.get(0), kuba.window.get(1), brief(kuba.window.get(0)), cuts()]).toEqual([null, null, '1 dirt', []])
})
