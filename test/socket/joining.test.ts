import { describe, expect, test } from 'vitest'
import { status } from '../strict/index.ts'
import { hasAnswerKeys, readAnswerKey, vanillaFiles } from '../support/answer-keys.ts'
import { socketGame } from '../support/socket-game.ts'
import { carried, clickableCommands, entitiesOf } from './seen.ts'
import { accountOf, mockSessionServer } from './session-server.ts'

describe.each([
  {
    locale: 'en_us',
    ...{ create: '/is c', home: '/is h', lobby: '/hub' },
    ...{ welcome: 'Welcome to the island server!', none: 'You have no island yet!', ready: 'Your island is ready!' },
    ...{ has: 'You already have an island!', fell: 'You fell off the island', twice: 'You logged in from another' },
    sign: 'Welcome! Look in',
  },
  {
    locale: 'pl_pl',
    ...{ create: '/wyspa new', home: '/wyspa tp', lobby: '/spawn' },
    ...{ welcome: 'Witaj na serwerze wysp!', none: 'Nie masz jeszcze wyspy!', ready: 'Twoja wyspa jest gotowa!' },
    ...{ has: 'Masz już swoją wyspę!', fell: 'Spadłeś poza wyspę', twice: 'Zalogowano się z innego miejsca' },
    sign: 'Witaj na wyspie!',
  },
])('in $locale', ({ locale, ...said }) => {
  test('clicking the hints leads from the lobby to an island', async () => {
    const server = await socketGame()
    const c = await server.join('Ola', { locale })
    await c.waitForMessage(said.welcome)
    expect([c.worldName, c.gameMode, c.blockAt(0, 64, 0).name]).toEqual(['wyspa:lobby', 'adventure', 'sea_lantern'])
    await c.command(clickableCommands(c).at(-1))
    await c.waitForMessage(said.ready)
    expect(c.worldName).toBe('wyspa:lobby')

    await server.travel(c, clickableCommands(c).at(-1))
    expect([c.gameMode, c.position]).toEqual(['survival', { x: 0.5, y: 65, z: 2.5 }])
    expect([c.blockAt(0, 64, 2).name, c.lightAt(0, 65, 2).sky]).toEqual(['grass_block', 15])
    expect(c.blockEntityAt(-2, 65, 1).front[0]).toBe(said.sign)
  })

  test('aliases create an island and travel back and forth, with the inventory', async () => {
    const server = await socketGame()
    const c = await server.join('Ola', { locale })
    await server.console('give Ola torch 3')
    await c.selectSlot(4)
    expect((await c.command(said.home)).join()).toContain(said.none)
    await c.command(said.create)
    await c.waitForMessage(said.ready)
    expect((await c.command(said.create)).join()).toContain(said.has)
    for (const [command, mode, floor] of [
      [said.home, 'survival', 'grass_block'],
      [said.lobby, 'adventure', 'sea_lantern'],
      ['/is', 'survival', 'grass_block'],
      ['/lobby', 'adventure', 'sea_lantern'],
    ]) {
      await server.travel(c, command)
      expect([c.gameMode, c.blockAt(0, 64, 0).name, carried(c), c.selectedSlot]).toEqual([mode, floor, ['3 torch'], 4])
    }
  })

  test('a fall into the void ends at the spawn, once, with the items', async () => {
    const server = await socketGame()
    const c = await server.owner('Ola', { locale })
    await server.console('give Ola dirt 5')
    expect(await c.walkTo([0.5, 65, 5.5])).toBe(true)
    const { teleports } = c
    for (let y = 62; y > -100 && c.teleports === teleports; y -= 3) await c.moveTo([0.5, y, 5.5], { onGround: false })
    await c.waitForMessage(said.fell)
    await server.run(40)
    expect([c.position, c.teleports, c.health]).toEqual([{ x: 0.5, y: 65, z: 2.5 }, teleports + 1, 20])
    expect(carried(c)).toEqual(['5 dirt'])
  })

  test('a second login takes over, with what the first held on the cursor', async () => {
    const server = await socketGame()
    const first = await server.owner('Ola', { locale })
    const kuba = await server.visitor('Kuba', first)
    await server.console('give Ola diamond 2')
    await first.click(36)
    const second = await server.join('Ola', { locale })
    expect(await first.waitForDisconnect()).toContain(said.twice)
    await server.sync()
    expect([second.worldName, carried(second)]).toEqual([first.worldName, ['2 diamond']])
    expect(entitiesOf(kuba, 'player').map(({ id }) => id)).toEqual([second.entityId])
    expect((await status(server.port)).players.online).toBe(2)
  })
})

