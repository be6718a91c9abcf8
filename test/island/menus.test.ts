import { beforeAll, describe, expect, test } from 'vitest'
import { registryId } from '../../data/index.ts'
import { ARENA_GAMES } from '../../minigames/index.ts'
import { Random } from '../../world/index.ts'
import { party } from '../minigames/arena/party.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'

const PL = { locale: 'pl_pl' }
const labelled = ({ icons }) => icons.filter(({ name }) => name)
const names = (viewer) => labelled(viewer).map(({ name }) => name)

describe('the main menu', () => {
  test('settled: the main menu (it works everywhere, and every button does what it says)', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    const home = ola.player.world
    const opens = (title) => () => expect(ola.client.window.title).toMatch(title)
    const outcomes = {
      Lobby: () => expect(ola.player.world).toBe(game.lobby.world),
      Team: opens(/team/i),
      Permissions: opens(/permissions/i),
      Settings: opens('Island Settings'),
      Statistics: opens('Island Statistics'),
      Visit: opens('Visit an Island'),
      ...Object.fromEntries(
        ['Quests', 'Level', 'Bank', 'Shop', 'Upgrades', 'Boosters', 'Warps', 'Pets', 'Skills', 'Blueprints'].map(
          (name) => [name, opens(new RegExp(name, 'i'))],
        ),
      ),
      Ranking: opens('Island Ranking'),
      Society: (replies) => expect(replies.join()).toContain('/society create'),
      'My Island': () => expect(ola.player.world).toBe(home),
      Border: () => expect(ola.client.border.size).toBe(115),
      Minigames: opens('Minigames'),
    }
    for (const [name, check] of Object.entries(outcomes)) {
      await ola.command('island menu')
      expect(names(ola).sort()).toEqual([...Object.keys(outcomes), "Ola's Island"].sort())
      check(await ola.press(name))
    }
  })

  test('without an island it offers to create one, and then follows it', async () => {
    const game = await testGame()
    const kuba = await game.join('Kuba', PL)
    await kuba.command('wyspa m')
    expect(names(kuba)).toEqual([
      'Odwiedziny',
      'Ranking',
      'Stwórz Wyspę',
      'Typy Wysp',
      'Society',
      'Lobby',
      'Sklep',
      'Pety',
      'Skille',
      'Blueprinty',
      'Minigry',
    ])
    expect(await kuba.press('Stwórz')).toContain('Twoja wyspa jest gotowa!')
    await kuba.command('is gui')
    expect(names(kuba)).toContain('Moja Wyspa')
    game.parts.skyblock.remove(game.recordOf(kuba))
    game.tick(10)
    expect(names(kuba)).toContain('Stwórz Wyspę')
  })
})

test('settled: island types (each can be picked)', async () => {
  const game = await testGame()
  const types = { classic: 'Klasyczna Wyspa', desert: 'Pustynna Wyspa', jungle: 'Wyspa Dżungli' }
  for (const [type, title] of Object.entries(types)) {
    const who = await game.join(type, PL)
    await who.command('is schematics')
    expect(names(who)).toEqual([...Object.values(types), 'Wróć'])
    await who.press(title)
    await who.command('is schematics')
    expect((await who.press('Pustynna'))[0]).toMatch(/^Masz już swoją wyspę!/)
    expect(game.recordOf(who)).toMatchObject({ type, status: 'ready' })
  }
})

test('the picker turns pages when an operator has added many types', async () => {
  const game = await testGame()
  const [classic] = game.types.list()
  game.types.list = () => Array.from({ length: 30 }, () => classic)
  const ola = await game.join('Ola')
  await ola.command('is schematics')
  await ola.press('Next page')
  expect(names(ola)).toEqual([classic.title.en, classic.title.en, 'Previous page', 'Back'])
})

test('settled: island statistics (they are real, and live)', async () => {
  const game = await testGame()
  const ola = await game.owner('Ola', PL)
  const kuba = await game.member('Kuba', ola)
  await game.skipMinutes(5 * 60)
  for (const viewer of [ola, kuba]) await viewer.command('is menu').then(() => viewer.press(/^Stat/))
  const points = { blocks: 1324, quests: 0, team: 0, helpers: 0, blueprints: 0 }
  game.change(ola, { points, rating: { stars: 22, votes: 5 } })
  game.tick(10)
  expect(Object.fromEntries(labelled(ola).map(({ name, lore }) => [name, lore]))).toEqual({
    "Ola's Island": 'Właściciel: Ola Typ: Klasyczna Wyspa Założona: 5 godzin temu',
    'Poziom: 2': 'Do poziomu 3 brakuje 2676 punktów',
    'Punkty: 1324': 'Bloki: 1324 Zadania: 0 Zespół: 0 Pomocnicy: 0 Blueprinty: 0',
    'Zespół: 2/4': 'W grze: 2 Ola: Właściciel Kuba: Członek',
    'Obszar budowy: 128 x 128': 'Biom: Równiny',
    'Limit minionów: 5': '',
    'Odwiedziny: 1': '',
    'Dostęp: Private (prywatna)': 'Gracze na wyspie teraz: 2',
    'Ocena: 4,4/5 (5 głosów)': '',
    Wróć: '',
  })
  game.change(ola, { members: [] })
  game.tick()
  expect(kuba.client.window).toBeUndefined()
})

