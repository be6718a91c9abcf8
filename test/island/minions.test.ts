import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../../data/index.ts'
import { catchUp, MINIONS, newState } from '../../island/index.ts'
import { storedIn } from '../../island/minions/state.ts'
import { above, at, below, Random } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'
import { plainText } from '../support/recording-client.ts'
import { socketGame } from '../support/socket-game.ts'

const settings = { world: { randomTickSpeed: 0 }, islands: { unloadMinutes: 0.002 } }
const pl = { locale: 'pl_PL' }
const [HOUR, DAY] = [3_600_000, 86_400_000]
const CELL = at(12, 65, 12)
const OWN_ISLAND = 'Miniona można postawić tylko na swojej wyspie.'

const minionsOf = ({ island }) => island.entities('armor_stand')
const stored = (minion) => Object.fromEntries(storedIn(minion.state))
const signOf = (minion) => plainText(minion.traits().customName).replace(/^\w+\.minecraft\./, '')
const bankOf = (who) => who.game.parts.skyblock.money.balance({ island: who.game.recordOf(who) }).coins
const limitOf = (who, kind) => who.game.parts.skyblock.minions.limit(who.game.recordOf(who, kind))
const iconOf = (who, name) => who.icons.find((icon) => icon.name.match(name))
const clickOn = (who, name) => ({
  kind: 'click',
  click: { type: 'pick', slot: iconOf(who, name).slot, button: 'left' },
})

function fillInventory({ player: { inventory } }, item = 'bedrock') {
  for (let slot = 0; slot < 36; slot++) if (!inventory.get(slot)) inventory.set(slot, { item, count: 64 })
}

function clearInventory({ player: { inventory } }) {
  for (let slot = 0; slot < 36; slot++) inventory.set(slot, null)
}

/** A lawn with a pond and a crafting table, which suits every job. */
function prepare(who) {
  who.island.fill(at(8, 63, 8), at(18, 64, 18), 'grass_block')
  who.island.fill(at(13, 64, 13), at(14, 64, 14), 'water')
  who.island.set(at(9, 65, 9), 'crafting_table')
  who.standAt(at(11.5, 65, 11.5))
}

async function scene(options) {
  const game = await testGame({ settings, ...options })
  const ola = await game.owner('Ola')
  prepare(ola)
  return { game, ola }
}

/** Returns what they were told. */
function tryToPlace(who, kind = 'cobblestone/1', cell = CELL) {
  who.player.inventory.setHeld('mainhand', who.game.parts.skyblock.items.stack(`wyspa:minion/${kind}`))
  who.standAt(at(cell.x - 0.5, cell.y, cell.z - 0.5))
  who.player.ticks += 20
  const from = who.messages.length
  who.useOn(below(cell))
  return who.messages.slice(from)
}

function place(who, kind, cell) {
  tryToPlace(who, kind, cell)
  expect(who.held).toBe(null)
  return minionsOf(who).at(-1)
}

function open(who, minion = minionsOf(who)[0]) {
  who.standAt(at(minion.position.x - 1, 65, minion.position.z - 1))
  who.useEntity(minion)
}

async function press(who, name, button) {
  who.player.ticks += 20
  who.game.tick()
  return who.press(name, button)
}

async function fit(who, ...ids) {
  open(who)
  for (const id of ids) {
    who.give(`wyspa:upgrade/${id}`)
    await press(who, 'Upgrade slot')
  }
}

async function pass(game, hours) {
  await game.skipMinutes(hours * 60)
  await game.run(20)
}

/** The island unloads meanwhile. */
async function away(who, hours) {
  const { game, player } = who
  await who.quit()
  await game.run(6)
  expect([...game.parts.skyblock.loaded.all()]).toEqual([])
  await game.skipMinutes(hours * 60)
  return game.join(player.name, who.client.options)
}

/** Fills a crafting table's grid by that recipe, and takes the result. */
function craft(who, id) {
  const file = packagePath(`data/packs/wyspa/data/wyspa/recipe/${id}.json`)
  const { pattern, key } = JSON.parse(readFileSync(file, 'utf8'))
  const tags = { '#coals': 'charcoal', '#planks': 'oak_planks' }
  who.standAt(at(10.5, 65, 10.5))
  who.useOn(at(9, 65, 9))
  for (const [cell, symbol] of [...pattern.join('')].entries()) {
    who.player.inventory.set(42 + cell, { item: tags[key[symbol]] ?? key[symbol], count: 1 })
  }
  who.click({ type: 'shift', slot: 0 })
  who.closeWindow()
}

