import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'

const FLOOR = at(20, 64, 20)
const BOX = at(20, 65, 20)
const HOTBAR = 54
const shift = (slot) => ({ type: 'shift', slot })
const SWORD = { slot: 26, item: { id: 'iron_sword', count: 1, components: { damage: 7 } } }
const FULL = { custom_name: 'Skarby', container: [{ slot: 0, item: { id: 'diamond', count: 9 } }, SWORD] }
const dropped = ({ island }) => island.entities('item').map(({ stack }) => stack)

async function placed(item, components, options) {
  const game = await testGame()
  const ola = await game.owner('Ola', options)
  ola.island.fill(at(17, 64, 17), at(24, 64, 24), 'stone')
  ola.standAt(at(20.5, 65, 23.5))
  ola.hold(item, 1, components)
  ola.useOn(FLOOR)
  return { game, ola }
}

describe('a shulker box', () => {
  test('is filled, saved and mined with what it holds', async () => {
    const { game, ola } = await placed('red_shulker_box')
    ola.hold('diamond', 9)
    ola.useOn(BOX)
    expect(ola.client.window).toEqual({ menu: 'shulker_box', title: { translate: 'container.shulkerBox' } })
    ola.click(shift(HOTBAR))
    expect(ola.messages).toEqual([])
    const again = await (await game.restart()).join('Ola')
    again.useOn(BOX)
    again.dig(BOX)
    const container = [FULL.container[0]]
    expect(dropped(again)).toEqual([{ item: 'red_shulker_box', count: 1, components: { container } }])
    expect([again.client.window, again.count('diamond')]).toEqual([undefined, 0])
  })

  test('is dyed with what it holds, and placed again after a restart', async () => {
    const { game, ola } = await placed('shulker_box', FULL)
    ola.dig(BOX)
    ola.standAt(at(20.5, 65, 20.5))
    game.tickUntil(() => ola.held, 40)
    ola.give('lime_dye')
    for (const slot of [36, 1, 37, 2]) ola.click(slot)
    ola.click({ type: 'swap', slot: 0, with: 0 })
    const again = await (await game.restart()).join('Ola')
    expect([again.held, again.count('shulker_box')]).toEqual([
      { item: 'lime_shulker_box', count: 1, components: FULL },
      0,
    ])
    again.standAt(at(20.5, 65, 23.5))
    again.useOn(FLOOR)
    again.useOn(BOX)
    expect([again.island.nameAt(BOX), again.client.slots[0]]).toEqual([
      'lime_shulker_box',
      { item: 'diamond', count: 9 },
    ])
  })

  test('gives out what it was placed with, once', async () => {
    const { ola } = await placed('shulker_box', FULL)
    ola.useOn(BOX)
    expect(ola.client.window.title).toBe('Skarby')
    expect(ola.client.slots[26]).toEqual({ item: 'iron_sword', count: 1, components: { damage: 7 } })
    for (const slot of [0, 26]) ola.click(shift(slot))
    ola.dig(BOX)
    expect(ola.count('diamond')).toBe(9)
    expect(dropped(ola)).toEqual([{ item: 'shulker_box', count: 1, components: { custom_name: 'Skarby' } }])
  })

  test.each([
    ['survival', undefined],
    ['creative', undefined],
    ['survival', 'setblock 20 65 20 air destroy'],
    ['survival', 'setblock 20 65 20 air'],
    ['survival', 'fill 20 65 20 21 65 20 blue_shulker_box'],
  ])('drops once, full, in %s mode by %s', async (mode, line) => {
    const { game, ola } = await placed('shulker_box', FULL)
    await game.console('op Ola')
    ola.player.setGameMode(mode)
    if (line) await ola.command(line)
    else ola.dig(BOX)
    expect(dropped(ola)).toEqual([{ item: 'shulker_box', count: 1, components: FULL }])
  })

  test.each([
    ['survival', { shulker_box: 1 }],
    ['creative', {}],
  ])('that was only looked into drops as any block does in %s mode', async (mode, items) => {
    const { ola } = await placed('shulker_box')
    ola.useOn(BOX)
    ola.click(0)
    ola.player.setGameMode(mode)
    ola.dig(BOX)
    expect(ola.island.items()).toEqual(items)
  })

  test('takes no other box, by any click', async () => {
    const { ola } = await placed('shulker_box', FULL)
    ola.hold('lime_shulker_box')
    ola.useOn(BOX)
    const before = ola.island.dataAt(BOX)
    const drag = ['start', 'add', 'end'].map((stage) => ({ type: 'drag', stage, slot: 1, button: 'left' }))
    const keys = [0, 1].map((slot) => ({ type: 'swap', slot, with: 0 }))
    for (const click of [shift(HOTBAR), ...keys, HOTBAR, 0, 1, ...drag]) ola.click(click)
    expect([ola.island.dataAt(BOX), ola.count('lime_shulker_box')]).toEqual([before, 1])
  })

  test('needs room for its lid, which others see move', async () => {
    const { game, ola } = await placed('shulker_box')
    const kuba = await game.visitor('Kuba', ola)
    ola.island.set(at(20, 66, 20), 'stone_slab[type=bottom]')
    ola.useOn(BOX, 'south')
    expect(ola.client.window).toBeUndefined()
    ola.island.set(at(20, 66, 20), 'stone_slab[type=top]')
    ola.useOn(BOX, 'south')
    ola.closeWindow()
    expect(kuba.client.events.filter(({ kind }) => kind === 'blockAction').map(({ value }) => value)).toEqual([1, 0])
  })

  test.each([
    ['en_us', 'You cannot use that here!'],
    ['pl_pl', 'Nie możesz używać tego w tym miejscu!'],
  ])('is closed to a visitor (%s)', async (locale, refusal) => {
    const { game, ola } = await placed('shulker_box', FULL)
    const before = ola.island.dataAt(BOX)
    const kuba = await game.visitor('Kuba', ola, { locale })
    kuba.useOn(BOX)
    kuba.player.setGameMode('creative')
    kuba.dig(BOX, 5)
    expect([kuba.client.window, kuba.messages[0]]).toEqual([undefined, refusal])
    expect([ola.island.dataAt(BOX), dropped(ola)]).toEqual([before, []])
  })

  test.each([
    ['en_us', /cannot hold any more writing/],
    ['pl_pl', /nie pomieści więcej tekstu/],
  ])('holds only so much text (%s)', async (locale, refusal) => {
    const { ola } = await placed('shulker_box', undefined, { locale })
    const pages = Array(100).fill({ raw: 'i'.repeat(1000) })
    ola.useOn(BOX)
    for (let i = 0; i < 6; i++) {
      ola.hold('writable_book', 1, { writable_book_content: { pages } })
      ola.click(shift(HOTBAR))
    }
    expect([ola.island.dataAt(BOX).items.filter(Boolean).length, ola.count('writable_book')]).toEqual([5, 1])
    expect(ola.messages).toEqual([expect.stringMatching(refusal)])
  })

  test('made by a command spills what has no slot, and still loads', async () => {
    const container = [
      { slot: 0, item: { id: 'minecraft:bow', components: { 'minecraft:damage': 1 } } },
      { slot: 0, item: 'stick' },
      { slot: 200, item: { id: 'coal', count: 3 } },
      { slot: 1, item: { id: 'no_such_item' } },
      null,
    ]
    const { game, ola } = await placed('shulker_box', { container })
    expect(ola.island.items()).toEqual({ stick: 1, coal: 3 })
    const again = await (await game.restart()).join('Ola')
    expect(again.island.dataAt(BOX).items.filter(Boolean)).toEqual([
      { item: 'bow', count: 1, components: { damage: 1 } },
    ])
  })
})

describe.each([
  ['red_banner', { banner_patterns: [{ pattern: 'creeper', color: 'lime' }], custom_name: 'Flaga' }],
  ['decorated_pot', { pot_decorations: ['brick', 'heart_pottery_sherd', 'brick', 'skull_pottery_sherd'] }],
  ['player_head', { profile: { name: 'Kuba' } }],
  ['zombie_head', { custom_name: 'Zenek' }],
])('a %s', (item, components) => {
  test.each(['up', 'south'])('placed on the %s face keeps its components when saved and mined', async (face) => {
    const { game, ola } = await placed('stone')
    const pos = face === 'up' ? at(20, 66, 20) : at(20, 65, 21)
    ola.hold(item, 1, components)
    ola.useOn(BOX, face)
    expect(ola.island.nameAt(pos).includes('_wall_')).toBe(face === 'south' && item !== 'decorated_pot')
    const again = await (await game.restart()).join('Ola')
    again.dig(pos)
    expect(dropped(again)).toEqual([{ item, count: 1, components }])
  })
})
