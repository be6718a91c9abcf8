import { expect, test } from 'vitest'
import { at, below } from '../../../world/index.ts'
import { foundSociety, RICH } from '../../island/upgrades-scene.ts'
import { expectConserved } from '../../support/conservation.ts'
import { build, holding, load, slotsAt, SPOT, unloadAndReturn, workshop } from './scene.ts'

/** A new island may hold 5 hoppers. */
async function withTenHoppers() {
  const scene = await workshop()
  scene.game.fund(scene.ola, RICH)
  await scene.ola.command('island upgrades limits 2')
  return scene
}

/** Runs for a while before an unload, before a restart, and after both. Returns Ola. */
async function interrupted({ game, ola }, ticks) {
  ola.standAt(at(12.5, 100, 12.5))
  game.tick(ticks)
  await unloadAndReturn(ola)
  game.tick(ticks)
  const again = await (await game.restart()).join('Ola')
  again.game.tick(ticks)
  return again
}

test('a row of hopper-fed furnaces carries on across an unload and a restart', async () => {
  const scene = await withTenHoppers()
  const { ola } = scene
  const OUT = at(19, 100, 20)
  build(ola, 'chest', OUT)
  for (const x of [20, 21]) {
    build(ola, 'hopper', at(x, 100, 20), { against: 'west' })
    build(ola, 'furnace', at(x, 101, 20))
    build(ola, 'hopper', at(x, 102, 20))
    build(ola, 'barrel', at(x, 103, 20))
    build(ola, 'hopper', at(x, 101, 21), { against: 'north' })
    build(ola, 'barrel', at(x, 102, 21))
  }
  for (const [x, ore] of [
    [20, 'raw_iron 5'],
    [21, 'raw_gold 5'],
  ]) {
    load(ola, at(x, 103, 20), ore)
    load(ola, at(x, 102, 21), 'coal 2')
  }
  const { game, island } = await interrupted(scene, 210)
  expect(slotsAt(island, OUT)).toEqual(['iron_ingot 3', 'gold_ingot 3'])
  game.tick(430)
  expect(slotsAt(island, OUT)).toEqual(['iron_ingot 5', 'gold_ingot 5'])
  expect([20, 21].map((x) => slotsAt(island, at(x, 101, 20)))).toEqual(Array(2).fill([null, 'coal 1']))
  expect(island.items()).toEqual({})
})

/** The tileable sorter of every tutorial: a filter hopper, a comparator, three dust, a repeater and a torch. */
function buildSlice(who, x) {
  const cell = (y, z) => at(x, 100 + y, 20 + z)
  for (const z of [-1, 2, 4]) build(who, 'stone', cell(0, z))
  build(who, 'repeater', cell(0, 3), { looking: 'north' })
  build(who, 'stone', cell(1, 2))
  build(who, 'stone', cell(1, 3), { against: 'north' })
  build(who, 'stone', cell(1, 1), { against: 'south' })
  build(who, 'redstone_torch', cell(0, 1), { against: 'south' })
  build(who, 'comparator', cell(2, 1))
  for (const pos of [cell(2, 2), cell(2, 3), cell(1, 4)]) build(who, 'redstone', pos)
  build(who, 'barrel', cell(1, -1))
  build(who, 'hopper', cell(1, 0), { against: 'north' })
  build(who, 'hopper', cell(2, 0), { against: 'south' })
}

test('an item sorter carries on across an unload and a restart, and keeps its filters', async () => {
  const scene = await withTenHoppers()
  const { ola } = scene
  const [IN, REST] = [at(19, 104, 20), at(22, 103, 20)]
  const sorted = { 20: 'coal', 21: 'bone' }
  for (const [x, item] of Object.entries(sorted)) {
    buildSlice(ola, Number(x))
    load(ola, at(Number(x), 102, 20), `${item} 41`, ...Array(4).fill('stick'))
  }
  for (const y of [100, 101, 102]) build(ola, 'glass', at(22, y, 20))
  build(ola, 'chest', REST)
  for (const x of [21, 20, 19]) build(ola, 'hopper', at(x, 103, 20), { against: 'east' })
  build(ola, 'chest', IN)
  load(ola, IN, 'coal 12', 'dirt 3', 'bone 12', 'egg', 'coal', 'bone', 'coal 3')

  const { game, island } = await interrupted(scene, 70)
  game.tick(150)
  // As in vanilla, the last item of each kind waits in the locked hopper.
  const slice = (x) => [at(x, 102, 20), at(x, 101, 20), at(x, 101, 19)].map((pos) => slotsAt(island, pos))
  const filter = (item) => [`${item} 41`, ...Array(4).fill('stick 1')]
  expect(slice(20)).toEqual([filter('coal'), ['coal 1'], ['coal 15']])
  expect(slice(21)).toEqual([filter('bone'), ['bone 1'], ['bone 12']])
  expect([slotsAt(island, IN), slotsAt(island, REST)]).toEqual([[], ['dirt 3', 'egg 1']])
})

