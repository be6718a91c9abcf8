import { describe, expect, test } from 'vitest'
import { Keypad } from '../../../minigames/pang/cabinet/keypad.ts'
import { blankScreen, Picture } from '../../../minigames/pang/cabinet/picture.ts'
import { Leaderboard, RANKING_KEY } from '../../../minigames/pang/cabinet/ranking.ts'
import { SaveShelf, savesKey } from '../../../minigames/pang/cabinet/saves.ts'
import { newRun } from '../../../minigames/pang/core/index.ts'
import { FIRST_SCREEN_MAP_ID } from '../../../survival/index.ts'
import { at, NATURE, Random } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { painted, startModule, tap } from './cabinet-keys.ts'

const NO_KEYS = { forward: false, backward: false, left: false, right: false, jump: false, sneak: false, sprint: false }
const SPOT = { x: 2.375, y: 65, z: 1.625, yaw: 40, pitch: -10 }

const keys = (...held) => ({
  ...NO_KEYS,
  ...Object.fromEntries(held.map((key) => [key.replace('shift', 'sneak'), true])),
})
const machineOf = ({ game, player }) => game.parts.pang.machineOf(player)
const controls = (who) => ({
  machine: machineOf(who),
  keys: (...held) => who.act({ kind: 'keys', keys: keys(...held) }),
})
const inRoom = ({ client }) => client.world.id === 'pang'
const stateOf = ({ player }) => JSON.parse(JSON.stringify(player.save(0)))
const documentsOf = (game) => game.parts.realm.game.documents
const savesOf = async ({ game, client }) => (await documentsOf(game).read(savesKey(client.profile.id)))?.saves ?? []

function draw(updates, screen = blankScreen()) {
  for (const { id, patch } of updates) {
    const [column, row] = [(id - FIRST_SCREEN_MAP_ID) % 3, Math.floor((id - FIRST_SCREEN_MAP_ID) / 3)]
    for (let y = 0; y < patch.height; y++) {
      const line = patch.pixels.subarray(y * patch.width, (y + 1) * patch.width)
      screen.set(line, (row * 128 + patch.y + y) * 384 + column * 128 + patch.x)
    }
  }
  return screen
}
const sees = ({ client }, machine) => Buffer.compare(draw(client.maps), painted(machine)) === 0

/** Kuba is a member of Ola's island, hurt, hungry, slowed and carrying things, in the middle of a campaign. */
async function scene() {
  const game = await testGame()
  const ola = await game.owner('Ola')
  const kuba = await game.member('Kuba', ola)
  const { body, hunger, inventory, world } = kuba.player
  kuba.standAt(SPOT)
  kuba.give('diamond', 5)
  inventory.select(3)
  kuba.hold('iron_pickaxe')
  body.health = 7
  hunger.food = 11
  body.addEffect(world, 'slowness', 100)
  await kuba.command('pang')
  const before = stateOf(kuba)
  await startModule(controls(kuba), 'campaign')
  kuba.messages.length = 0
  return { game, ola, kuba, before }
}

/** Without what goes on in the tick or two after coming back. */
const lasting = ({ vitals, ...rest }) => ({
  ...rest,
  health: vitals.health,
  food: vitals.food,
  effects: vitals.effects.map(({ effect }) => effect),
})
const belongings = (state) => ({ ...lasting(state), worldId: undefined, pose: undefined, gameMode: undefined })

