import { describe, expect, test } from 'vitest'
import { blockState, stateById } from '../../data/index.ts'
import { CHEST, fakeGame, glassWorld, SETTINGS, SIGN, SPAWN, STATUS } from './fake-game.ts'

const stone = blockState('stone')
const kinds = (intents) => intents.map(({ kind }) => kind)

describe('chunks', () => {
  test("arrive with blocks, light and signs, but not a chest's contents", async () => {
    const { c } = await (await fakeGame()).join()
    expect([c.worldName, c.blockAt(8, 64, 8).name, c.lightAt(8, 65, 8).sky]).toEqual(['wyspa:lobby', 'glass', 15])
    expect(c.blockEntityAt(SIGN).front).toEqual(['Łąka 🌳', '', '', ''])
    expect(c.blockEntityAt(CHEST).type).toBe('chest')
    expect(JSON.stringify(c.blockEntityAt(CHEST))).not.toContain('secret')
    await c.close()
  })

  test('follow the player, and the view distance', async () => {
    const game = await fakeGame({ viewDistance: 5 })
    const { c, client } = await game.join({ viewDistance: 2 })
    expect(c.level.columns.size).toBe(49)
    client.follow({ x: -40, y: 65, z: 8 })
    expect([client.hasChunk(0, 0), client.hasChunk(1, 0), client.hasChunk(-6, 0)]).toEqual([true, false, false])
    await c.waitForChunks()
    expect([client.hasChunk(-6, 0), c.level.columns.size, c.received('unload_chunk').length]).toEqual([true, 49, 21])
    c.send('settings', { ...SETTINGS, mainHand: 0 })
    await c.waitForChunks()
    expect([c.level.columns.size, client.options.leftHanded]).toEqual([121, true])
    await c.close()
  })

  test('wait for light to settle, and are encoded again when they change', async () => {
    const game = await fakeGame()
    const { c, client, player } = await game.join()
    const world = glassWorld('island/1', { lightSettled: false, biome: 'desert' })
    game.enter(player, world)
    await c.ticks(4)
    expect([client.hasChunk(0, 0), client.hasChunk(2, 0)]).toEqual([false, true])
    world.lightSettled = true
    await c.waitForChunks()
    expect([c.worldName, c.biomeAt(40, 0, 0), c.blockAt(0, 64, 0).name]).toEqual(['wyspa:island/1', 'desert', 'glass'])

    game.world.cells[0] = blockState('red_stained_glass').id
    game.world.columnView(0, 0).revision++
    game.enter(player, game.world)
    await c.waitForChunks()
    expect(c.blockAt(0, 64, 0).name).toBe('red_stained_glass')
    await c.close()
  })

  test.each([17, 256, 257, 4096])('a section of %i states is read back right', async (count) => {
    const game = await fakeGame()
    const { c, player } = await game.join()
    const plain = Array.from({ length: 29_000 }, (_, id) => stateById(id)).filter(
      (state) => /_(stairs|wall)$/.test(state.name) && !state.fluid,
    )
    const cells = Uint16Array.from({ length: 4096 }, (_, i) => plain[i % count].id)
    const view = {
      revision: 0,
      blocks: (section) => (section === 2 ? cells : undefined),
      light: (section) => (Math.abs(section - 2) <= 1 ? { sky: undefined, block: new Uint8Array(2048) } : undefined),
      heightmap: () => new Uint16Array(256).fill(48),
      blockEntities: () => [],
    }
    const dimension = { name: 'the_nether', minY: 0, height: 256, hasSkyLight: false }
    game.enter(
      player,
      glassWorld('nether', { dimension, columnView: (x, z) => (x === 0 && z === 0 ? view : undefined) }),
    )
    await c.waitForChunks()
    for (let i = 0; i < 4096; i += 13) {
      expect(c.blockAt(i & 15, 32 + (i >> 8), (i >> 4) & 15).name).toBe(plain[i % count].name)
    }
    await c.close()
  })

  test('light is resent only at the edge of the view', async () => {
    const { c, client } = await (await fakeGame()).join()
    client.see({ kind: 'light', chunkX: 0, chunkZ: 0 })
    client.follow({ x: 56, y: 65, z: 8 })
    client.see({ kind: 'light', chunkX: 0, chunkZ: 1 })
    client.see({ kind: 'light', chunkX: -1, chunkZ: 0 })
    await c.sync()
    expect(c.received('update_light')).toMatchObject([{ chunkX: 0, chunkZ: 1 }])
    await c.close()
  })
})

