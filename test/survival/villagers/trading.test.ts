import { describe, expect, test } from 'vitest'
import { drawOffers, priceOf } from '../../../survival/mobs/villagers/trading/offers.ts'
import { VILLAGER_TRADES } from '../../../survival/mobs/villagers/trading/professions.ts'
import { WANDERING_TRADES } from '../../../survival/mobs/villagers/trading/wandering.ts'
import { canonicalComponents } from '../../../protocol/index.ts'
import { builtinGameData } from '../../../recipes/load.ts'
import { at, Random, stackOf } from '../../../world/index.ts'
import { hasAnswerKeys, vanillaFiles } from '../../support/answer-keys.ts'
import { spawn } from '../mobs/scene.ts'
import { COUNTER, farmer, offer, pen, restarted, shift, STALL, village } from './village.ts'

const WHEAT = offer(stackOf('wheat', 20), stackOf('emerald'), { maxUses: 4 })
const BREAD = offer(stackOf('emerald'), stackOf('bread', 6), { xp: 1 })
const FLINT = offer(stackOf('gravel', 10), stackOf('flint', 10), { secondCost: stackOf('emerald') })
const RESULT = 2

const SETS = [
  ...[...VILLAGER_TRADES].flatMap(([job, sets]) => sets.map((set, i) => [`${job}/level_${i + 1}`, set] as const)),
  ...Object.entries(WANDERING_TRADES).map(([name, set]) => [`wandering_trader/${name}`, set] as const),
]

test('a villager takes a job block, sells out, gains a level, and keeps it all over a restart', async () => {
  const { game, ola, island } = await village()
  pen(island, STALL)
  const villager = spawn(ola, 'villager', at(27.5, 65, 25.5))
  ola.useEntity(villager)
  expect([ola.client.window, villager.traits().unhappy]).toEqual([undefined, true])

  island.set(COUNTER, 'lectern')
  game.tickUntil(() => villager.state.profession === 'librarian', 200)
  island.set(COUNTER, 'glass')
  game.tickUntil(() => villager.state.profession === 'none', 200)
  expect(villager.state.offers).toEqual([])
  island.set(COUNTER, 'composter')
  game.tickUntil(() => villager.state.profession === 'farmer', 200)

  const index = villager.state.offers.findIndex(({ result }) => result.item === 'emerald')
  const { cost } = villager.state.offers[index]
  for (let i = 0; i < 17; i++) ola.give(cost.item, cost.count)
  ola.useEntity(villager)
  expect(ola.client.offers).toMatchObject({ level: 1, showsLevel: true, trades: { length: 2 } })
  for (let i = 0; i < 10; i++) ola.act({ kind: 'selectTrade', index }, { kind: 'click', click: shift(RESULT) })
  expect([ola.count('emerald'), ola.count(cost.item)]).toEqual([16, cost.count])
  expect([ola.client.offers.trades[index].uses, ola.client.offers.experience]).toEqual([16, 32])
  ola.closeWindow()
  island.set(COUNTER, 'glass')
  game.tick(60)
  expect(villager.state).toMatchObject({ profession: 'farmer', level: 2, job: null, offers: { length: 4 } })
  expect(ola.player.experience.total + island.entities('experience_orb').length).toBeGreaterThan(0)

  const next = await restarted(game)
  const [same] = next.island.entities('villager')
  expect(same.state).toEqual(villager.state)
  next.island.set(COUNTER, 'composter')
  next.game.tickUntil(() => same.state.offers[index].uses === 0, 500)
  expect(priceOf(same.state.offers[index], 0).count).toBe(cost.count + Math.floor(cost.count * 16 * 0.05))
})

