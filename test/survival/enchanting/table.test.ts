import { expect, test } from 'vitest'
import { OFFERED_ENCHANTMENTS } from '../../../data/index.ts'
import { builtinGameData } from '../../../recipes/load.ts'
import { shelvesAround, tableOffers } from '../../../survival/enchanting/offers.ts'
import { at } from '../../../world/index.ts'
import { carried, gear, item, lay, levelOf, put, restarted, setLevel, shelve, shift, SPOT, using } from './scene.ts'

const offers = (stack, shelves, seed) => tableOffers(builtinGameData().tags, stack, shelves, seed)
const SEEDS = Array.from({ length: 300 }, (_, seed) => seed)

test('the offers outlast a restart, the clue comes true, and taking one changes them', async () => {
  const first = await using('enchanting_table')
  shelve(first.island)
  setLevel(first.ola, 30)
  first.ola.player.enchantmentSeed = -77
  put(first.ola, 0, 'diamond_pickaxe')
  put(first.ola, 1, 'lapis_lazuli', 4)
  const shown = [...first.ola.client.values]
  expect(shown[2]).toBe(30)

  const { ola } = await restarted(first)
  ola.useOn(SPOT)
  for (const slot of [29, 30]) shift(ola, slot)
  expect(ola.client.values).toEqual(shown)
  ola.pressButton(2)
  expect(ola.client.slots[0].components.enchantments[shown[6]]).toBe(shown[9])
  expect([levelOf(ola), ola.count('lapis_lazuli'), ola.client.values.slice(0, 3)]).toEqual([27, 1, [0, 0, 0]])
  expect(ola.player.enchantmentSeed).not.toBe(-77)
})

test('an offer needs its level and its lapis, except in creative mode', async () => {
  const { ola, island } = await using('enchanting_table')
  shelve(island)
  put(ola, 0, 'book', 5)
  ola.click(10)
  for (const [level, lapis] of [
    [30, 2],
    [29, 1],
  ]) {
    setLevel(ola, level)
    put(ola, 1, 'lapis_lazuli', lapis)
    for (const button of [2, 3, 99]) ola.pressButton(button)
    expect([ola.client.slots[0], levelOf(ola)]).toEqual([item('book'), level])
  }
  ola.player.setGameMode('creative')
  ola.pressButton(2)
  ola.closeWindow()
  expect(carried(ola).map(({ item, count }) => `${count} ${item}`)).toEqual([
    '1 enchanted_book',
    '3 lapis_lazuli',
    '4 book',
  ])
  expect(levelOf(ola)).toBe(29)
})

test('shelves count only across a gap, and up to 15', async () => {
  const { game, island } = await using('enchanting_table')
  const count = () => shelvesAround(game.data.tags, island.world, SPOT)
  shelve(island)
  island.set(at(20, 100, 24), 'short_grass')
  expect(count()).toBe(15)
  island.set(at(20, 100, 24), 'torch')
  expect(count()).toBe(12)
  island.fill(at(18, 101, 25), at(22, 101, 25), 'bookshelf')
  expect(count()).toBe(15)
})

test('levels run from 1 to 8 without shelves, and up to 30 with all', () => {
  const range = (shelves, row) => {
    const levels = SEEDS.flatMap((seed) => offers(item('iron_sword'), shelves, seed)[row]?.level ?? [])
    return [Math.min(...levels), Math.max(...levels)]
  }
  expect([range(0, 0), range(0, 2), range(15, 2)]).toEqual([
    [1, 2],
    [3, 8],
    [30, 30],
  ])
})

test('books get every enchantment that acts and is no treasure, and rivals never meet', () => {
  const drawn = SEEDS.flatMap((seed) => offers(item('book'), 15, seed)).map((offer) => Object.keys(offer.enchantments))
  const { tags } = builtinGameData()
  const wanted = OFFERED_ENCHANTMENTS.map(({ name }) => name).filter(
    (name) => !tags.has('enchantment', 'treasure', name),
  )
  expect(new Set(drawn.flat())).toEqual(new Set(wanted))
  expect(drawn.filter((names) => names.filter((name) => name.endsWith('protection')).length > 1)).toEqual([])
})

test.each([item('stick'), gear('bow', { power: 1 }), item('book', { custom_data: { 'wyspa:item': 'wyspa:x' } })])(
  'nothing is offered for %j',
  (stack) => expect(offers(stack, 15, 1)).toEqual([undefined, undefined, undefined]),
)

test('the lapis slot takes nothing else', async () => {
  const { ola } = await using('enchanting_table')
  lay(ola, 1, item('blue_dye'))
  expect([ola.client.slots[1], ola.client.cursor]).toEqual([null, item('blue_dye')])
})
