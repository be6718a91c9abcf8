import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { shortId } from '../../../data/index.ts'
import { BOTTLE_MIXES, POTION_MIXES } from '../../../survival/brewing/index.ts'
import { mixed } from '../../../survival/brewing/mixes.ts'
import { at, NATURE } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { hasAnswerKeys, readAnswerKey } from '../../support/answer-keys.ts'
import { build, holding, load, potion, slotsAt, SPOT, stack, workshop } from '../machines/scene.ts'

const WATER = potion('water')
const bottlesIn = (island) =>
  island
    .dataAt(SPOT)
    .items.slice(0, 3)
    .map((each) => each && `${each.item} ${each.components?.potion_contents.potion}`)

test.skipIf(!hasAnswerKeys)("the mixes are the game's own", () => {
  const key = readAnswerKey('tables/potion-brewing-26.2.json')
  const listed = (mixes) =>
    mixes.map(({ from, ingredient, to }) => [from, ...ingredient, to].map(shortId).join()).sort()
  expect(POTION_MIXES.map(String).sort()).toEqual(listed(key.potion_recipes))
  expect(BOTTLE_MIXES.map(String).sort()).toEqual(listed(key.item_recipes))
})

test.each([
  [{ item: 'potion', count: 1, components: { potion_contents: 'minecraft:water' } }, 'nether_wart', potion('awkward')],
  [potion('poison', 'lingering_potion'), 'redstone', potion('long_poison', 'lingering_potion')],
  [potion('weakness'), 'gunpowder', potion('weakness', 'splash_potion')],
  [potion('weakness'), 'dragon_breath', undefined],
  [potion('long_poison'), 'glowstone_dust', undefined],
  [stack('potion'), 'gunpowder', undefined],
  [potion('water', 'tipped_arrow'), 'nether_wart', undefined],
])('%j with %s', (bottle, ingredient, made) => expect(mixed(bottle, ingredient)).toEqual(made))

test('a player fills bottles, brews through a restart, and drinks', async () => {
  const { game, ola, island } = await workshop()
  build(ola, 'brewing_stand', SPOT)
  island.set(at(22, 99, 21), 'water')
  ola.standAt(at(20.5, 100, 21.5))
  ola.hold('glass_bottle', 2)
  for (let i = 0; i < 2; i++) ola.useItem(at(22.5, 99.8, 21.5))
  for (const item of ['nether_wart', 'blaze_powder', 'sugar']) ola.give(item)
  const shiftIn = (who, item) =>
    who.click({ type: 'shift', slot: who.client.slots.findLastIndex((each) => each?.item === item) })
  ola.useOn(SPOT)
  expect(ola.client.window).toEqual({ menu: 'brewing_stand', title: { translate: 'container.brewing' } })
  for (const item of ['potion', 'potion', 'blaze_powder', 'nether_wart']) shiftIn(ola, item)
  game.tick(149)
  expect(ola.client.values).toEqual([250, 19])
  expect(String(island.blockAt(SPOT))).toBe('brewing_stand[has_bottle_0=true,has_bottle_1=true,has_bottle_2=false]')
  const started = island.world.age - 150

  const again = await (await game.restart()).join('Ola')
  again.game.tickUntil(() => bottlesIn(again.island)[0] === 'potion awkward', 300)
  expect(again.island.world.age - started).toBe(400)
  again.useOn(SPOT)
  shiftIn(again, 'sugar')
  again.game.tick(400)
  expect([bottlesIn(again.island), again.client.values]).toEqual([
    ['potion swiftness', 'potion swiftness', null],
    [0, 18],
  ])
  again.click({ type: 'swap', slot: 0, with: 0 })
  again.closeWindow()
  again.useItemFor(33)
  expect([again.player.body.effects.level('speed'), again.held]).toEqual([1, stack('glass_bottle')])
  expect([...ola.messages, ...again.warnings]).toEqual([])
})

test('a stand makes up the time that its island was away', async () => {
  const { game, ola, island } = await workshop({ settings: { world: { randomTickSpeed: 0 } } })
  island.set(SPOT, 'brewing_stand', holding(WATER, potion('healing'), null, 'fermented_spider_eye 3', 'blaze_powder'))
  await ola.quit()
  await game.skipMinutes(5)
  const again = await (await game.restart({ now: game.now + 60_000 })).join('Ola')
  again.game.tick(3)
  expect(bottlesIn(again.island)).toEqual(['potion weakness', 'potion harming', null])
  expect([slotsAt(again.island, SPOT)[3], again.island.dataAt(SPOT).fuel]).toEqual(['fermented_spider_eye 2', 19])
})