describe('events', () => {
  test('blocks, signs and effects', async () => {
    const { c, client } = await (await fakeGame()).join()
    const at = { x: 8, y: 64, z: 8 }
    for (const event of [
      { kind: 'blocks', section: { x: -1, y: -1, z: 0 }, cells: [0x123], states: [stone.id] },
      { kind: 'blocks', section: { x: -1, y: -2, z: -2 }, cells: [0x123, 0xfff], states: [stone.id, 10] },
      { kind: 'blocks', section: { x: 9, y: 0, z: 0 }, cells: [0], states: [stone.id] },
      {
        kind: 'blockEntity',
        entity: { pos: SIGN, type: 'sign', data: { back: { lines: ['a', '"b"'] }, waxed: true } },
      },
      { kind: 'blockEntity', entity: { pos: CHEST, type: 'chest', data: { items: [] } } },
      { kind: 'blockAction', pos: CHEST, block: blockState('chest'), action: 1, value: 1 },
      { kind: 'cracks', diggerId: 7, pos: at, stage: -1 },
      { kind: 'blockBroken', pos: at, block: stone },
      { kind: 'lavaFizzed', pos: at },
      { kind: 'sound', sound: 'block.chest.open', category: 'block', at, volume: 1, pitch: 1 },
    ]) {
      client.see(event)
    }
    client.openSignEditor(SIGN, false)
    await c.sync()
    const names = [c.blockAt(-13, -15, 2), c.blockAt(-13, -31, -30), c.blockAt(-1, -17, -17)].map(({ name }) => name)
    expect(names).toEqual(['stone', 'stone', 'dirt'])
    expect([c.received('block_change').length, c.received('tile_entity_data').length]).toEqual([1, 1])
    expect(c.blockEntityAt(SIGN).back).toEqual(['a', '"b"', '', ''])
    expect(JSON.stringify(c.sounds)).toContain('"block.chest.open"')
    expect(c.received('world_event').map(({ effectId }) => effectId)).toEqual([2001, 1501])
    await c.close()
  })

  test('entities appear, move, change and go', async () => {
    const game = await fakeGame()
    const { c, client } = await game.join()
    const kuba = await game.join({ name: 'Kuba' })
    const entity = (id, type, traits, equipment) => ({
      ...{ id, type, uuid: `00000000-0000-4000-8000-0000000000${id}`, yaw: 270, headYaw: 270, pitch: -10 },
      onGround: true,
      ...{ position: { x: 1.5, y: 65, z: -2.25 }, velocity: { x: 0, y: 0.2, z: 0 } },
      ...{ traits: () => traits, equipment: () => equipment },
    })
    const held = {
      mainhand: { item: 'stick', count: 1 },
      offhand: null,
      feet: null,
      legs: null,
      chest: null,
      head: null,
    }
    const traits = { sneaking: true, sprinting: false, pose: 'crouching', skinParts: 0x7f, leftHanded: true }
    const player = { ...entity(20, 'player', traits, held), uuid: kuba.c.uuid }
    const item = entity(21, 'item', { item: { item: 'dirt', count: 3 } })
    const sand = entity(22, 'falling_block', { block: blockState('sand'), origin: { x: -1, y: -5, z: -2 } })
    for (const each of [player, item, sand]) client.see({ kind: 'entityAppeared', entity: each })
    for (const [dx, turned] of [
      [0.25, false],
      [0, true],
      [-1.5, true],
      [9, true],
    ]) {
      const from = player.position
      player.position = { ...from, x: from.x + dx }
      client.see({ kind: 'entityMoved', entity: player, from, moved: dx !== 0, turned, exact: false })
      await c.sync()
      expect(c.entities.get(20).position).toEqual(player.position)
    }
    for (const kind of ['entityTraits', 'entityEquipment', 'entityVelocity']) client.see({ kind, entity: player })
    client.see({ kind: 'armSwung', id: 20, hand: 'offhand' })
    client.see({ kind: 'equipmentBroke', id: 20, slot: 'mainhand' })
    client.see({ kind: 'itemCollected', id: 21, collectorId: 20, count: 3 })
    client.see({ kind: 'entityGone', id: 21 })
    client.listPlayers('update', [{ profile: kuba.client.profile, gameMode: 'creative', latency: 42, showHat: false }])
    await c.sync()
    expect([...c.entities.keys()].filter((id) => id >= 20)).toEqual([20, 22])
    expect(c.entities.get(20).name).toBe('Kuba')
    expect(JSON.stringify(c.entities.get(20).equipment)).toContain('stick')
    expect(c.players.get(kuba.c.uuid)).toMatchObject({ latency: 42 })
    client.unlistPlayers([kuba.c.uuid])
    await c.sync()
    expect(c.players.size).toBe(1)
    await Promise.all([c.close(), kuba.c.close()])
  })

  test('what cannot be encoded is logged, and the player stays', async () => {
    const game = await fakeGame()
    const { c, client } = await game.join()
    client.see({ kind: 'cracks', diggerId: NaN, pos: CHEST, stage: 1 })
    await c.sync()
    expect([client.connected, game.errors.splice(0).length]).toEqual([true, 1])
    await c.close()
  })
})