describe('A and B open each menu and use every click kind', () => {
  /** A command and the buttons that lead on from it. The lobby's menu is on the eighth hotbar slot. */
  const ROUTES = [
    ['is menu'],
    ['is schematics'],
    ['is visit'],
    ['is visit', 'My Visits'],
    ['is menu', 'Ranking'],
    ['is menu', '^Level'],
    ['is menu', 'Statistics'],
    ['is settings'],
    ['is settings', 'Whitelist'],
    ['is settings', 'Biome'],
    ['is menu', '^Team'],
    ['is menu', '^Team', '^Cez'],
    ['is permissions'],
    ['society'],
    ['society', '^Cez'],
    ['society permissions'],
    ...['quests', 'top', 'bank', 'shop', 'upgrades', 'boosters', 'warps'].map((name) => [`is ${name}`]),
    ...[['pet'], ['skills'], ['blueprints']],
    ...[['is value all'], ['is quests', '^Mining'], ['is shop', '^Soil']],
    ['lobby'],
  ]
  const drag = (button) => (slot) =>
    ['start', 'add', 'end'].map((stage) => ({ type: 'drag', stage, button, slot: stage === 'add' ? slot : -999 }))
  /** These press no button, so the window stays. */
  const IDLE = [
    ...[0, 4, 8, 'offhand'].map((key) => (slot) => [{ type: 'swap', slot, with: key }]),
    ...[false, true].map((all) => (slot) => [{ type: 'throw', slot, all }]),
    ...[false, true].map((reverse) => (slot) => [{ type: 'collect', slot, reverse }]),
    ...['left', 'right', 'middle'].map(drag),
    (slot) => [{ type: 'clone', slot }],
    () => [{ type: 'dropCursor', button: 'left' }],
  ]
  const PRESSING = [{ type: 'pick', button: 'left' }, { type: 'pick', button: 'right' }, { type: 'shift' }]
  let game, a, b, records, belongings

  const belongingsOf = ({ player }) => player.inventory.save()

  beforeAll(async () => {
    game = await testGame({ seed: 11, settings: { world: { randomTickSpeed: 0 } } })
    a = await game.owner('Ala')
    b = await game.member('Bob', a, 'coOwner')
    const cez = await game.member('Cez', a)
    const host = await game.owner('Ewa')
    await game.console('rank Ala vip')
    await a.command('society create Guild')
    const person = ({ player: { id, name } }, role) => ({ id, name, ...(role && { role }) })
    records = [
      game.change(host, { access: 'public' }),
      game.change(a, { access: 'public', whitelist: [person(host)] }),
      game.change(a, { members: [person(b, 'officer'), person(cez, 'recruit')] }, 'society'),
    ]
    for (const each of [a, b]) {
      for (const line of ['is visit Ewa', 'is home']) await each.command(line)
      for (const item of ['arrow', 'gray_stained_glass_pane', 'grass_block', 'player_head']) each.give(item, 200)
      each.player.inventory.setHeld('offhand', { item: 'diamond', count: 3 })
      each.act({ kind: 'selectSlot', slot: 7 })
    }
    belongings = [a, b].map(belongingsOf)
  })

  /** Undoes what buttons did to the islands. Returns those to whom the menu is open, which A always is. */
  async function open([line, ...buttons]) {
    for (const record of records) game.parts.skyblock.directory.update(record, () => record)
    for (const each of [a, b]) {
      each.player.screen.close()
      each.send({ kind: 'command', line })
    }
    await game.settle()
    for (const each of [a, b]) {
      if (line === 'lobby') each.useItem()
      for (const name of buttons) await each.press(name)
    }
    expect(a.client.window).toBeDefined()
    return [a, b].filter(({ client }) => client.window)
  }

  function clickAll(viewers, clicksOf) {
    for (const each of viewers) each.send(...clicksOf(each).map((click) => ({ kind: 'click', click })))
    game.tickUntil(() => viewers.every(({ client }) => client.intents.length === 0))
  }

  function expectNothingMoved() {
    const { lobby, loaded } = game.parts.skyblock
    const entities = [lobby, ...loaded.all()].flatMap(({ world }) => [...world.entities])
    expect(entities.filter(({ type }) => type === 'item')).toEqual([])
    expect([[a, b].map(belongingsOf), a.client.cursor, b.client.cursor]).toEqual([belongings, null, null])
  }

  test.each(ROUTES.map((route) => [route.join(' > '), route]))('%s', async (title, route) => {
    const random = new Random(11, title)
    const anyOf = (list) => list[random.int(0, list.length - 1)]
    const ownSlot = ({ client }) => client.slots.length - random.int(1, 36)
    const viewers = await open(route)
    expect(a.icons.filter(({ item }) => registryId('item', item) === undefined)).toEqual([])
    for (const mode of ['survival', 'creative']) {
      b.player.setGameMode(mode)
      const slotsFor = (each) => [
        anyOf(labelled(each)).slot,
        random.int(0, each.client.slots.length - 37),
        ownSlot(each),
      ]
      clickAll(viewers, (each) => IDLE.flatMap((kind) => slotsFor(each).flatMap(kind)))
      clickAll(viewers, (each) => PRESSING.map((kind) => ({ ...kind, slot: ownSlot(each) })))
      expect(viewers.filter(({ client }) => !client.window)).toEqual([])
      expectNothingMoved()
    }
    for (const kind of PRESSING) {
      clickAll(await open(route), (each) => [{ ...kind, slot: anyOf(labelled(each)).slot }])
      await game.settle()
      expectNothingMoved()
    }
  })

  test('is menu > Minigames, whose buttons start a game', async () => {
    const { game, players } = await party(2)
    for (const each of players) {
      for (const item of ['fire_charge', 'gold_ingot', 'gray_stained_glass_pane']) each.give(item, 70)
      each.player.inventory.setHeld('offhand', { item: 'diamond', count: 3 })
    }
    const own = players.map(belongingsOf)
    const [ola] = players
    async function openForBoth() {
      for (const each of players) {
        await each.command('is menu')
        await each.press('^Mini')
      }
    }
    async function click(clicks) {
      for (const each of players) each.send(...clicks.map((click) => ({ kind: 'click', click })))
      game.tickUntil(() => players.every(({ client }) => client.intents.length === 0))
      await game.settle()
    }
    function expectOwnOnly() {
      expect(players.map(belongingsOf)).toEqual(own)
      expect([ola.island.items(), ...players.map(({ client }) => client.cursor)]).toEqual([{}, null, null])
    }

    await openForBoth()
    const slots = labelled(ola).map(({ slot }) => slot)
    await click(IDLE.flatMap((kind) => [...slots, 0, 72].flatMap(kind)))
    expect([ola.client.window.title, game.parts.arenas.rounds]).toEqual(['Minigames', []])
    expectOwnOnly()
    const games = labelled(ola).filter(({ item }) => ARENA_GAMES.some(({ icon }) => icon === item))
    const pang = ola.icons.find(({ name }) => name === 'Pang')
    for (const [i, kind] of PRESSING.entries()) {
      for (const { slot } of [pang, games[i]]) {
        await openForBoth()
        await click([{ ...kind, slot }])
        const playing = ({ player }) => game.parts.pang.cabinetOf(player) ?? game.parts.arenas.roundOf(player)
        expect(players.filter(playing)).toHaveLength(2)
        for (const each of players) await each.command(slot === pang.slot ? 'pang leave' : 'is minigame leave')
        game.tick(200)
        expectOwnOnly()
      }
    }
    await expectConserved(game)
  })

  test('and a restart finds the same belongings', async () => {
    const again = await game.restart()
    expect([belongingsOf(await again.join('Ala')), belongingsOf(await again.join('Bob'))]).toEqual(belongings)
    await expectConserved(again)
  })
})

test('a strict client is shown the menus, the list of islands, the border and a new biome', async () => {
  const server = await socketGame()
  const ola = await server.owner('Ola')
  const kuba = await server.join('Kuba')
  const settled = async (action) => {
    await action
    await server.run(6)
  }
  for (const line of ['access public', 'name Żółta "Plaża', 'settings']) await ola.command(`/is ${line}`)
  expect(ola.tooltip(4).name).toBe('Żółta "Plaża')
  await settled(ola.click(21))
  await settled(ola.click(13))

  await settled(kuba.command('/is menu'))
  await settled(kuba.click(10))
  expect(kuba.tooltip(10)).toMatchObject({ name: 'Żółta "Plaża', item: expect.stringContaining('player_head') })
  await server.travel(kuba, () => kuba.click(10))
  await settled(kuba.command('/is border'))
  expect(kuba.border).toMatchObject({ size: 115, colour: 'red' })
  expect(kuba.biomeAt(0, 64, 0)).toContain('cherry_grove')

  await server.travel(ola, '/lobby')
  await server.travel(ola, '/is border')
  expect(ola.border.size).toBe(115)
})
