import { describe, expect, test } from 'vitest'
import { ADMIN, at } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { socketGame } from '../support/socket-game.ts'
import { positionsBetween } from '../support/test-world.ts'
import { spawn } from '../survival/mobs/scene.ts'
import { clickOn, costOf, foundSociety, operatorsDir, pl, RICH, richScene } from './upgrades-scene.ts'

const SPOT = at(20, 100, 22)
const OVER_THE_VOID = at(45.5, 110, 20.5)

const buy = (who, kind) => who.command(`island boosters ${kind} buy`)
const barsOf = (who) => who.client.bossBars.map(({ title }) => title)
const hasteOf = (who) => who.player.body.effects.level('haste')
const flightOf = ({ player: { status } }) => [status.mayFly, status.flying]
const expectRatio = (plain, boosted, ratio) => expect(Math.abs(boosted / plain / ratio - 1)).toBeLessThan(0.2)

function takeOff(who, position = OVER_THE_VOID) {
  who.standAt(position)
  who.act({ kind: 'fly', flying: true }, { kind: 'move', position, onGround: false })
  expect(flightOf(who)).toEqual([true, true])
}

function expectLanded(who) {
  const { x, y, z } = who.position
  expect([...flightOf(who), who.player.body.health]).toEqual([false, false, 20])
  expect(who.island.blockAt(at(Math.floor(x), Math.ceil(y) - 1, Math.floor(z))).isAir).toBe(false)
}