/** Sets the scene: the player has made the first `count` of the 176 pairs, from `first` on. */
function credit({ game, player }, count, first = 0) {
  const types = Object.keys(game.progression.of(MINIONS).types)
  for (let i = first; i < first + count; i++) {
    const what = `wyspa:minion/${types[i % 16]}/${Math.floor(i / 16) + 1}`
    player.game.report({ kind: 'deed', deed: 'craft', player, what, count: 1 })
  }
}

describe('each type', () => {
  const HOURLY = {
    cobblestone: { cobblestone: 120 },
    sand: { sand: 100, gravel: 12 },
    coal: { coal: 40 },
    iron: { raw_iron: 24 },
    gold: { raw_gold: 16 },
    redstone: { redstone: 72 },
    lapis: { lapis_lazuli: 72 },
    diamond: { diamond: 4 },
    wheat: { wheat: 60, wheat_seeds: 12 },
    carrot: { carrot: 120 },
    potato: { potato: 120 },
    sugar_cane: { sugar_cane: 120 },
    oak: { oak_log: 48, oak_sapling: 4, apple: 2 },
    zombie: { rotten_flesh: 64, carrot: 2, potato: 2 },
    cow: { beef: 30, leather: 15 },
    fishing: { cod: 14, salmon: 6, pufferfish: 2, tropical_fish: 1 },
  }

  test('is crafted, placed, works across a restart, is collected and picked up', async () => {
    let { game, ola } = await scene()
    expect(Object.keys(game.progression.of(MINIONS).types)).toEqual(Object.keys(HOURLY))
    const all = Object.entries(HOURLY)
    for (const [type] of all) {
      craft(ola, `minion/${type}`)
      const made = ola.player.inventory.save().inventory.filter(Boolean)
      expect(made, type).toEqual([game.parts.skyblock.items.stack(`wyspa:minion/${type}/1`)])
      clearInventory(ola)
    }
    expect(limitOf(ola)).toBe(7)
    for (const batch of [all.slice(0, 6), all.slice(6, 11), all.slice(11)]) {
      batch.forEach(([type], i) => place(ola, `${type}/1`, at(12 + (i % 3), 65, 12 + 3 * Math.floor(i / 3))))
      await pass(game, 1)
      game = await game.restart({ now: game.now + HOUR })
      ola = await game.join('Ola')
      for (const [type, hourly] of batch) {
        open(ola)
        await ola.press('Collect all')
        const counts = Object.keys(hourly).map((item) => ola.count(item) / 2)
        expect(counts, type).toEqual(Object.values(hourly))
        await ola.press('Pick up')
        expect([ola.count(`wyspa:minion/${type}/1`), ola.client.window], type).toEqual([1, undefined])
        clearInventory(ola)
      }
    }
  })

  test('fills in 8 hours at tier I, and at tier XI works twice as fast for two days', async () => {
    const data = (await testGame()).progression.of(MINIONS)
    for (const [id, type] of Object.entries(data.types)) {
      const circumstances = { data, type, blocked: false, market: undefined }
      const after = (tier, ms) => catchUp(newState(id, tier, 0), ms, circumstances).made
      const times = (factor) => Object.fromEntries(Object.entries(HOURLY[id]).map(([item, n]) => [item, n * factor]))
      expect([after(1, 8 * HOUR), after(1, DAY)], id).toEqual([times(8), times(8)])
      expect([after(11, HOUR), after(11, 7 * DAY)], id).toEqual([times(2), times(96)])
    }
  })

  test('yields the same however the time is cut up, with any fuel and upgrades', async () => {
    const { progression, parts } = await testGame()
    const data = progression.of(MINIONS)
    const market = { offer: (item, count) => parts.skyblock.shop.offerFor({ item, count }), room: Infinity }
    const random = new Random(5)
    const fittings = [[], ['compactor'], ['smelter', 'compactor'], ['auto_seller'], ['compactor', 'auto_seller']]
    for (const [id, type] of Object.entries(data.types)) {
      for (const [first = null, second = null] of fittings) {
        const circumstances = { data, type, market, blocked: false }
        const fuel = { id: random.chance(0.5) ? 'coal' : 'wyspa:fuel/ember', count: random.int(1, 6) }
        const start = { ...newState(id, random.int(1, 11), 0), fuel, upgrades: [first, second] }
        let [state, coins] = [start, 0]
        for (let step = 0; step < 40; step++) {
          const next = catchUp(state, state.until + random.int(1, step % 2 ? 60_000 : 8 * HOUR), circumstances)
          ;[state, coins] = [next.state, coins + next.coins]
        }
        const whole = catchUp(start, state.until, circumstances)
        expect([whole.state, whole.coins], `${id} ${first} ${second}`).toEqual([state, coins])
      }
    }
  })

  test('fuels and upgrades are crafted once their recipes are known', async () => {
    const { game, ola } = await scene()
    for (const id of ['fuel/briquette', 'fuel/ember', 'upgrade/smelter', 'upgrade/compactor', 'upgrade/auto_seller']) {
      craft(ola, id)
      expect(ola.count(`wyspa:${id}`), id).toBe(0)
      await game.console(`recipe give Ola wyspa:${id}`)
      clearInventory(ola)
      craft(ola, id)
      const made = ola.player.inventory.save().inventory.filter(Boolean)
      expect(made).toEqual([game.parts.skyblock.items.stack(`wyspa:${id}`)])
    }
  })
})