test('the window takes two costs in either order, only plain goods, and gives the payments back', async () => {
  const { game, ola } = await village()
  const villager = farmer(ola, [WHEAT, BREAD, FLINT])
  ola.give('emerald', 2)
  ola.give('gravel', 25)
  ola.useEntity(villager)
  for (const slot of [30, 0]) ola.click(slot)
  expect(ola.client.slots[RESULT]).toEqual(stackOf('bread', 6))
  for (const slot of [31, 1]) ola.click(slot)
  expect(ola.client.slots[RESULT]).toEqual(stackOf('flint', 10))
  ola.click({ type: 'swap', slot: RESULT, with: 8 })
  expect(ola.client.slots.slice(0, 2)).toEqual([stackOf('emerald'), stackOf('gravel', 15)])
  ola.selectTrade(99)
  ola.standAt(at(15.5, 65, 25.5))
  game.tick()
  expect(ola.client.window).toBeUndefined()
  expect(['emerald', 'gravel', 'flint'].map((item) => ola.count(item))).toEqual([1, 15, 10])

  ola.standAt(at(25.5, 65, 25.5))
  ola.player.inventory.set(0, game.parts.skyblock.items.stack('wyspa:dna/cow', 1))
  villager.update(ola.island.world, { offers: [offer(stackOf(ola.held.item), stackOf('emerald'))] })
  ola.useEntity(villager)
  for (const slot of [30, 0]) ola.click(slot)
  expect(ola.client.slots[RESULT]).toBeNull()
})

test.each([1, 3])('no run of clicks gets goods without paying, or more than is in stock (seed %i)', async (seed) => {
  const { ola, island } = await village()
  const villager = farmer(ola, [WHEAT, BREAD, FLINT], { level: 5 })
  const start = { wheat: 192, emerald: 20, gravel: 128, bread: 0, flint: 0 }
  for (const [item, count] of Object.entries(start)) for (let i = 0; i < count; i++) ola.give(item)
  if (seed === 3) for (let i = 0; i < 29; i++) ola.give('dirt', 64)
  const random = new Random(seed)
  const any = (list) => list[random.int(0, list.length - 1)]
  for (let i = 0; i < 400; i++) {
    if (!ola.client.window) ola.useEntity(villager)
    const slot = any([0, 1, RESULT, RESULT, random.int(3, 38)])
    const button = any(['left', 'right'])
    const clicks = any([
      [{ type: 'pick', slot, button }],
      [{ type: 'pick', slot, button }],
      [shift(slot)],
      [{ type: 'swap', slot, with: any([0, 5, 'offhand']) }],
      [{ type: 'throw', slot, all: random.oneIn(4) }],
      [{ type: 'clone', slot }],
      [{ type: 'collect', slot, reverse: false }],
      [{ type: 'dropCursor', button: 'right' }],
      [
        ['start', -999],
        ['add', 0],
        ['add', slot],
        ['end', -999],
      ].map(([stage, each]) => ({ type: 'drag', stage, slot: each, button })),
    ])
    if (random.oneIn(4)) ola.send({ kind: 'selectTrade', index: random.int(0, 3) })
    ola.act(...clicks.map((click) => ({ kind: 'click', click })))
    if (random.oneIn(60)) ola.closeWindow()
    for (const item of island.entities('item')) item.pickupDelay = 1000
  }
  const [wheat, bread, flint] = villager.state.offers.map(({ uses }) => uses)
  expect(wheat + bread + flint).toBeGreaterThan(3)
  expect(villager.state.offers.filter(({ uses, maxUses }) => uses > maxUses)).toEqual([])
  const pocketed = (item) => villager.state.pockets.filter((it) => it.item === item).reduce((n, it) => n + it.count, 0)
  const total = (item) => ola.count(item) + (island.items()[item] ?? 0) + pocketed(item)
  expect(Object.keys(start).map(total)).toEqual([
    ...[192 - 20 * wheat, 20 + wheat - bread - flint, 128 - 10 * flint, 6 * bread, 10 * flint],
  ])
})