describe('time', () => {
  test.each([
    [30, 30],
    [180, 60],
  ])('an island that is away %i minutes has %i of them boosted', async (away, boosted) => {
    const { game, ola } = await richScene()
    await buy(ola, 'farming')
    await game.parts.shutDown()
    const back = await (await game.crash({ now: game.now + away * 60_000 })).join('Ola')
    expect(back.player.world.conditions.extraGrowthAway / 1200).toBeCloseTo(boosted, 1)
  })

  test.each([
    ['runs out', [90], 60],
    ['is extended', [30, 120], 120],
    ['runs out and is bought again', [90, 15], 75],
  ])('farming that %s while its buyer is in the lobby counts in full, and once', async (_, waits, boosted) => {
    const { game, ola } = await richScene({ settings: { islands: { unloadMinutes: 0 } } })
    const creditAfter = async (stay) => {
      await ola.command('lobby')
      await game.run(5)
      await stay()
      await ola.command('island home')
      return ola.player.world.conditions.extraGrowthAway / 1200
    }
    await buy(ola, 'farming')
    const first = await creditAfter(async () => {
      for (const [index, minutes] of waits.entries()) {
        if (index > 0) await buy(ola, 'farming')
        await game.skipMinutes(minutes)
        await game.run(2)
      }
    })
    expect(first).toBeCloseTo(boosted, 0)
    expect(await creditAfter(async () => {})).toBeCloseTo(0, 0)
  })

  test('settled: upgrades and boosters (each has its price and time, through a restart, and then ends)', async () => {
    const { game, ola } = await richScene({ client: pl })
    const table = [
      ['Booster Farmingu', 60, 5000, 25],
      ['Booster Spawnerów', 60, 7500, 35],
      ['Booster Doświadczenia', 60, 6000, 30],
      ['Booster Latania', 120, 10_000, 50],
      ['Booster Kopania', 45, 400, 0],
      ['Booster Dropów', 90, 600, 0],
    ]
    await ola.command('island boosters')
    expect(ola.client.window.title).toBe('Boostery')
    game.tick(15)
    for (const [name, , ...price] of table) expect(await costOf(ola, () => ola.press(name))).toEqual(price)
    const boughtAt = game.now

    const again = await game.restart({ now: boughtAt + 30 * 60_000 })
    const back = await again.join('Ola', pl)
    const { conditions } = back.player.world
    expect(conditions).toMatchObject({ growth: 2, spawnerRate: 2, experience: 2, rareDrops: 2.5 })
    expect([hasteOf(back), back.player.mayFly]).toEqual([3, true])
    expect(back.client.bossBars[0]).toMatchObject({ progress: expect.closeTo(0.5) })
    for (const minutes of [44.9, 45, 59.9, 60, 89.9, 90, 119.9, 120]) {
      await again.settle()
      again.now = boughtAt + minutes * 60_000
      await again.run(20)
      const running = table.filter(([, length]) => length > minutes).map(([name]) => name)
      expect(barsOf(back).map((title) => title.split(':')[0])).toEqual(running)
    }
    expect(back.messages.filter((line) => /przestał działać/.test(line))).toHaveLength(6)
    const { growth, spawnerRate, experience, rareDrops } = conditions
    expect([growth ?? spawnerRate ?? experience ?? rareDrops, hasteOf(back), back.player.mayFly]).toEqual([
      undefined,
      0,
      false,
    ])
  })

  test('buying again extends up to a day, but not by a double click', async () => {
    const { game, ola } = await richScene()
    await ola.command('island boosters')
    game.tick(15)
    const click = clickOn(ola, 'Flight Booster')
    const clicking = () => [2, 0, 1, 0, 1].forEach((times) => ola.act(...Array(times).fill(click)))
    expect(await costOf(ola, clicking)).toEqual([10_000, 50])
    await buy(ola, 'flight')
    expect(barsOf(ola)).toEqual(['Flight Booster: 4:00:00'])
    for (let i = 0; i < 10; i++) await buy(ola, 'flight')
    expect(await costOf(ola, () => buy(ola, 'flight'))).toEqual([0, 0])
    expect(ola.messages.at(-1)).toMatch(/at most 24 h/)
  })

  test('it runs while the island is unloaded, shows only there, and gains nothing from a clock set back', async () => {
    const { game, ola } = await richScene({ settings: { islands: { unloadMinutes: 0 } } })
    const kuba = await game.visitor('Kuba', ola)
    await buy(ola, 'mining')
    expect(barsOf(kuba)).toEqual(['Mining Booster: 45:00'])
    for (const who of [ola, kuba]) await who.command('lobby')
    await game.skipMinutes(15)
    await game.run(20)
    expect([barsOf(ola), game.parts.skyblock.loaded.get(game.recordOf(ola))]).toEqual([[], undefined])
    await game.skipMinutes(-600)
    await ola.command('island home')
    expect(barsOf(ola)).toEqual([expect.stringMatching(/ 29:5\d$/)])
    await ola.command('lobby')
    await game.skipMinutes(30)
    game.tick()
    expect(ola.messages.at(-1)).toBe("The Mining Booster has ended (Ola's Island).")
    await game.skipMinutes(-30)
    await ola.command('island home')
    expect(barsOf(ola)).toEqual([])
  })

  test("an operator's file can take one out of sale", async () => {
    const { game, ola } = await richScene()
    await buy(ola, 'flight')
    const again = await game.restart({ dir: operatorsDir('boosters', (text) => text.replace(/ +flight: .*\n/, '')) })
    const back = await again.join('Ola')
    expect([await buy(back, 'flight'), barsOf(back), back.player.mayFly]).toEqual([
      [expect.stringMatching(/not sold/)],
      [],
      false,
    ])
  })
})