describe('the player', () => {
  test('moves count only after the last teleport is confirmed', async () => {
    const { c, client, intents } = await (await fakeGame()).join()
    c.send('position', { x: 1, y: 65, z: 1, flags: {} })
    client.teleport({ ...SPAWN, x: 5 })
    await c.ticks(2)
    expect(intents).toMatchObject([{ kind: 'move', position: { x: 5 } }])
    await c.look(450, 120)
    expect(intents.at(-1)).toEqual({ kind: 'move', look: { yaw: 90, pitch: 90 }, onGround: true })
    await c.close()
  })

  test('digs and uses are acknowledged after the blocks that they change', async () => {
    const game = await fakeGame()
    const { c, client, intents } = await game.join()
    const change = { kind: 'blocks', section: { x: 0, y: 4, z: 0 }, cells: [0x88], states: [0] }
    game.onIntent = (_, { kind }) => kind === 'dig' && client.see(change)
    await c.startDig([8, 64, 8])
    await c.useOn([7, 64, 8], { face: 'east', hand: 'off_hand' })
    const order = c.packets.map(({ name }) => name).filter((name) => /block_change|acknowledge/.test(name))
    expect(order).toEqual(['block_change', 'acknowledge_player_digging', 'acknowledge_player_digging'])
    expect(intents).toContainEqual({ kind: 'dig', stage: 'start', pos: { x: 8, y: 64, z: 8 } })
    expect(intents.find(({ kind }) => kind === 'useOn')).toMatchObject({ hand: 'offhand', face: 'east', pos: { x: 7 } })
    await c.close()
  })

  test('a dig meant for the world just left is passed over', async () => {
    const game = await fakeGame()
    const { c, intents } = await game.join()
    game.onIntent = (player, { kind }) => kind === 'command' && game.enter(player, glassWorld('other'))
    c.send('chat_command', { command: 'help' })
    c.send('block_dig', { status: 0, location: CHEST, face: 1, sequence: c.nextSequence() })
    await c.waitForWorld('wyspa:lobby')
    expect(kinds(intents)).not.toContain('dig')
    await c.close()
  })

  test('the other intents', async () => {
    const { c, intents } = await (await fakeGame()).join()
    await c.sneak()
    await c.sprint()
    await c.swapHands()
    await c.editSign(['§cred', 'a\nb'], { position: SIGN })
    await c.command('/help me', { signed: true })
    c.send('use_item', { hand: 'main_hand', sequence: c.nextSequence(), rotation: { x: 90, y: 45 } })
    c.send('attack', { entityId: 9 })
    c.send('pick_item_from_block', { position: { x: -1, y: -2, z: -3 }, includeData: false })
    c.send('change_gamemode', { mode: 'creative' })
    await c.sync()
    expect(intents).toMatchObject([
      { kind: 'keys', keys: { sneak: true, sprint: false, forward: false } },
      { kind: 'keys', keys: { sneak: true, sprint: true } },
      { kind: 'sprint', sprinting: true },
      { kind: 'swapHands' },
      { kind: 'editSign', pos: SIGN, front: true, lines: ['red', 'ab', '', ''] },
      { kind: 'command', line: 'help me' },
      { kind: 'useItem', hand: 'mainhand', yaw: 90, pitch: 45 },
      { kind: 'attack', entityId: 9 },
      { kind: 'pickBlock', pos: { x: -1, y: -2, z: -3 } },
      { kind: 'changeGameMode', mode: 'creative' },
    ])
    await c.close()
  })

  test('status is sent where it differs from what the client believes', async () => {
    const { c, client } = await (await fakeGame()).join()
    await c.selectSlot(4)
    c.send('abilities', { flags: 2 })
    await c.sync()
    const before = c.packets.length
    client.showStatus({ ...STATUS, heldSlot: 4 })
    await c.sync()
    expect(c.packets.slice(before).map(({ name }) => name)).toEqual(['abilities', 'ping_response'])
    client.showStatus({ ...STATUS, gameMode: 'creative', flying: true, mayFly: true, operatorLevel: 4, heldSlot: 2 })
    await c.sync()
    expect([c.gameMode, c.opLevel, c.selectedSlot, c.received('abilities').at(-1).flags]).toEqual([
      'creative',
      4,
      2,
      15,
    ])
    await c.close()
  })

  test('the clock is set when time jumps, and left alone while it runs', async () => {
    const game = await fakeGame()
    game.world.daylightCycle = true
    const pump = () => (game.world.dayTime++, game.tick())
    const { c } = await game.join({ pump })
    await c.ticks(25)
    expect(c.received('update_time')).toHaveLength(1)
    game.world.dayTime = 2 ** 33
    await c.sync()
    expect(c.received('update_time')).toHaveLength(2)
    await c.close()
  })

  test('commands, suggestions, messages and a kick', async () => {
    const game = await fakeGame()
    const { c, client } = await game.join()
    const simple = 'word block_pos vec3 rotation block_state block_predicate item_stack gamemode game_profile greedy'
    const parsers = [
      ...simple.split(' ').map((type) => ({ type })),
      ...[{ type: 'integer' }, { type: 'integer', min: 1, max: 2 ** 40 }, { type: 'time', min: 1 }],
      { type: 'entity', single: true, playersOnly: true },
    ]
    const leaves = parsers.map((parser, i) => ({
      name: `a${i}`,
      parser,
      askServer: i === 0,
      executable: true,
      children: [],
    }))
    client.showCommands(['is', 'island'].map((name) => ({ name, executable: true, children: leaves })))
    game.onIntent = (_, { requestId, line }) => client.showSuggestions(requestId, line, { start: 4, matches: ['home'] })
    expect(await c.complete('/is h')).toMatchObject({ start: 4, length: 1 })
    expect(c.received('declare_commands').at(-1).nodes).toHaveLength(3 + leaves.length)
    client.showMessage({ extra: ['😀 ', { text: 'go', click_event: { action: 'run_command', command: '/is' } }] })
    client.showActionBar('bar')
    await c.sync()
    expect([c.messages, c.actionBars]).toEqual([['😀 go'], ['bar']])
    client.kick({ text: 'Bye', color: 'red' })
    expect([await c.waitForDisconnect(), client.connected]).toEqual(['Bye', false])
    await c.close()
  })
})
