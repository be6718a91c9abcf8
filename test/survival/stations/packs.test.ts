import { beforeAll, expect, test } from 'vitest'
import { HERE, room } from '../inventory/room.ts'
import { dataWith } from './scene.ts'

const NAMED = { custom_name: 'Tile' }
let data
beforeAll(() => {
  const cooking = (ingredient, result, more) => ({ type: 'smelting', ingredient, result, cookingtime: 5, ...more })
  data = dataWith({
    tiles: cooking('dirt', { id: 'brick', count: 30, components: NAMED }),
    slow: cooking('gravel', 'flint', { cookingtime: 100_000 }),
    secret: cooking('egg', 'diamond', { 'wyspa:locked': true }),
    custom: cooking({ 'wyspa:item': 'rich_dirt' }, 'emerald'),
    fast: cooking('sand', 'emerald'),
    secret_roast: cooking('egg', 'diamond', { type: 'campfire_cooking', 'wyspa:locked': true }),
    a_cut: { type: 'stonecutting', ingredient: 'cobblestone', result: 'gravel' },
    locked_cut: { type: 'stonecutting', ingredient: 'dirt', result: 'diamond', 'wyspa:locked': true },
    locked_forge: { type: 'smithing_transform', base: 'dirt', result: 'diamond', 'wyspa:locked': true },
  })
})

function at(block, items) {
  const { ola, world, blocks, sync } = room()
  blocks.set(HERE, block, items && { items })
  ola.open()
  const step = (ticks) => {
    for (let i = 0; i < ticks; i++) world.step()
    sync()
  }
  const reload = () => {
    ola.player.game.data = data
    sync()
  }
  return { ola, blocks, step, reload }
}

const withCoal = (input) => at('furnace', [input, { item: 'coal', count: 1 }])

test('an open furnace starts on a new recipe from the reload on, and stops when a whole result does not fit', () => {
  const { ola, step, reload } = withCoal({ item: 'dirt', count: 5 })
  step(50)
  reload()
  step(4)
  expect(ola.view()).toEqual({ 0: 'dirt 5' })
  step(50)
  expect(ola.client.slots.slice(0, 3)).toEqual([
    { item: 'dirt', count: 3 },
    null,
    { item: 'brick', count: 60, components: NAMED },
  ])
})

test.each([
  ['a locked recipe is not cooked for just anyone', { item: 'egg', count: 1 }, { 0: 'egg 1', 1: 'coal 1' }],
  [
    'a custom item is cooked by its own recipe',
    { item: 'dirt', count: 1, components: { custom_data: { 'wyspa:item': 'rich_dirt' } } },
    { 2: 'emerald 1' },
  ],
])('%s', (_, input, view) => {
  const { ola, step, reload } = withCoal(input)
  reload()
  step(10)
  expect(ola.view()).toEqual(view)
})

test('a reload does not cook the past again by its new recipe', () => {
  const { ola, step, reload } = withCoal({ item: 'sand', count: 64 })
  step(150)
  reload()
  step(1)
  expect(ola.view()).toEqual({ 0: 'sand 63', 2: 'emerald 1' })
})

test('a locked recipe cooks what a player who has unlocked it puts in', () => {
  const { ola, step, reload } = withCoal(null)
  reload()
  ola.player.recipeBook.learn(['test:secret'])
  ola.player.inventory.set(0, { item: 'egg', count: 2 })
  ola.click({ type: 'shift', slot: 30 })
  step(10)
  expect(ola.view()).toEqual({ 2: 'diamond 2' })
})

test('a campfire takes food for a locked recipe only from a player who has it', () => {
  const { ola, blocks, step, reload } = at('campfire')
  reload()
  ola.player.inventory.set(0, { item: 'egg', count: 1 })
  const roast = () => (ola.open(), step(5), blocks.items())
  expect(roast()).toEqual({})
  ola.player.recipeBook.learn(['test:secret_roast'])
  expect(roast()).toEqual({ diamond: 1 })
})

test('the bar of a very long recipe fits 16 bits', () => {
  const { ola, step, reload } = withCoal({ item: 'gravel', count: 1 })
  reload()
  step(1000)
  expect(ola.client.values).toEqual([601, 1600, 327, 32_767])
})

test("a reload clears a stonecutter's choice, as its buttons may have moved", () => {
  const { ola, step, reload } = at('stonecutter')
  const press = (button) => (ola.player.screen.press(button), step(0))
  ola.player.inventory.set(42, { item: 'cobblestone', count: 1 })
  press(0)
  expect(ola.view()[1]).toBe('cobblestone_slab 2')
  reload()
  expect([ola.view(), ola.client.values]).toEqual([{ 0: 'cobblestone 1' }, [-1]])
  press(0)
  expect(ola.view()[1]).toBe('gravel 1')
})

test.each([
  ['stonecutter', 42, 1, 'test:locked_cut'],
  ['smithing_table', 43, 3, 'test:locked_forge'],
])('a %s makes a locked recipe only for a player who has it', (block, input, result, recipe) => {
  const { ola, step, reload } = at(block)
  const { inventory, screen, recipeBook } = ola.player
  const shown = () => (screen.press(0), step(0), ola.view()[result])
  reload()
  inventory.set(input, { item: 'dirt', count: 1 })
  expect(shown()).toBeUndefined()
  recipeBook.used(recipe)
  expect(shown()).toBe('diamond 1')
})