describe('in a workshop', () => {
  let game, ola, island
  const open = async () => void ({ game, ola, island } = await workshop())
  beforeAll(open)
  beforeEach(() => {
    ola.closeWindow()
    ola.standAt(at(20.5, 100, 20.5))
    ola.player.body.removeEffect()
    island.fill(at(12, 100, 12), at(30, 102, 30), 'air')
    const loose = [...island.world.entities].filter(({ type }) => type !== 'player')
    island.world.edit(NATURE, (edit) => loose.forEach((entity) => edit.despawn(entity)))
  })

  function pig(position) {
    const made = ola.player.game.mobs.create(ola.player.game, island.world, 'pig', position, 'command')
    island.world.edit(NATURE, (edit) => edit.spawn(made))
    return made
  }
  function throwDown(who, stack) {
    who.player.inventory.setHeld('mainhand', stack)
    who.look(0, 90)
    who.useItem()
    game.tickUntil(() => island.entities(stack.item).length === 0, 20)
  }

  test('one powder starts 20 brews, and a brew ends when its ingredient is taken', () => {
    island.set(SPOT, 'brewing_stand')
    load(ola, SPOT, WATER, null, null, null, 'blaze_powder 2')
    ola.hold('nether_wart')
    ola.useOn(SPOT)
    const swap = () => ola.click({ type: 'swap', slot: 3, with: 0 })
    const powders = []
    for (let brew = 0; brew < 20; brew++) {
      powders.push(slotsAt(island, SPOT)[4])
      swap()
      swap()
    }
    expect([new Set(powders), slotsAt(island, SPOT)]).toEqual([new Set(['blaze_powder 1']), ['potion 1']])
    game.tick(400)
    expect([bottlesIn(island)[0], ola.client.values]).toEqual(['potion water', [0, 20]])
  })

  test('nothing brews without fuel, and slots refuse what does not belong', () => {
    island.set(SPOT, 'brewing_stand')
    ola.useOn(SPOT)
    for (const slot of [0, 3, 4]) {
      ola.player.inventory.set(41, stack('dirt'))
      ola.click(slot)
    }
    load(ola, SPOT, WATER, 'glass_bottle 5', null, 'nether_wart')
    game.tick(401)
    expect(slotsAt(island, SPOT)).toEqual(['potion 1', 'glass_bottle 1', null, 'nether_wart 1'])
    island.set(SPOT, 'air')
    expect(island.items()).toEqual({ potion: 1, glass_bottle: 1, nether_wart: 1 })
  })

  test("dragon's breath leaves its bottle", () => {
    const splash = potion('poison', 'splash_potion')
    island.set(SPOT, 'brewing_stand', holding(splash, null, null, 'dragon_breath', 'blaze_powder'))
    game.tick(400)
    expect(slotsAt(island, SPOT)).toEqual(['lingering_potion 1', null, null, 'glass_bottle 1'])
  })

  test('splash Weakness reaches a mob', () => {
    const target = pig(at(21, 100, 21))
    throwDown(ola, potion('weakness', 'splash_potion'))
    expect(target.effects.level('weakness')).toBe(1)
  })

  test('a lingering potion leaves a cloud that gives a quarter of the time, and shrinks by use and age', () => {
    throwDown(ola, potion('swiftness', 'lingering_potion'))
    const [cloud] = island.entities('area_effect_cloud')
    expect([cloud.traits().cloud, ola.player.body.effects.shown]).toEqual([
      { radius: 3, colour: 0x33ebff, waiting: true },
      [],
    ])
    game.tickUntil(() => ola.player.body.effects.level('speed') > 0, 11)
    expect(ola.player.body.effects.shown[0].ticks).toBeCloseTo(900, -1)
    expect(cloud.traits().cloud.radius).toBeCloseTo(2.5, 1)
    ola.standAt(at(12.5, 100, 12.5))
    expect(game.tickUntil(() => !island.world.entities.has(cloud), 600)).toBeCloseTo(400, -1.5)
  })

  test('the cloud of a visitor who may no longer hit does nothing, even once they have left', async () => {
    const kuba = await game.visitor('Kuba', ola)
    throwDown(kuba, potion('harming', 'lingering_potion'))
    game.change(ola, { permissions: { 'visitor.hit': false } })
    await kuba.quit()
    const target = pig(at(21, 100, 21))
    game.tick(30)
    expect([island.entities('area_effect_cloud').length, target.health, ola.player.body.health]).toEqual([1, 10, 20])
    await expectConserved(game)
    await open()
  })

  test('a lingering potion tips arrows', () => {
    const grid = Array(9).fill(stack('arrow')).with(4, potion('poison', 'lingering_potion'))
    expect(game.data.recipes.craft(grid, 3).result).toEqual({ ...potion('poison', 'tipped_arrow'), count: 8 })
  })

  test.each([
    [
      'oozing',
      () => island.entities('slime').map(({ state, health }) => [state.size, health]),
      [
        [2, 4],
        [2, 4],
      ],
    ],
    ['weaving', () => island.census(at(19, 99, 19), at(22, 101, 22)).cobweb >= 2, true],
  ])('%s acts when its bearer dies', (id, outcome, expected) => {
    const target = pig(at(21, 100, 21))
    throwDown(ola, potion(id, 'splash_potion'))
    ola.player.body.removeEffect()
    target.hurtByNature(island.world, 'generic', 100)
    expect(outcome()).toEqual(expected)
  })
})

test('a cloud outlasts a restart', async () => {
  const { game, ola } = await workshop()
  ola.player.inventory.setHeld('mainhand', potion('strength', 'lingering_potion'))
  ola.useItem(at(20.5, 100, 26))
  game.tickUntil(() => ola.island.entities('area_effect_cloud').length > 0, 40)
  const again = await (await game.restart()).join('Ola')
  again.standAt(again.island.entities('area_effect_cloud')[0].position)
  again.game.tick(15)
  expect(again.player.body.effects.level('strength')).toBe(1)
})