describe('effects', () => {
  /** `measure` runs on two like islands, of which the second has the booster. */
  async function compare(kind, measure, options) {
    const results = []
    for (const boosted of [false, true]) {
      const scene = await richScene(options)
      if (boosted) await buy(scene.ola, kind)
      results.push(measure(scene))
    }
    return results
  }

  test('farming doubles growth', async () => {
    const field = (y) => [at(10, y, 10), at(30, y, 30)]
    const grow = ({ game, island }) => {
      island.fill(...field(103), 'soul_sand')
      island.fill(...field(104), 'nether_wart')
      game.tick(100)
      return positionsBetween(...field(104)).reduce((sum, pos) => sum + island.blockAt(pos).properties.age, 0)
    }
    expectRatio(...(await compare('farming', grow, { settings: { world: { randomTickSpeed: 200 } } })), 2)
  })

  test('spawners halves the wait', async () => {
    const wait = ({ game, island }) => {
      island.fill(at(14, 99, 16), at(26, 99, 28), 'grass_block')
      island.set(SPOT, 'spawner', { mob: 'pig' })
      game.tickUntil(() => island.entities('pig').length > 0)
      island.world.edit(ADMIN, (edit) => island.entities('pig').forEach((pig) => edit.despawn(pig)))
      return game.tickUntil(() => island.entities('pig').length > 0)
    }
    expectRatio(...(await compare('spawners', wait)), 0.5)
  })

  test('experience doubles what a kill gives', async () => {
    const kill = ({ game, ola }) => {
      const zombie = spawn(ola, 'zombie', at(20.5, 100, 21.5), undefined, { bare: true })
      zombie.health = 0.1
      ola.attack(zombie)
      game.tick(80)
      return ola.player.experience.total
    }
    expect(await compare('experience', kill)).toEqual([5, 10])
  })

  test('drops makes saplings 2.5 times as likely', async () => {
    const { game, ola, island } = await richScene()
    let saplings = 0
    game.parts.skyblock.happened.on(
      ({ loot = [] }) => (saplings += loot.filter(({ item }) => /sapling/.test(item)).length),
    )
    await buy(ola, 'drops')
    ola.hold('diamond_hoe', 1, { unbreakable: {} })
    for (let i = 0; i < 400; i++) {
      island.set(SPOT, 'oak_leaves[persistent=true]')
      ola.dig(SPOT)
    }
    expect(Math.abs(saplings - 400 * 0.05 * 2.5)).toBeLessThan(18)
  })

  test("with the drop booster on, kill a mob carrying a player's item and break a full chest", async () => {
    const { ola, island } = await richScene()
    await buy(ola, 'drops')
    const total = (item) => (island.items()[item] ?? 0) + ola.count(item)
    island.set(SPOT, 'chest')
    for (let i = 0; i < 27; i++) ola.give('diamond', 64)
    ola.useOn(SPOT)
    ola.act(...Array.from({ length: 36 }, (_, i) => ({ kind: 'click', click: { type: 'shift', slot: 27 + i } })))
    ola.closeWindow()
    expect(ola.count('diamond')).toBe(0)
    ola.dig(SPOT)
    expect([total('diamond'), total('chest')]).toEqual([27 * 64, 1])

    const kills = 200
    for (let i = 0; i < kills; i++) {
      const zombie = spawn(ola, 'zombie', at(20.5, 100, 22.5), undefined, { bare: true })
      zombie.equip({ mainhand: { item: 'emerald', count: 1 } })
      zombie.health = 0.01
      ola.attack(zombie)
      expect(zombie.alive).toBe(false)
    }
    expect(Math.abs(total('emerald') - kills * 0.085)).toBeLessThan(12)
    await expectConserved(ola.game)
  })

  test("mining gives Haste III only there, leaves nothing after a crash, and keeps a player's own", async () => {
    const { game, ola, island } = await richScene()
    const digTicks = () => {
      island.set(SPOT, 'oak_planks')
      return ola.dig(SPOT)
    }
    const kuba = await game.member('Kuba', ola)
    const plain = digTicks()
    ola.player.body.addEffect(island.world, 'haste', 6000, 0)
    await buy(ola, 'mining')
    expectRatio(plain, digTicks(), 1 / 1.6)
    game.tick(100)
    expect([hasteOf(ola), hasteOf(kuba)]).toEqual([3, 3])
    for (const who of [ola, kuba]) await who.command('lobby')
    expect([hasteOf(ola), hasteOf(kuba)]).toEqual([1, 0])
    for (const who of [ola, kuba]) await who.command('island home')
    await game.run(45)

    const again = await game.crash({ now: game.now + 3_600_000 })
    const [olaAgain, kubaAgain] = [await again.join('Ola'), await again.join('Kuba')]
    expect(kubaAgain.player.body.effects.shown).toEqual([])
    expect(olaAgain.player.body.effects.save()).toEqual([
      { effect: 'haste', amplifier: 0, ticks: expect.closeTo(5800, -2.3) },
    ])
  })
})