describe('time', () => {
  test('an hour away is an hour there, and only the time away is news, told once', async () => {
    let { ola } = await scene()
    const { game } = ola
    place(ola, 'oak/1')
    for (let i = 0; i < 6; i++) await pass(game, 1 / 6)
    expect(stored(minionsOf(ola)[0])).toEqual({ oak_log: 48, oak_sapling: 4, apple: 2 })
    ola.client.options.locale = 'pl_PL'
    ola = await away(ola, 1)
    expect(stored(minionsOf(ola)[0])).toEqual({ oak_log: 96, oak_sapling: 8, apple: 4 })
    expect(ola.messages).toContain(
      'Pod twoją nieobecność miniony wytworzyły: 48 × block.minecraft.oak_log, 4 × block.minecraft.oak_sapling, 2 × item.minecraft.apple',
    )
    expect((await away(ola, 0)).messages.join()).not.toMatch(/nieobecność/)
  })

  test('the news waits for the team while a visitor keeps the island loaded', async () => {
    const { game, ola } = await scene()
    const minion = place(ola)
    const ewa = await game.visitor('Ewa', ola)
    await ola.quit()
    await pass(game, 9)
    const told = (await game.join('Ola')).messages.join('\n')
    expect(told).toMatch(/your minions made: 960 × .*cobblestone\nOne minion has stopped/)
    expect([ewa.messages.join(), signOf(minion)]).toEqual([
      expect.not.stringMatching(/minion/),
      'cobblestone I ⚠ Pełny / Full',
    ])
  })

  test('an absence pays for at most 7 days, in one ledger row', async () => {
    let { ola } = await scene()
    const { game } = ola
    place(ola)
    await fit(ola, 'auto_seller')
    const rows = []
    game.parts.skyblock.money.moved.on((row) => row.reason === 'minion-sale' && rows.push(row.coins))
    ola = await away(ola, 30 * 24)
    expect([rows, bankOf(ola)]).toEqual([[7 * 24 * 120], 7 * 24 * 120])
    expect(ola.messages).toContain("Auto-sellers paid 20,160 coins into the island's bank.")
    for (let minute = 0; minute < 12; minute++) await pass(game, 5 / 60)
    expect(rows).toHaveLength(3)
  })

  test('fuel runs out in the middle of an absence, and does not burn in a full minion', async () => {
    let { ola } = await scene()
    place(ola)
    ola.give('coal', 2)
    open(ola)
    await press(ola, 'Fuel')
    ola = await away(ola, 5)
    expect([stored(minionsOf(ola)[0]), ola.count('coal')]).toEqual([{ cobblestone: 2 * 132 + 3 * 120 }, 0])
    ola.give('coal', 70)
    open(ola)
    await press(ola, 'Fuel')
    expect([ola.count('coal'), await press(ola, /^coal$/, 'right')]).toEqual([6, []])
    expect(await press(ola, /^coal$/, 'right')).toEqual(['No more fuel fits.'])
    ola = await away(ola, 48)
    open(ola)
    expect(iconOf(ola, /Minion I$/).lore).toMatch(/^Its storage is full/)
    await press(ola, /^coal$/)
    expect([stored(minionsOf(ola)[0]), ola.count('coal')]).toEqual([{ cobblestone: 960 }, 70 - 3])
  })

  test('a clock set back yields nothing, and nothing twice, even to a minion that is placed anew', async () => {
    let { ola } = await scene()
    const { game } = ola
    place(ola)
    await pass(game, 2)
    ola = await away(ola, -24)
    await pass(game, 3)
    open(ola)
    await ola.press('Pick up')
    expect(ola.count('cobblestone')).toBe(240)
    ola.player.inventory.select(5)
    const minion = place(ola)
    expect(ola.messages.at(-1)).toMatch(/clock was set back.* goes on in 21 h 0 min/)
    expect(signOf(minion)).toBe('cobblestone I ⚠ Czeka / Waiting')
    await pass(game, 21)
    expect([stored(minion), signOf(minion)]).toEqual([{}, 'cobblestone I'])
    await pass(game, 1)
    expect(stored(minion)).toEqual({ cobblestone: 120 })
  })

  test('after a clock that ran a year ahead, a minion waits 7 days and says so, and a new one works at once', async () => {
    let { game, ola } = await scene()
    place(ola)
    await pass(game, 365 * 24)
    open(ola)
    await ola.press('Collect all')
    await pass(game, -365 * 24)
    await game.run(40)
    expect(iconOf(ola, /Minion I$/).lore).toMatch(/clock was set back.* 168 h 0 min/)
    expect(game.logs.filter(({ msg }) => /clock went back.*Ola's Island/.test(msg))).toHaveLength(1)

    game = await game.restart()
    ola = await game.join('Ola')
    ola.player.inventory.select(5)
    const [old, fresh] = [minionsOf(ola)[0], place(ola, 'coal/1', at(12, 65, 15))]
    await pass(game, 1)
    expect([old, fresh].map(stored)).toEqual([{}, { coal: 40 }])
    await pass(game, 7 * 24)
    expect([stored(old), signOf(old)]).toEqual([{ cobblestone: 120 }, 'cobblestone I'])
  })

  test('a restore gives no back pay, and sells nothing again', async () => {
    let { game, ola } = await scene()
    place(ola)
    place(ola, 'coal/1', at(12, 65, 15))
    await fit(ola, 'auto_seller')
    await pass(game, 0.25)
    ola = await away(ola, 3)
    const earned = bankOf(ola)
    const versions = await game.storage.versions(ola.island.world.id)
    const { number } = versions.find(({ reason }) => reason === 'quit')
    await game.console(`isadmin restore Ola ${number}`)
    await game.console(`isadmin restore Ola ${number} confirm`)
    game = await game.crash()
    ola = await game.join('Ola')
    expect([minionsOf(ola).map(stored), bankOf(ola), earned > 350]).toEqual([[{}, { coal: 10 }], earned, true])
  })
})

describe('duplication', () => {
  test('two who collect and pick up in one tick share one minion and its contents', async () => {
    const { game, ola } = await scene()
    const kuba = await game.member('Kuba', ola, 'moderator')
    place(ola, 'iron/1')
    await fit(ola, 'smelter', 'compactor')
    await pass(game, 1)
    ola.give('wyspa:fuel/ember', 3)
    await press(ola, 'Fuel')
    open(kuba)
    fillInventory(ola)
    expect(await press(ola, 'Collect all')).toEqual(['There is no room in your inventory.'])
    expect(await press(ola, 'Smelter')).toEqual(['There is no room in your inventory.'])
    expect(await press(ola, 'Ember')).toEqual(['There is no room in your inventory.'])
    for (const slot of [0, 1, 2, 3]) ola.player.inventory.set(slot, null)
    expect(await press(ola, 'Pick up')).toEqual([expect.stringMatching(/do not fit in your inventory/)])
    expect(ola.player.inventory.get(0)).toBe(null)

    clearInventory(ola)
    for (const each of [ola, kuba])
      each.send(clickOn(each, 'Collect all'), clickOn(each, 'Pick up'), clickOn(each, 'Pick up'))
    await game.settle()
    const ids = ['minion/iron/1', 'upgrade/smelter', 'upgrade/compactor', 'fuel/ember'].map((id) => `wyspa:${id}`)
    const totals = (team) => [...ids, 'iron_block', 'iron_ingot'].map((id) => team[0].count(id) + team[1].count(id))
    expect([totals([ola, kuba]), ola.client.window, kuba.client.window]).toEqual([
      [1, 1, 1, 2, 2, 6],
      undefined,
      undefined,
    ])
    await game.run(25)
    const again = await game.crash()
    const team = [await again.join('Ola'), await again.join('Kuba')]
    expect([totals(team), minionsOf(team[0]).length]).toEqual([[1, 1, 1, 2, 2, 6], 0])
    await expectConserved(again)
  })

  test('a full minion with an auto-seller sells or stores each item once, through ten reloads and crashes', async () => {
    let { game, ola } = await scene()
    place(ola)
    await pass(game, 9)
    await fit(ola, 'auto_seller')
    for (let round = 0; round < 10; round++) {
      if (round % 3 === 0) {
        await pass(game, 0.4)
        game = await game.crash()
        ola = await game.join('Ola')
      } else ola = await away(ola, 0.4)
      open(ola)
      if (round % 4 === 1) await ola.press('Collect all')
    }
    const kept = ola.count('cobblestone') + (stored(minionsOf(ola)[0]).cobblestone ?? 0)
    expect([bankOf(ola) + kept, bankOf(ola) > 960, kept > 0]).toEqual([960 + 4 * 120, true, true])
    await expectConserved(game)
  })

  test('with the bank full an auto-seller keeps the items', async () => {
    const { game, ola } = await scene()
    const minion = place(ola)
    await fit(ola, 'auto_seller')
    game.fund(ola, { coins: 1e12 - 5 })
    await pass(game, 20)
    game.tick(10)
    expect([stored(minion), bankOf(ola)]).toEqual([{ cobblestone: 960 }, 1e12 - 5])
    expect(iconOf(ola, /Minion I$/).lore).toMatch(/bank is full/)
    game.parts.skyblock.money.move({ from: { island: game.recordOf(ola) }, coins: 1e12 - 5, reason: 'admin' })
    await pass(game, 0.5)
    expect(bankOf(ola) + (stored(minion).cobblestone ?? 0)).toBe(960 + 60)
  })
})

describe('tiers and slots', () => {
  test('tiers are paid from storage and then the inventory, in any form, with change', async () => {
    const { game, ola } = await scene()
    const deeds = []
    game.parts.skyblock.happened.on(({ deed, what, count }) => deeds.push(`${deed} ${what} ${count}`))
    const minion = place(ola, 'iron/1')
    await pass(game, 0.25)
    ola.hold('raw_iron', 64, { custom_name: 'Mine' })
    open(ola)
    expect(await press(ola, 'tier II')).toEqual(['You do not have enough of its produce yet.'])
    ola.give('iron_block', 64)
    ola.act(clickOn(ola, 'tier II'), clickOn(ola, 'tier II'))
    game.tick(2)
    expect(await ola.press('tier III')).toEqual([expect.stringMatching(/^Nothing was bought/)])
    expect([minion.state.tier, stored(minion), ola.count('iron_block')]).toEqual([2, { iron_ingot: 3 }, 63])
    await ola.press('Collect all')
    expect(deeds).toEqual(['place-minion iron 1', 'upgrade-minion iron 1', 'collect-minion iron 3'])

    ola.give('iron_block', 600)
    for (let tier = 3; tier <= 11; tier++) await press(ola, 'Upgrade to')
    expect([signOf(minion), minion.equipment().mainhand.item]).toEqual(['raw_iron XI', 'netherite_pickaxe'])
    expect([iconOf(ola, 'Highest tier') !== undefined, ola.count('raw_iron')]).toEqual([true, 64])
    expect([limitOf(ola), game.recordOf(ola).points.helpers]).toEqual([6, 25 * 11])
    await ola.press('Pick up')
    expect([ola.count('wyspa:minion/iron/11'), game.recordOf(ola).points.helpers]).toEqual([1, 0])
  })

  test('each threshold opens one slot, up to 12', async () => {
    const { ola } = await scene()
    const spot = (i) => at(9 + (i % 9), 65, 16 + Math.floor(i / 9))
    for (let i = 0; i < 5; i++) place(ola, 'coal/1', spot(i))
    for (const [index, pairs] of [5, 15, 30, 50, 75, 100, 130].entries()) {
      credit(ola, pairs - 1)
      expect(tryToPlace(ola), `${pairs}`).toEqual([expect.stringMatching(/slots are taken/)])
      credit(ola, pairs)
      expect(ola.messages.at(-1)).toBe(`A new minion slot! Ola's Island now has ${6 + index}.`)
      place(ola, 'coal/1', spot(5 + index))
    }
    credit(ola, 176)
    expect([tryToPlace(ola).length, minionsOf(ola).length, ola.held.count]).toEqual([1, 12, 1])
    expect(await ola.command('island info')).toContain('Minion limit: 12')
  })

  test('pairs count for current members, online or not, and losing a slot removes no minion', async () => {
    let { game, ola } = await scene()
    const newcomer = await game.join('Kuba')
    credit(ola, 3)
    credit(newcomer, 3, 2)
    await ola.command('island invite Kuba')
    expect(limitOf(ola)).toBe(5)
    await newcomer.command('island accept Ola')
    game = await game.restart()
    ola = await game.join('Ola')
    for (let i = 0; i < 6; i++) place(ola, 'coal/1', at(9 + i, 65, 17))
    await ola.command('island kick Kuba')
    await pass(game, 1)
    expect([limitOf(ola), minionsOf(ola).map(stored)]).toEqual([5, Array(6).fill({ coal: 40 })])

    const kuba = await game.join('Kuba')
    credit(kuba, 2, 20)
    await kuba.command('island create')
    expect(limitOf(kuba)).toBe(6)
  })
})

test('a minion and an incubator never share a cell', async () => {
  const { game, ola } = await scene()
  const other = at(12, 65, 15)
  place(ola)
  ola.player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack('wyspa:incubator'))
  ola.useOn(below(CELL))
  expect(ola.count('wyspa:incubator')).toBe(1)
  ola.useOn(below(other))
  expect(ola.held).toBe(null)
  expect([tryToPlace(ola, 'coal/1', other), ola.held.count]).toEqual([[expect.stringMatching(/needs a free/)], 1])
})

describe('rights', () => {
  test('follow the roles, and end at once', async () => {
    const { game, ola } = await scene()
    const minion = place(ola)
    const [kuba, ewa] = [await game.member('Kuba', ola), await game.visitor('Ewa', ola, pl)]
    const spot = at(16, 65, 16)
    await pass(game, 1)
    expect(tryToPlace(await game.join('Jan', pl), undefined, at(0, 65, 0))).toEqual([OWN_ISLAND])
    expect(tryToPlace(ewa, undefined, spot)).toEqual([OWN_ISLAND])
    expect(tryToPlace(kuba, undefined, spot)).toEqual(['You may not place or pick up minions here.'])
    game.change(ola, { trusted: [{ id: ewa.player.id, name: 'Ewa' }] })
    ewa.player.ticks += 20
    open(ewa)
    expect([ewa.client.window, ewa.messages.at(-1)]).toEqual([undefined, 'Nie możesz tu obsługiwać minionów.'])

    open(kuba)
    expect(await press(kuba, 'Pick up')).toEqual(['You may not place or pick up minions here.'])
    await kuba.press(/^cobblestone$/)
    const collect = clickOn(kuba, 'Collect all')
    game.change(ola, { permissions: { 'member.useMinions': false } })
    kuba.act(collect)
    expect([kuba.client.window, kuba.count('cobblestone'), stored(minion)]).toEqual([
      undefined,
      64,
      { cobblestone: 56 },
    ])

    await game.console('op Ewa')
    await ewa.command('isadmin bypass')
    place(ewa, undefined, spot)
    open(ewa)
    await ewa.press('Podnieś')
    expect([minionsOf(ola).length, ewa.count('cobblestone')]).toEqual([1, 56])
  })

  test("on a society's island they follow the ranks, and its own bank is paid", async () => {
    const game = await testGame({ settings })
    const [ola, kuba] = [await game.owner('Ola'), await game.join('Kuba')]
    credit(kuba, 5)
    await game.console('rank Ola vip')
    for (const line of ['create Smoki', 'invite Kuba', 'island']) await ola.command(`society ${line}`)
    for (const line of ['accept Ola', 'island']) await kuba.command(`society ${line}`)
    expect([limitOf(ola, 'society'), limitOf(ola)]).toEqual([6, 5])
    prepare(ola)
    place(ola)
    await fit(ola, 'auto_seller')
    const rights = () => {
      kuba.closeWindow()
      open(kuba)
      const opens = kuba.client.window !== undefined
      kuba.closeWindow()
      tryToPlace(kuba, undefined, at(16, 65, 16))
      return [opens, kuba.held === null]
    }
    for (const expected of [
      [false, false],
      [true, false],
      [true, true],
    ]) {
      expect(rights()).toEqual(expected)
      await ola.command('society promote Kuba')
    }
    await pass(game, 1)
    const bank = game.parts.skyblock.money.balance({ island: game.recordOf(ola, 'society') })
    expect([bank.coins + (stored(minionsOf(ola)[0]).cobblestone ?? 0), bank.coins > 100, bankOf(ola)]).toEqual([
      120,
      true,
      0,
    ])
    await game.console('rank Ola default')
    game.tick()
    expect([ola.client.window, rights()]).toEqual([undefined, [false, false]])
  })
})

describe('in the world', () => {
  test('it needs a dry spot on a full block, within the build area', async () => {
    const { ola } = await scene()
    place(ola)
    ola.island.set(at(16, 64, 16), 'oak_slab')
    ola.island.fill(at(63, 64, 0), at(64, 64, 0), 'stone')
    for (const [cell, why] of [
      [CELL, /A minion stands there/],
      [at(16, 65, 16), /free, dry spot/],
      [at(13, 64, 13), /free, dry spot/],
      [at(64, 65, 0), /area/],
    ]) {
      expect([tryToPlace(ola, undefined, cell), ola.held.count]).toEqual([[expect.stringMatching(why)], 1])
    }
  })

  test('a blocked one says why, makes nothing here or away, and goes on once mended', async () => {
    let { ola } = await scene()
    const { game } = ola
    ola.island.fill(at(13, 64, 13), at(14, 64, 14), 'stone')
    expect(tryToPlace(ola, 'fishing/1').at(-1)).toMatch(/cannot work here yet. Needs water.*at least 4/)
    await pass(game, 1)
    ola = await away(ola, 1)
    const [minion] = minionsOf(ola)
    expect([signOf(minion), stored(minion)]).toEqual(['cod I ⚠ Brak wody / No water', {}])
    prepare(ola)
    game.tick(20)
    await pass(game, 1)
    expect([signOf(minion), stored(minion).cod]).toEqual(['cod I', 14])
    ola.island.set(below(CELL), 'air')
    game.tick(20)
    await pass(game, 1)
    expect([signOf(minion), stored(minion).cod, minion.position.y]).toEqual([
      'cod I ⚠ Brak podłoża / No ground',
      14,
      65,
    ])
  })

  test('blows, blasts, blocks, sand and lava leave it as it is', async () => {
    const { game, ola } = await scene()
    game.change(ola, { explosions: true })
    ola.island.fill(at(9, 64, 9), at(15, 64, 15), 'bedrock')
    const minion = place(ola)
    ola.hold('stone')
    ola.useOn(below(CELL))
    expect([ola.held.count, ola.messages.at(-1)]).toEqual([1, 'A minion stands there.'])
    ola.attack(minion)
    ola.attack(minion)
    ola.island.set(at(14, 65, 12), 'tnt')
    ola.hold('flint_and_steel')
    ola.useOn(at(14, 65, 12))
    ola.standAt(at(0.5, 65, 0.5))
    game.tick(85)
    ola.island.set(above(above(CELL)), 'sand')
    game.tick(20)
    expect(ola.island.items().sand).toBe(1)
    ola.island.set(at(11, 65, 12), 'lava')
    game.tick(35)
    expect([ola.island.nameAt(CELL), ola.island.nameAt(at(10, 65, 12))]).toEqual(['air', 'lava'])
    expect([minionsOf(ola).length, { ...minion.position }]).toEqual([1, at(12.5, 65, 12.5)])
  })

  test('it turns, swings and cracks its plots only while somebody is near, and changes no block', async () => {
    const { game, ola } = await scene()
    const minion = place(ola)
    const watch = (ticks) => {
      ola.client.events.length = 0
      game.tick(ticks)
      return ola.client.events
    }
    const events = watch(60)
    const cracks = events.filter(({ kind }) => kind === 'cracks')
    const { x, y, z } = cracks[0].pos
    expect(cracks.map(({ stage }) => stage)).toEqual([2, 4, 6, 8, -1])
    expect([y, Math.max(Math.abs(x - 12), Math.abs(z - 12)) <= 2]).toEqual([64, true])
    expect(minion.yaw).toBeCloseTo((Math.atan2(12 - x, z - 12) * 180) / Math.PI)
    expect(new Set(events.map(({ kind }) => kind))).toEqual(
      new Set(['entityTraits', 'sound', 'particles', 'cracks', 'blockBroken']),
    )
    ola.island.set(at(45, 64, 12), 'stone')
    ola.standAt(at(45.5, 65, 12.5))
    game.tick()
    expect(watch(200)).toEqual([])
  })

  test('one whose type and fuel have left the data keeps everything', async () => {
    let { game, ola } = await scene()
    place(ola)
    await pass(game, 1)
    ola.give('wyspa:fuel/ember', 3)
    open(ola)
    await press(ola, 'Fuel')
    const dir = mkdtempSync(join(tmpdir(), 'minions-'))
    onTestFinished(() => rmSync(dir, { recursive: true }))
    mkdirSync(join(dir, 'progression'))
    const shipped = readFileSync(packagePath('data/progression/minions.yml'), 'utf8')
    const renamed = shipped.replace('  cobblestone: { name', '  rubble: { name').replace('  ember:', '  cinder:')
    writeFileSync(join(dir, 'progression/minions.yml'), renamed)
    for (const name of ['blueprints', 'shop', 'points', 'quests']) {
      const text = readFileSync(packagePath(`data/progression/${name}.yml`), 'utf8')
      const followed = text.replaceAll('minion/cobblestone', 'minion/rubble').replaceAll('fuel/ember', 'fuel/cinder')
      writeFileSync(join(dir, `progression/${name}.yml`), followed)
    }
    game = await game.restart({ dir, now: game.now + DAY })
    ola = await game.join('Ola')
    open(ola)
    expect(iconOf(ola, 'cobblestone I').lore).toMatch(/no longer has this type/)
    await ola.press('Pick up')
    expect(['wyspa:minion/cobblestone/1', 'wyspa:fuel/ember', 'cobblestone'].map((id) => ola.count(id))).toEqual([
      1, 2, 120,
    ])
    expect(tryToPlace(ola)).toEqual(['This server no longer has this type of minion.'])
  })

  test('a client is shown every job at work, and the menu', async () => {
    const server = await socketGame({ settings })
    const { game } = server
    const ola = await server.owner('Ola', { locale: 'pl_pl' })
    const player = server.playerOf(ola)
    prepare({ island: server.worldOf(ola), standAt: (spot) => player.teleport({ ...spot, yaw: 0, pitch: 0 }) })
    credit({ game, player }, 15)
    for (const [i, type] of ['fishing', 'cobblestone', 'sand', 'carrot', 'oak', 'zombie', 'cow'].entries()) {
      player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack(`wyspa:minion/${type}/11`))
      await server.run(2)
      await ola.useOn(at(12 - (i % 3), 64, 12 - Math.floor(i / 3)))
      await server.run(1)
    }
    const stands = server.worldOf(ola).entities('armor_stand')
    const seen = ola.entities.get(stands[1].id)
    const arms = new Set()
    for (let i = 0; i < 8; i++) {
      await server.run(7)
      arms.add(JSON.stringify(seen.metadata.right_arm_pose))
    }
    expect([stands.length, arms.size > 2, seen.metadata.custom_name_visible]).toEqual([7, true, true])
    expect(seen.equipment).toMatchObject({ mainHand: { name: 'netherite_pickaxe' }, head: { name: 'cobblestone' } })
    await game.skipMinutes(30)
    await ola.useEntity(seen)
    await server.run(2)
    await ola.click(47)
    await server.run(2)
    expect(player.inventory.save().inventory.filter(Boolean)).toEqual([
      { item: 'cobblestone', count: 64 },
      { item: 'cobblestone', count: 56 },
    ])
  })
})