describe('in the room', () => {
  test('time stands still, nothing hurts, nobody sees the body, and no action reaches the world', async () => {
    const { game, ola, kuba, before } = await scene()
    const { body, world } = kuba.player
    expect([inRoom(kuba), kuba.client.bare, kuba.client.slots.filter(Boolean), body.hidden]).toEqual([
      true,
      true,
      [],
      true,
    ])
    expect(ola.client.events.findLast(({ id, entity }) => (id ?? entity?.id) === body.id).kind).toBe('entityGone')
    const ground = at(2, 64, 1)
    kuba.act(
      { kind: 'dropHeld', all: true },
      { kind: 'click', click: { type: 'throw', slot: 36, all: true } },
      { kind: 'creativeSlot', slot: -1, stack: { item: 'diamond', count: 1 } },
      { kind: 'swapHands' },
      { kind: 'selectSlot', slot: 0 },
      { kind: 'fly', flying: true },
      { kind: 'move', position: at(8.5, 70, 7), look: { yaw: 180, pitch: 0 }, onGround: false },
      { kind: 'dig', stage: 'start', pos: ground },
      { kind: 'dig', stage: 'finish', pos: ground },
    )
    body.hurt(world, { type: 'lava', amount: 4, cause: NATURE })
    await game.console('kill Kuba')
    expect(await kuba.command('island menu')).toEqual(['Leave Pang first: /pang leave'])
    await game.run(120)
    expect(stateOf(kuba)).toEqual(before)
    expect([kuba.client.window, ola.island.items(), ola.island.nameAt(ground)]).toEqual([undefined, {}, 'grass_block'])
  })

  test.each([
    ['dead', 'Respawn first.', ({ game }) => game.console('kill Ola')],
    [
      'falling',
      'Get your feet on safe ground first.',
      ({ ola }) => (ola.standAt(at(0.5, 75, 0.5)), ola.move(at(0.5, 74, 0.5), false)),
    ],
    ['over the void', 'Get your feet on safe ground first.', ({ ola }) => ola.standAt(at(9, 65, 9))],
    [
      'in a fight',
      /\d+ s/,
      ({ game, ola }) => game.parts.skyblock.accounts.update(ola.player.id, () => ({ combatUntil: game.now + 5000 })),
    ],
  ])('someone who is %s is not let in', async (_, reply, setUp) => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    await setUp({ game, ola })
    expect(await ola.command('pang')).toEqual([expect.stringMatching(reply)])
    expect([inRoom(ola), ola.player.away]).toEqual([false, undefined])
  })
})

describe('the body that stays behind', () => {
  test('must have gone unharmed for five seconds', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    ola.act({ kind: 'loaded' })
    expect(ola.player.body.hurtByNature(ola.player.world, 'cactus', 1)).toBe(true)
    game.tick(90)
    expect([await ola.command('pang'), inRoom(ola)]).toEqual([[expect.stringMatching(/just been hurt.* 5 s/)], false])
    game.tick(10)
    await ola.command('pang')
    expect(inRoom(ola)).toBe(true)
  })

  test('keeps hold of a lead', async () => {
    const game = await testGame()
    const ola = await game.owner('Ola')
    ola.standAt(SPOT)
    await game.console('op Ola')
    await ola.command('summon cow')
    const cow = [...ola.player.world.entities].find(({ type }) => type === 'cow')
    ola.hold('lead')
    ola.act({ kind: 'useEntity', entityId: cow.id, hand: 'mainhand', at: at(0, 0, 0) })
    for (const line of ['pang', 'pang leave']) {
      await ola.command(line)
      game.tick(20)
      expect([inRoom(ola), cow.traits().leashHolderId]).toEqual([line === 'pang', ola.player.body.id])
    }
    expect(ola.island.items()).toEqual({})
  })

  test('is listed as a spectator to its own client alone, through the refresh of the list', async () => {
    const { game, ola, kuba } = await scene()
    const modes = () => [kuba, ola].map(({ client }) => client.listed.get(kuba.player.id).gameMode)
    expect(modes()).toEqual(['spectator', 'survival'])
    kuba.client.behind = true
    game.tick(600)
    expect(modes()).toEqual(['spectator', 'survival'])
    await kuba.command('pang leave')
    expect(modes()).toEqual(['survival', 'survival'])
  })
})