test('hoppers take nothing from a minion, and drain what is collected from it once, through reloads', async () => {
  const { game, ola, island } = await workshop()
  const { items, money } = game.parts.skyblock
  const [CHEST, OUT] = [at(24, 101, 23), at(25, 100, 23)]
  island.set(at(20, 98, 23), 'hopper')
  island.set(at(21, 100, 23), 'hopper[facing=west]')
  island.set(CHEST, 'chest')
  island.set(below(CHEST), 'hopper[facing=east]')
  island.set(OUT, 'barrel')
  ola.player.inventory.setHeld('mainhand', items.stack('wyspa:minion/cobblestone/1'))
  ola.useOn(below(SPOT))
  const open = () => (ola.standAt(at(20.5, 100, 21.5)), ola.useEntity(ola.island.entities('armor_stand')[0]))
  await game.skipMinutes(9 * 60)
  await game.run(20)
  open()
  ola.click(12)
  const taken = ola.count('cobblestone')
  ola.give('wyspa:upgrade/auto_seller')
  await game.run(20)
  await ola.press('Upgrade slot')
  ola.closeWindow()
  ola.useOn(CHEST)
  ola.click({ type: 'shift', slot: ola.client.slots.findIndex((stack) => stack?.item === 'cobblestone') })
  await game.skipMinutes(30)
  await game.run(20)
  const coins = () => money.balance({ island: game.recordOf(ola) }).coins
  const earned = coins()
  for (let i = 0; i < 10; i++) await unloadAndReturn(ola)
  game.tick(64 * 8)
  const slots = (pos) => slotsAt(ola.island, pos)
  expect([taken, earned > 0, coins()]).toEqual([64, true, earned])
  expect([OUT, CHEST, at(20, 98, 23), at(21, 100, 23)].map(slots)).toEqual([['cobblestone 64'], [], [], []])
  await expectConserved(game)
})

test('a society member who may build but not open containers gains nothing from a chest or a hopper', async () => {
  const { game, ola } = await workshop()
  const kuba = await foundSociety(game, ola)
  const members = game.recordOf(ola, 'society').members.map((member) => ({ ...member, role: 'member' }))
  game.change(ola, { members, permissions: { 'member.containers': false } }, 'society')
  const { island } = kuba
  const [CHEST, HOPPER] = [at(20, 101, 23), at(22, 100, 23)]
  island.fill(at(18, 99, 20), at(24, 99, 24), 'stone')
  island.set(CHEST, 'chest', holding('diamond 9'))
  island.set(HOPPER, 'hopper', holding('emerald 2'))
  build(kuba, 'dirt', at(18, 100, 23))
  kuba.standAt(at(20.5, 100, 21.5))
  kuba.hold('hopper')
  kuba.useOn(below(SPOT))
  game.tick(20)
  kuba.hold('netherite_axe')
  expect([island.nameAt(SPOT), kuba.dig(CHEST, 30)]).toEqual(['air', undefined])
  kuba.hold('netherite_pickaxe')
  expect(kuba.dig(HOPPER, 30)).toBeUndefined()
  expect([slotsAt(island, CHEST), slotsAt(island, HOPPER), island.items()]).toEqual([['diamond 9'], ['emerald 2'], {}])
  await expectConserved(game)
})

test('the team opens and fills machines, and a visitor does not', async () => {
  const { game, ola, island } = await workshop()
  const players = [ola, await game.member('Ala', ola), await game.visitor('Kuba', ola)]
  for (const block of ['hopper', 'dropper', 'dispenser', 'brewing_stand']) {
    island.set(SPOT, block)
    const filled = players.map((who, slot) => {
      who.hold(block === 'brewing_stand' ? 'glass_bottle' : 'coal')
      who.useOn(SPOT)
      who.click({ type: 'swap', slot, with: 0 })
      who.closeWindow()
      return Boolean(island.dataAt(SPOT).items[slot])
    })
    expect(filled, block).toEqual([true, true, false])
  }
  expect(players.map(({ warnings }) => warnings.length > 0)).toEqual([false, false, true])
})