describe('flight', () => {
  test('fly with the booster, then go to the lobby, visit, get kicked, and let it expire offline', async () => {
    const { game, ola } = await richScene()
    const ewa = await game.owner('Ewa')
    game.fund(ewa, RICH)
    game.change(ewa, { access: 'public' })
    const kuba = await game.member('Kuba', ola)
    for (const who of [ola, ewa]) await buy(who, 'flight')
    for (const line of ['lobby', 'island visit Ewa']) {
      takeOff(kuba)
      await kuba.command(line)
      expectLanded(kuba)
      await kuba.command('island home')
    }
    takeOff(kuba)
    await ola.command('island kick Kuba')
    expectLanded(kuba)

    takeOff(ola)
    await ola.quit()
    await game.skipMinutes(121)
    expectLanded(await game.join('Ola'))
    await expectConserved(game)
  })

  test('it warns, ends on time over the void or far outside, and lets a low flyer drop', async () => {
    const { game, ola } = await richScene({ client: pl })
    const [kuba, adam] = [await game.member('Kuba', ola), await game.member('Adam', ola)]
    const guest = await game.visitor('Ewa', ola)
    await buy(ola, 'flight')
    const end = game.now + 120 * 60_000
    const low = at(20.5, 105, 20.5)
    takeOff(ola)
    takeOff(kuba, at(5000.5, 100, 0.5))
    takeOff(adam, low)
    for (const seconds of [61, 59.5, 10.5, 1.1]) {
      await game.settle()
      game.now = end - seconds * 1000
      await game.run(seconds > 2 ? 20 : 1)
    }
    expect(ola.messages.filter((line) => /Lot skończy się za (60|59|10) sekund!/.test(line))).toHaveLength(2)
    expect([flightOf(ola), guest.player.mayFly, guest.messages]).toEqual([[true, true], false, []])
    game.now = end
    game.tick()
    for (const who of [ola, kuba]) expectLanded(who)
    expect([ola.position, adam.position, flightOf(adam)]).toEqual([at(40.5, 100, 20.5), low, [false, false]])
  })

  test('on a society island it goes by rank, and ends with the right', async () => {
    const { game, ola } = await richScene()
    const kuba = await foundSociety(game, ola)
    await buy(ola, 'flight')
    expect([ola.player.mayFly, kuba.player.mayFly]).toEqual([true, false])
    game.change(ola, { permissions: { 'recruit.fly': true } }, 'society')
    takeOff(kuba)
    game.change(ola, { permissions: {} }, 'society')
    expectLanded(kuba)
    await ola.command('island home')
    expect([ola.player.mayFly, barsOf(ola)]).toEqual([false, []])
  })
})

test('a strict client is shown the windows, the bars, Haste and flight, and loses them in the lobby', async () => {
  const server = await socketGame()
  const c = await server.owner('Ola', { locale: 'pl_pl' })
  server.game.fund({ player: server.playerOf(c) }, RICH)
  for (const line of ['boosters flight buy', 'boosters mining buy', 'setwarp Żółć public', 'warp Ola Żółć']) {
    await c.command(`/island ${line}`)
  }
  for (const line of ['upgrades generator', 'upgrades', 'boosters', 'warps']) await c.command(`/island ${line}`)
  await server.run(25)
  expect(c.window.title).toBe("Warpy: Ola's Island")
  expect(c.bossBars.map(({ title }) => title)).toEqual(
    [/^Booster Latania: 1:59:/, /^Booster Kopania: 44:/].map((each) => expect.stringMatching(each)),
  )
  const flight = c.abilities
  expect(c.effects.haste.amplifier).toBe(2)
  await server.travel(c, '/lobby')
  await server.run(1)
  expect([c.bossBars, c.effects.haste]).toEqual([[], undefined])
  expect(c.abilities).not.toEqual(flight)
})