describe('leaving', () => {
  test('comes by itself five minutes after the last key, with the run saved and the spectators sent back', async () => {
    const game = await testGame()
    const [ola, ewa] = [await game.join('Ola'), await game.join('Ewa')]
    await ola.command('pang')
    await ewa.command('pang watch Ola')
    game.tick(40)
    await startModule(controls(ola), 'campaign')
    await tap(controls(ola), 'shift')
    ola.client.behind = ewa.client.behind = true
    machineOf(ola).paint = () => undefined
    game.tick(5990)
    expect([ola, ewa].map(inRoom)).toEqual([true, true])
    game.tick(10)
    expect([ola, ewa].map(inRoom)).toEqual([false, false])
    expect([ola.messages.at(-1), (await savesOf(ola)).length]).toEqual([expect.stringMatching(/no key for 5 min/), 1])
  })

  test('puts the player back as they were, with no greeting and no journey, and saves the run', async () => {
    const { game, ola, kuba, before } = await scene()
    const { run } = machineOf(kuba)
    let journeys = 0
    game.parts.skyblock.travel.moved.on(() => journeys++)
    kuba.client.events.length = 0
    kuba.act({ kind: 'command', line: 'pang leave' })
    expect(lasting(stateOf(kuba))).toEqual(lasting(before))
    const { world, pose, bare, messages } = kuba.client
    expect([world === ola.player.world, pose, bare, messages]).toEqual([true, SPOT, false, []])
    expect(kuba.client.status).toMatchObject({ gameMode: 'survival', flying: false, heldSlot: 3, health: 7 })
    expect([kuba.client.slots[36], kuba.player.body.hidden, journeys]).toEqual([
      { item: 'diamond', count: 5 },
      false,
      0,
    ])
    game.tick(4)
    expect(kuba.client.events.some(({ kind, entity }) => kind === 'entityAppeared' && entity === ola.player.body)).toBe(
      true,
    )
    expect((await savesOf(kuba)).map((save) => save.run.board)).toEqual([run.board])
    expect(await kuba.command('pang leave')).toEqual(['You are not in Pang.'])
  })

  const confirmed =
    (line) =>
    async ({ game }) => (await game.console(line), game.console(`${line} confirm`))
  const restore = async (now) => {
    await now.ola.quit()
    await confirmed('isadmin restore Ola 1')(now)
  }
  test.each([
    ['/lobby', 'lobby', ({ kuba }) => kuba.command('lobby')],
    ['/island home', 'island', ({ kuba }) => kuba.command('island home')],
    ["an operator's teleport", 'island', ({ game }) => game.console('tp Kuba Ola')],
    ['a kick from the team', 'lobby', ({ ola }) => ola.command('island kick Kuba')],
    ["the island's deletion", 'lobby', confirmed('isadmin delete Ola')],
    ["the island's restore", 'island', restore],
  ])('by %s ends in the %s with everything kept', async (_, where, route) => {
    const now = await scene()
    const { game, kuba, before } = now
    const ewa = await game.join('Ewa')
    await ewa.command('pang watch Kuba')
    await route(now)
    const { player, client } = kuba
    expect([client.world === player.world, player.world.id.split('/')[0], !player.away]).toEqual([true, where, true])
    expect(belongings(stateOf(kuba))).toEqual(belongings(before))
    expect([(await savesOf(kuba)).length, ewa.client.world.id]).toEqual([1, 'lobby'])
  })

  test('by a ban takes a visitor to the lobby', async () => {
    const { game, ola } = await scene()
    game.change(ola, { access: 'public' })
    const jan = await game.visitor('Jan', ola)
    await jan.command('pang')
    await ola.command('island ban Jan')
    expect([jan.client.world.id, machineOf(jan)]).toEqual(['lobby', undefined])
  })

  test.each([
    ['quitting', 1, async ({ game, kuba }) => (await kuba.quit(), game)],
    ['a stop', 1, ({ game }) => game.restart()],
    ['a crash', 0, async ({ game }) => (await game.console('save-all'), game.crash())],
  ])('by %s leaves a record that never names the room, and %i save', async (_, saves, route) => {
    const now = await scene()
    const kuba = await (await route(now)).join('Kuba')
    expect(lasting(stateOf(kuba))).toEqual(lasting(now.before))
    expect(await savesOf(kuba)).toHaveLength(saves)
  })

  test.each([
    ['dug out', (island) => island.fill(at(2, 50, 1), at(2, 64, 1), 'air')],
    ['walled in', (island) => island.fill(at(2, 65, 1), at(2, 66, 1), 'stone')],
    ['lava', (island) => island.set(at(2, 65, 1), 'lava')],
  ])('for a spot that is now %s ends on a safe one nearby', async (_, spoil) => {
    const { ola, kuba } = await scene()
    spoil(ola.island)
    kuba.act({ kind: 'command', line: 'pang leave' })
    const { x, y, z } = kuba.position
    expect([-1, 0].map((up) => ola.island.blockAt(at(Math.floor(x), y + up, Math.floor(z))).isAir)).toEqual([
      false,
      true,
    ])
    expect(Math.hypot(x - SPOT.x, z - SPOT.z)).toBeLessThan(2.5)
  })

  test('keeps a creative flight over the void, and an island whose only player is in Pang stays loaded', async () => {
    const game = await testGame({ settings: { islands: { unloadMinutes: 0 } } })
    const ola = await game.owner('Ola')
    await game.console('gamemode creative Ola')
    ola.act({ kind: 'fly', flying: true })
    ola.standAt(at(20, 80, 20))
    const [before, { world }] = [stateOf(ola), ola.player]
    await ola.command('pang')
    await game.run(10)
    expect([inRoom(ola), game.parts.skyblock.loaded.of(world).state]).toEqual([true, 'open'])
    await ola.command('pang leave')
    expect([stateOf(ola), ola.client.status.flying]).toEqual([before, true])
  })
})