test('commands sent in one tick, through three worlds, leave the client in the last', async () => {
  const server = await socketGame()
  const c = await server.owner('Ola')
  const island = c.worldName
  await Promise.all(['/lobby', '/is', '/lobby', '/is'].map((command) => c.command(command)))
  await server.run(5)
  await c.waitForChunks()
  expect([c.worldName, c.gameMode, c.blockAt(2, 65, 2).name]).toEqual([island, 'survival', 'chest'])
  expect(await c.walkTo([0.5, 65, 1.5])).toBe(true)
  expect(server.playerOf(c).body.position.z).toBe(1.5)
})

test('the game plays the same on its own clock', async () => {
  const server = await socketGame({ realTime: true })
  const c = await server.join('Ola')
  await c.command('/island create')
  await c.waitForMessage('Your island is ready!')
  await server.travel(c, '/island')
  await c.dig([0, 69, 0])
  expect(c.blockAt(0, 69, 0).name).toBe('air')
})

test("in online mode, players see each other's skins", async () => {
  const { settings, as } = await mockSessionServer()
  const server = await socketGame({ settings })
  const clients = [await server.join('Ola', as('Ola')), await server.join('Kuba', as('Kuba'))]
  await server.sync()
  for (const [c, other] of [clients, clients.toReversed()]) {
    const { uuid, skin } = accountOf(other.name)
    expect(c.players.get(uuid)).toMatchObject({ name: other.name, listed: true, properties: [skin] })
    expect(entitiesOf(c, 'player')).toMatchObject([{ uuid, metadata: { player_mode_customisation: 0x7f } }])
    expect(c.self.metadata.player_mode_customisation).toBe(0x7f)
  }
  await expect(server.join('Ola')).rejects.toThrow('could not be verified')
  await server.sync()
  expect(clients[0].disconnectReason).toBeUndefined()
})

test.skipIf(!hasAnswerKeys)("the tags on the wire have the game's members, biomes aside", async () => {
  const files = await vanillaFiles()
  const short = (id) => id.replace(/^#?(minecraft:)?/, '')
  const members = (registry, tag) =>
    files
      .get(`tags/${registry}/${tag}`)
      .values.flatMap((value) => (value.startsWith('#') ? members(registry, short(value)) : short(value)))
  // Clients are told nothing of trades or world generation, other than biomes.
  const theirs = [...files.keys()].flatMap((path) => {
    const [, registry, tag] = /^tags\/(?!worldgen|villager_trade)(\w+)\/(.+)$/.exec(path) ?? []
    return registry ? [[`${registry}/${tag}`, [...new Set(members(registry, tag))].sort()]] : []
  })

  const c = await (await socketGame()).join('Ola')
  // The strict client knows some registries by number only.
  const report = readAnswerKey('registries-26.1.json')
  const named = (registry) => (id) => {
    if (typeof id === 'string') return id
    const { entries } = report[`minecraft:${registry}`]
    return short(Object.keys(entries).find((name) => entries[name].protocol_id === id))
  }
  const ours = [...c.tags].flatMap(([registry, tags]) =>
    [...tags].map(([tag, names]) => [`${registry}/${tag}`, names.map(named(registry)).sort()]),
  )
  expect(theirs.length).toBeGreaterThan(500)
  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs))
})
