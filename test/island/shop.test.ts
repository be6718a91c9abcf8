import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { blockState, blockTypes } from '../../data/index.ts'
import { MAX_AMOUNT, SHOP } from '../../island/index.ts'
import { customItemId } from '../../recipes/index.ts'
import { loadProgression } from '../../server/progression.ts'
import { Random } from '../../world/index.ts'
import { scratchFolder } from '../storage/samples.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'
import { coinsOf, linesOf, walletKey } from './money-books.ts'

/** Someone in the lobby, with no island. */
async function customer(wallet, options) {
  const game = await testGame(options)
  const ola = await game.join('Ola')
  game.fund(ola, { wallet })
  return { game, ola }
}

async function openWare(player, category, ware) {
  await player.command('shop')
  await player.press(category)
  await player.press(ware)
}

function writeShop(dir, items, more = '') {
  mkdirSync(join(dir, 'progression'), { recursive: true })
  writeFileSync(
    join(dir, 'progression', 'shop.yml'),
    `categories:\n  a:\n    name: A\n    icon: dirt\n    items: { ${items} }\n${more}`,
  )
  return dir
}

describe('trading', () => {
  test('one, a stack and all are bought and sold, as deeds, and kept over a restart', async () => {
    const { game, ola } = await customer(1000)
    const deeds = []
    game.parts.skyblock.happened.on(({ deed, what, count }) => deeds.push(`${deed} ${count} ${what}`))
    await openWare(ola, 'Soil', /^sand$/)
    for (const name of ['Buy 1 for 8 coins', 'Buy 64 for 512 coins', 'Buy all you can: 60 for 480 coins'])
      await ola.press(name)
    expect([coinsOf(ola), ola.count('sand')]).toEqual([0, 125])
    for (const name of ['Sell 1 for 1 coin', 'Sell 64 for', 'Sell all: 60 for 60 coins', 'Buy 1 '])
      await ola.press(name)
    expect(deeds).toEqual(
      ['buy 1', 'buy 64', 'buy 60', 'sell 1', 'sell 64', 'sell 60', 'buy 1'].map((deed) => `${deed} sand`),
    )
    const back = await (await game.restart()).join('Ola')
    expect([coinsOf(back), back.count('sand')]).toEqual([117, 1])
  })

  test('a pet is sold singly, and not to someone who carries or has it', async () => {
    const { ola } = await customer(100_000)
    const offers = () => ola.icons.filter(({ name }) => /^Buy/.test(name))
    await openWare(ola, 'Pets', /Fox/)
    expect(offers().map(({ name }) => name)).toEqual([expect.stringMatching(/^Buy 1 /)])
    const click = { kind: 'click', click: { type: 'pick', button: 'left', slot: offers()[0].slot } }
    ola.act(click, click)
    expect([ola.count('wyspa:pet/fox'), offers()]).toEqual([1, []])
    ola.closeWindow()
    ola.player.inventory.select(
      [...Array(9).keys()].find((slot) => customItemId(ola.player.inventory.get(slot) ?? {}) === 'wyspa:pet/fox'),
    )
    ola.useItem()
    await openWare(ola, 'Pets', /Fox/)
    expect([ola.count('wyspa:pet/fox'), offers()]).toEqual([0, []])
    expect(ola.icons.find(({ name }) => /Fox/.test(name)).lore).toMatch(/already have/)
  })

  test('without coins, room or goods, or with a full wallet, nothing happens', async () => {
    const { game, ola } = await customer(7)
    await openWare(ola, 'Soil', /^sand$/)
    expect(await ola.press('Buy 1 ')).toEqual(['You do not have enough coins.'])
    expect(await ola.press('Sell all')).toEqual([expect.stringContaining('You need 1 to sell')])
    game.fund(ola, { wallet: MAX_AMOUNT - 7 })
    ola.give('sand', 1)
    ola.give('stone', 64 * 36)
    expect(await ola.press('Buy 64 ')).toEqual(['There is no room for that in your inventory.'])
    expect(await ola.press('Sell 1 ')).toEqual(['That is more than the receiving account can hold.'])
    expect([coinsOf(ola), ola.count('sand'), (await linesOf(game, walletKey(ola))).length]).toEqual([MAX_AMOUNT, 1, 2])
    await expectConserved(game)
  })

  test('50 clicks in a tick buy only what the coins cover', async () => {
    const { game, ola } = await customer(100)
    await openWare(ola, 'Soil', /^dirt$/)
    ola.send(...Array(50).fill({ kind: 'click', click: { type: 'pick', slot: 1, button: 'left' } }))
    game.tickUntil(() => ola.client.intents.length === 0)
    expect([coinsOf(ola), ola.count('dirt'), (await linesOf(game, walletKey(ola))).length]).toEqual([4, 12, 13])
  })

  test('cheap things go in whole lots, and the rest stays', async () => {
    const { game, ola } = await customer(0)
    ola.give('wheat_seeds', 71)
    await openWare(ola, 'What you can sell', /^wheat_seeds$/)
    await ola.press('Sell all: 64 for 8 coins')
    expect([coinsOf(ola), ola.count('wheat_seeds')]).toEqual([8, 7])
    const prices = [
      ['wheat_seeds', 7],
      ['cobblestone', 640],
      ['dirt', 1],
    ].map(([item, count]) => game.parts.skyblock.shop.sellPrice({ item, count }))
    expect(prices).toEqual([0, 640, undefined])
  })

  test('named, damaged, enchanted, filled and custom items are never taken', async () => {
    const { game, ola } = await customer(0)
    const { shop, items, realm } = game.parts.skyblock
    const special = [
      ['diamond', { custom_name: 'Mine' }],
      ['bow', { damage: 1 }],
      ['bow', { enchantments: { power: 1 } }],
      ['shulker_box', { container: [{ slot: 0, item: { id: 'dirt', count: 1 } }] }],
      ['echo_shard', items.stack('wyspa:incubator').components],
    ]
    for (const [item, components] of special) {
      const before = ola.count(item)
      ola.player.inventory.add({ item, count: 1, components })
      ola.give(item)
      for (const amount of ['all', 1]) shop.sell(ola.player, { item, lot: 1, sell: 1 }, amount)
      expect([item, ola.count(item) - before, shop.sellPrice({ item, count: 1, components })]).toEqual([
        item,
        1,
        undefined,
      ])
    }
    expect([coinsOf(ola), realm.progression.of(SHOP).wares.get('diamond').sell]).toEqual([special.length, 50])
  })

  test('a visitor pays from their own wallet, and every ware can be bought', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    const kuba = await game.visitor('Kuba', ola)
    const { shop, items } = game.parts.skyblock
    for (const ware of game.progression.of(SHOP).wares.values()) {
      if (!ware.buy) continue
      game.fund(kuba, { wallet: ware.buy })
      kuba.hold(null)
      shop.buy(kuba.player, ware, 1)
      expect([coinsOf(kuba), kuba.held]).toEqual([0, items.stack(ware.item, ware.lot)])
    }
  })

  test('a reload closes the shop, and brings new prices', async () => {
    const dir = writeShop(scratchFolder(), 'dirt: { buy: 1 }')
    const { game, ola } = await customer(10, { dir })
    await openWare(ola, /^A$/, 'dirt')
    writeShop(dir, 'dirt: { buy: 9 }')
    await game.console('reload')
    expect(ola.client.window).toBeUndefined()
    await openWare(ola, /^A$/, 'dirt')
    await ola.press('Buy 1 for 9')
    expect(coinsOf(ola)).toBe(1)
  })

  test('the strict client reads every window, in Polish', async () => {
    const server = await socketGame()
    const c = await server.owner('Ola')
    await c.command('/lang pl')
    await server.game.console('eco give Ola 1k')
    for (const index of server.game.progression.of(SHOP).categories.keys()) {
      await c.command('/island shop')
      for (const slot of [10 + index + 2 * Math.floor(index / 7), 10]) await c.click(slot)
      expect(c.tooltip(4).name).toBe('Twój portfel: 1000 monet')
    }
    await c.command('/shop')
    for (const slot of [10, 10, 2]) await c.click(slot)
    await c.command('/island bank')
    await c.click(21)
    expect([c.tooltip(12).name, c.cursor, c.inventory.filter(Boolean)]).toMatchObject([
      'Monety w banku: 100',
      null,
      [{ name: 'dirt', count: 64 }],
    ])
  })
})