describe('spectators', () => {
  test('four may watch; they cannot play, leave with Shift, and can switch to a game of their own', async () => {
    const { game, ola, kuba } = await scene()
    const guests = []
    for (const name of ['Ala', 'Ela', 'Ula', 'Iza']) guests.push(await game.join(name))
    for (const guest of guests) await guest.command('pang watch Kuba')
    const [ala, ela, ula] = guests
    expect(await ola.command('pang watch Kuba')).toEqual(['Kuba has no seat left for a spectator. The limit is 4.'])
    expect(await ola.command('pang watch Ala')).toEqual(['Ala is not playing Pang.'])
    expect(await kuba.command('pang watch Kuba')).toEqual(['You cannot watch yourself.'])
    const { x } = machineOf(kuba).run.board.hero
    ala.act({ kind: 'keys', keys: keys('left') })
    game.tick(40)
    expect([machineOf(kuba).run.board.hero.x, sees(ala, machineOf(kuba))]).toEqual([x, true])
    ela.act({ kind: 'keys', keys: keys('shift') }, { kind: 'keys', keys: keys() })
    await ula.command('pang')
    expect([inRoom(ela), sees(ula, machineOf(ula))]).toEqual([false, true])
    await kuba.command('pang watch Ula')
    expect([inRoom(ala), ala.messages.at(-1), (await savesOf(kuba)).length]).toEqual([
      false,
      'Kuba has stopped playing.',
      1,
    ])
    expect(sees(kuba, machineOf(ula))).toBe(true)
  })

  test('each is announced once a sitting', async () => {
    const { ola, kuba } = await scene()
    for (let i = 0; i < 3; i++) for (const line of ['pang watch Kuba', 'pang leave']) await ola.command(line)
    expect(kuba.messages).toEqual(['Ola is watching your game.'])
  })

  test('the 33rd player finds the arcade full', async () => {
    const game = await testGame({ settings: { server: { maxPlayers: 40 } } })
    const crowd = Array.from({ length: 33 }, (_, i) => game.connect(`Player${i}`))
    await game.settle()
    for (const each of crowd) each.send({ kind: 'command', line: 'pang' })
    await game.settle()
    expect(crowd.filter(inRoom)).toHaveLength(32)
    expect(crowd.at(-1).messages.at(-1)).toMatch(/^All 32 seats/)
  })

  test('a client that is behind has its game paused, gets nothing, and then all that it missed', async () => {
    const { game, kuba } = await scene()
    const sent = kuba.client.maps.length
    kuba.client.behind = true
    game.tick(50)
    expect([kuba.client.maps.length, sees(kuba, machineOf(kuba))]).toEqual([sent, false])
    expect(machineOf(kuba).screen).toBe('pause')
    kuba.client.behind = false
    game.tick()
    expect(sees(kuba, machineOf(kuba))).toBe(true)
  })
})