test('members and visitors trade, one at a time, until the owner takes that from visitors', async () => {
  const { game, ola } = await village()
  const villager = farmer(ola, [BREAD])
  const [ewa, kuba] = [await game.member('Ewa', ola), await game.visitor('Kuba', ola)]
  for (const who of [ewa, kuba]) {
    who.give('emerald')
    who.useEntity(villager)
    ola.useEntity(villager)
    expect(ola.client.window).toBeUndefined()
    who.selectTrade(0)
    who.click(shift(RESULT))
    expect([who.count('emerald'), who.count('bread')]).toEqual([0, 6])
    if (who === ewa) await ewa.quit()
  }
  kuba.attack(villager)
  expect(villager.health).toBe(20)
  game.change(ola, { permissions: { 'visitor.trade': false } })
  game.tick(20)
  expect(kuba.client.window).toBeUndefined()
  kuba.useEntity(villager)
  expect([kuba.client.window, kuba.warnings.length]).toEqual([undefined, 2])
})

test('a good name lowers prices in emeralds only, and a bad one raises all', () => {
  const book = offer(stackOf('emerald', 38), stackOf('book'), { priceMultiplier: 0.2 })
  expect([125, 0, -25, -200].map((name) => priceOf(book, name).count)).toEqual([13, 38, 43, 64])
  expect([125, 0, -25].map((name) => priceOf(WHEAT, name).count)).toEqual([20, 20, 22])
})

test('every set gives its number of offers, with components that a client takes', () => {
  const [{ tags }, random] = [builtinGameData(), new Random(1)]
  for (const [name, set] of SETS) {
    for (let i = 0; i < 10; i++) {
      const offers = drawOffers(set, tags, random, 'plains')
      expect(offers, name).toHaveLength(Math.min(set.picks, set.trades.length))
      for (const { cost, result } of offers) {
        expect(cost.count, name).toBeGreaterThan(0)
        expect(canonicalComponents(result.components ?? {}), name).toMatchObject({ ok: true })
      }
    }
  }
})

describe.skipIf(!hasAnswerKeys)("beside the game's data", () => {
  test('the trades are the same, except for maps to structures', async () => {
    const files = await vanillaFiles()
    const short = (id) => id.replace(/^#?minecraft:/, '')
    const tradesIn = (id) =>
      id.startsWith('#')
        ? files.get(`tags/villager_trade/${short(id)}`).values.flatMap(tradesIn)
        : [files.get(`villager_trade/${short(id)}`)]
    const FINISHES = {
      ...{ enchant_with_levels: 'enchanted', enchant_randomly: 'book', set_random_dyes: 'dyed' },
      ...{ set_stew_effect: 'stew', set_random_potion: 'tipped', exploration_map: 'map' },
    }
    const lot = (it) => it && `${it.count ?? 1} ${short(it.id ?? it.item)}`
    const theirs = (it) => {
      const finish = FINISHES[short(it.given_item_modifiers?.[0].function ?? '')]
      const types = JSON.stringify(it.merchant_predicate ?? '').match(/desert|jungle|plains|savanna|snow|swamp|taiga/g)
      const goods = [it.wants, it.additional_wants, it.gives].map(lot)
      return finish === 'map'
        ? []
        : [goods, it.max_uses ?? 4, it.xp ?? 1, it.reputation_discount, finish, types?.sort()].join()
    }
    const ours = ({ wants, also, gives, uses, xp, sway, finish, types }) =>
      [[wants, also, gives].map(lot), uses, xp, sway, finish, types?.toSorted()].join()
    expect(SETS).toHaveLength([...files.keys()].filter((path) => path.startsWith('trade_set/')).length)
    for (const [name, { picks, trades }] of SETS) {
      const set = files.get(`trade_set/${name}`)
      expect
        .soft([picks, ...trades.map(ours).sort()], name)
        .toEqual([set.amount, ...tradesIn(set.trades).flatMap(theirs).sort()])
    }
  })
})