describe('prices', () => {
  test.each([
    ['dirt: { buy: 1, sell: 2 }', '', 'line 5: categories.a.items.dirt: it sells for more than it costs'],
    ['dirt: {}', '', 'needs buy, sell or both'],
    ['dirt: { buy: 0.5 }', '', 'items.dirt.buy'],
    ['drit: { buy: 1 }', '', 'did you mean dirt?'],
    ['egg: { sell: 1, lot: 17 }', '', 'a lot cannot exceed a stack'],
    ['wyspa:incubator: { sell: 1 }', '', 'never takes custom items'],
    [
      'dirt: { buy: 1 }',
      '  b: { name: B, icon: dirt, items: { dirt: { sell: 5 } } }',
      'line 6: categories.b.items.dirt: it is in an earlier',
    ],
  ])('%s %s is refused', (items, more, reason) => {
    expect(() => loadProgression(writeShop(scratchFolder(), items, more), () => {})).toThrow(reason)
  })

  /** The least that each item can cost, with free fuel and the luckiest drops. */
  function cheapest({ recipes, loot }, wares) {
    const costs = new Map(wares.flatMap(({ item, buy, lot }) => (buy ? [[item, buy / lot]] : [])))
    const steps = [...recipes.all.values()].flatMap(({ shape, ingredients, ingredient, result }) => {
      const inputs = (shape?.cells ?? ingredients ?? [ingredient]).filter(Boolean)
      return result && inputs.length > 0
        ? { inputs: inputs.map(({ custom, items }) => (custom ? [custom] : items)), result }
        : []
    })
    const random = new Random(1, 'drops')
    const tool = { item: 'diamond_pickaxe', count: 1, components: { enchantments: { fortune: 3 } } }
    const unbroken = new Set(blockTypes)
    for (let changed = true; changed;) {
      changed = false
      for (const type of [...unbroken].filter(({ name }) => costs.has(name))) {
        unbroken.delete(type)
        const drops = Array.from({ length: 8 }, () => loot.blockDrops({ state: blockState(type.name), tool, random }))
        steps.push(...drops.flat().map((result) => ({ inputs: [[type.name]], result })))
      }
      for (const { inputs, result } of steps) {
        const total = inputs.reduce(
          (all, choices) => all + Math.min(...choices.map((item) => costs.get(item) ?? Infinity)),
          0,
        )
        const id = customItemId(result) ?? result.item
        if (total / result.count >= (costs.get(id) ?? Infinity) - 1e-6) continue
        costs.set(id, total / result.count)
        changed = true
      }
    }
    return costs
  }

  test('nothing made from bought things, by crafting, smelting, cutting or breaking, sells at a profit', async () => {
    const { data, progression } = await testGame()
    const profitable = (wares) => {
      const costs = cheapest(data, wares)
      return wares.filter(({ item, sell, lot }) => sell / lot > costs.get(item)).map(({ item }) => item)
    }
    const wares = [...progression.of(SHOP).wares.values()]
    expect(profitable(wares)).toEqual([])
    expect(profitable([...wares, { item: 'brick', lot: 1, sell: 7 }])).toEqual(['brick'])
  })
})