describe('the keys and the picture', () => {
  test.each([
    ['a tap within a tick', ['10', '', ''], '100'],
    ['a held key', ['1', '', '0'], '110'],
    ['two taps within a tick', ['1010', '', '', ''], '1010'],
    ['a press straight after a tap', ['10', '1', '', ''], '1011'],
    ['a flood, up to two taps', ['10101010', '', '', '', ''], '10100'],
  ])('%s counts', (_, reports, expected) => {
    const keypad = new Keypad()
    const ticks = reports.map((tick) => {
      for (const down of tick) keypad.report({ ...NO_KEYS, jump: down === '1' })
      return Number(keypad.take().fire)
    })
    expect(ticks.join('')).toBe(expected)
  })

  test('the rectangles rebuild any frame, and hold little besides what changed', () => {
    const [picture, screen, shown, random] = [
      new Picture(),
      blankScreen().fill(29),
      blankScreen(),
      new Random(1, 'test'),
    ]
    expect(draw(picture.update(screen), shown).every((pixel) => pixel === 29)).toBe(true)
    expect(picture.update(screen)).toEqual([])
    for (let frame = 0; frame < 50; frame++) {
      for (let sprite = 0; sprite < 6; sprite++) {
        const [x, y] = [random.int(0, 374), random.int(0, 246)]
        for (let row = y; row < y + 10; row++) screen.fill(30 + frame, row * 384 + x, row * 384 + x + 10)
      }
      const updates = picture.update(screen)
      expect(Buffer.compare(draw(updates, shown), screen)).toBe(0)
      expect(updates.reduce((sum, { patch }) => sum + patch.pixels.length, 0)).toBeLessThan(6000)
    }
  })
})

describe('saves and the ranking', () => {
  const run = newRun({ module: 'campaign', board: 3, seed: 1 })
  const good = { id: 'a', savedAt: 1, ranked: false, run }
  const damaged = { ...good, id: 'b', run: { ...run, lives: 'many' } }

  async function withDocument(keyOf, document) {
    const game = await testGame({ expectErrors: true })
    const ola = await game.join('Ola')
    const key = keyOf(ola.player.id)
    documentsOf(game).save(key, () => document)
    const replies = await ola.command('pang')
    return { game, ola, key, replies, errors: game.logs.filter(({ level }) => level >= 50).map(({ msg }) => msg) }
  }

  test('a damaged save is reported, hidden and kept through later saving', async () => {
    const { game, ola, key, replies, errors } = await withDocument(savesKey, { version: 1, saves: [damaged, good] })
    expect([replies, errors]).toEqual([[expect.stringMatching(/One .* damaged/)], [expect.stringMatching(/lives/)]])
    await startModule(controls(ola), 'campaign')
    const documents = documentsOf(await game.restart())
    const saved = await documents.read(key)
    expect(saved.saves).toEqual([good, expect.anything(), damaged])
    expect(new SaveShelf(documents, key, saved).list()).toHaveLength(2)
  })

  test('saves of a later version keep their owner out, and stay as they are', async () => {
    const { game, ola, key, replies } = await withDocument(savesKey, { version: 2 })
    expect([inRoom(ola), replies]).toEqual([false, [expect.stringMatching(/cannot be read/)]])
    expect(await documentsOf(game).read(key)).toEqual({ version: 2 })
  })

  test('a damaged ranking is reported and never overwritten, and takes up new runs once mended', async () => {
    const { game, ola, replies } = await withDocument(() => RANKING_KEY, { version: 1, entries: 'lost' })
    expect([inRoom(ola), replies]).toEqual([true, [expect.stringMatching(/ranking cannot be read/)]])
    game.parts.pang.ranking.enter({ runId: 'a', name: 'Ola', score: 5, board: 1 })
    expect(await documentsOf(game).read(RANKING_KEY)).toEqual({ version: 1, entries: 'lost' })
    documentsOf(game).save(RANKING_KEY, () => ({ version: 1, entries: [] }))
    expect(await ola.command('pang top')).toEqual(['The best Pang campaigns:', '1. Ola: 5 (level 1)'])
  })

  test('the ranking keeps the ten best through a restart, each run once, and the earlier of equals first', async () => {
    const game = await testGame()
    expect(await game.console('pang top')).toEqual(['Nobody has ended a Pang campaign yet.'])
    const ranking = new Leaderboard(documentsOf(game), expect.unreachable)
    ranking.read(() => undefined)
    await game.settle()
    for (let i = 0; i < 14; i++) ranking.enter({ runId: `${i}`, name: `P${i}`, score: Math.min(i, 12), board: 1 })
    ranking.enter({ runId: '12', name: 'Again', score: 99, board: 1 })
    const lines = await (await game.restart()).console('pang top')
    expect([lines.length, lines[1], lines[2], lines[10]]).toEqual([
      11,
      '1. P12: 12 (level 1)',
      '2. P13: 12 (level 1)',
      '10. P4: 4 (level 1)',
    ])
  })
})

describe('from the lobby', () => {
  const CABINET = [at(-4, 65, -6), at(-2, 68, -5)]

  test('the cabinet, even with the star in hand, and the quick menu lead to Pang; the guide links to it', async () => {
    const game = await testGame()
    const ola = await game.join('Ola')
    ola.standAt(at(-2.5, 65, -3))
    ola.act({ kind: 'selectSlot', slot: 8 })
    ola.send({ kind: 'useOn', hand: 'mainhand', pos: at(-3, 66, -6), face: 'south', cursor: at(0.5, 0.5, 1) })
    ola.send({ kind: 'useItem', hand: 'mainhand', yaw: 180, pitch: 0 })
    ola.messages.length = 0
    await game.settle()
    expect([inRoom(ola), ola.messages]).toEqual([true, []])
    await ola.command('pang leave')
    expect(JSON.stringify(ola.client.slots[42])).toContain('"command":"/pang"')
    ola.act({ kind: 'selectSlot', slot: 7 })
    ola.useItem()
    await ola.press('Pang')
    expect(inRoom(ola)).toBe(true)
  })

  test.each([
    ['is added', 'air', true],
    ["is not added over an operator's block", 'gold_block', false],
  ])('the cabinet %s in a lobby saved without it, once', async (_, block, added) => {
    const first = await testGame()
    const built = first.lobby.census(...CABINET)
    first.lobby.fill(...CABINET, 'air')
    first.lobby.set(CABINET[0], block)
    const left = first.lobby.census(...CABINET)
    const forgetful = (storage) => Object.create(storage, { document: { value: async () => undefined } })
    const second = await first.restart({ wrapStorage: forgetful })
    await second.settle()
    expect(second.lobby.census(...CABINET)).toEqual(added ? built : left)
    second.lobby.fill(...CABINET, 'air')
    const third = await second.restart()
    await third.settle()
    expect(third.lobby.census(...CABINET)).toEqual({})
  })
})
