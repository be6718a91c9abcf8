import { once } from 'node:events'
import mineflayer from 'mineflayer'
import { describe, expect, onTestFinished, test } from 'vitest'
import { stateId } from './facts/blocks.ts'
import { CHEST, chunkPackets, SIGN, STONE, TORCH } from './fake/chunks.ts'
import { EMPTY, say, stack } from './fake/conversation.ts'
import { IDS } from './fake/creatures.ts'
import { fakeServer } from './fake/server.ts'
import { Disconnected, legacyPing, offlineUuid, OUTSIDE, status, StrictClient, strictProxy } from './index.ts'
import { hashComponent } from './play/hashes.ts'

async function start(options) {
  const server = await fakeServer(options)
  onTestFinished(server.close)
  return server
}

async function joined(options) {
  const server = await start({ manual: true })
  const c = await StrictClient.join({ port: server.port, pump: server.tick, ...options })
  /** What the client sends during `action`, without the packets that every tick has. */
  const during = async (action) => {
    const from = server.heard.length
    await action()
    return server.heard.slice(from).filter(({ name }) => !['tick_end', 'ping_request', 'look'].includes(name))
  }
  return { server, c, during }
}

const names = (packets) => packets.map(({ name, params }) => (params.hand ? `${name} ${params.hand}` : name))

describe('connecting', () => {
  test('reads the status and the legacy ping', async () => {
    const { port } = await start()
    expect(await status(port)).toMatchObject({ version: { protocol: 775 }, description: 'A fake' })
    expect(await legacyPing(port)).toEqual({ protocol: 775, version: '26.1', motd: 'A fake', online: 0, max: 20 })
  })

  test('sends what the game sends on a join', async () => {
    const { server, c } = await joined({ name: 'Notch', locale: 'pl_pl' })
    const sent = (name) => server.heard.find((packet) => packet.name === name)
    expect(c.uuid).toBe('b50ad385-829d-3141-a216-7e7d7539ba7f')
    expect(sent('settings')).toMatchObject({ state: 'configuration', params: { locale: 'pl_pl' } })
    expect(sent('custom_payload').state).toBe('configuration')
    expect(sent('select_known_packs').params.packs).toEqual([{ namespace: 'minecraft', id: 'core', version: '26.1' }])
    const inPlay = ['chat_session_update', 'teleport_confirm', 'chunk_batch_received', 'player_loaded', 'tick_end']
    expect(names(server.heard)).toEqual(expect.arrayContaining(['keep_alive', 'pong', ...inPlay]))
    await c.close()
  })

  test('logs in with encryption, with no pump, after joining at the session server', async () => {
    const online = new Set()
    const { port } = await start({ online })
    await expect(StrictClient.join({ port })).rejects.toMatchObject({ reason: 'Not authenticated' })
    const c = await StrictClient.join({ port, authenticate: async (hash) => online.add(hash) })
    expect(c.blockAt(STONE).name).toBe('stone')
    await c.close()
  })

  test('gives the reason of a disconnect in each state', async () => {
    const { server, c } = await joined()
    const join = (name) => StrictClient.join({ port: server.port, pump: server.tick, name })
    await expect(join('Banned')).rejects.toMatchObject({ reason: 'Go away' })
    await expect(join('Late')).rejects.toMatchObject({ reason: 'Too late' })
    await expect(c.command('kick')).rejects.toThrow(Disconnected)
    expect(await c.waitForDisconnect()).toBe('Bye')
    await c.close()
  })

  test('rejects a pending wait and the close with a violation', async () => {
    const { server, c } = await joined()
    const waiting = c.waitForMessage(/never/)
    server.push(['held_item_slot', { slot: 9 }])
    await expect(waiting).rejects.toThrow('[value-range] held_item_slot: the held slot is 9')
    await expect(c.close()).rejects.toMatchObject({ rule: 'value-range' })
  })

  test('takes one pump for each tick, and names what a wait was for when it times out', async () => {
    const server = await start({ manual: true })
    let pumps = 0
    const c = await StrictClient.join({ port: server.port, pump: () => (pumps++, server.tick()) })
    const before = pumps
    await c.ticks(10)
    expect(pumps - before).toBe(10)
    await expect(c.waitForMessage('nothing', { timeout: 0 })).rejects.toThrow('a message matching nothing')
  })
})

describe('state', () => {
  test('follows what the server says', async () => {
    const { c } = await joined()
    expect(c).toMatchObject({ worldName: 'fake:lobby', gameMode: 'survival', opLevel: 4, brand: 'fake' })
    expect(c.position).toEqual({ x: 12.5, y: 65, z: 8.5 })
    expect(c.time.overworld.ticks).toBe(2 ** 40)
    expect(c.blockAt(2, 64, 2)).toMatchObject({ name: 'chest', properties: { facing: 'north', waterlogged: false } })
    expect(c.blockEntityAt(SIGN).front).toEqual(['Wyspa 🌴', 'łąka', '', ''])
    expect(c.biomeAt(CHEST)).toBe('plains')
    expect([c.lightAt(TORCH), c.lightAt(15, -60, 8)]).toEqual([
      { sky: 15, block: 14 },
      { sky: 14, block: 0 },
    ])
    expect(await c.command('/tour')).toEqual(['<Kuba> cześć 😀!'])
    expect(c.entities.get(IDS.friend)).toMatchObject({
      ...{ name: 'Kuba', position: { x: 6, y: 65, z: 5 }, headYaw: -90, metadata: { pose: 5 } },
      ...{ equipment: { mainHand: { name: 'stone' }, head: { name: 'stone' } }, attributes: { movement_speed: 3 } },
    })
    expect(c.entities.get(IDS.item).metadata.item).toMatchObject({ name: 'apple', count: 2 })
    expect(c.inventory[5]).toMatchObject({ name: 'iron_helmet', components: { custom_name: 'Hełm' } })
    expect(c.blockAt(-31, -13, 34).name).toBe('glowstone')
    expect(c.blockAt(-31, -13, 18).name).toBe('air')
    expect(c.lightAt(-31, -13, 30).block).toBe(11)
    expect(c.sounds).toEqual(['entity.generic.explode', 'entity.allay.ambient_with_item', 'entity.item.pickup'])
    await c.command('travel')
    await c.waitForWorld('fake:lobby')
    expect(c.entities.size).toBe(0)
    await c.close()
  })

  test('gives each chat line to one wait', async () => {
    const { server, c } = await joined()
    server.push(say('coin 1'), say('coin 2'))
    expect([await c.waitForMessage(/coin/), await c.waitForMessage('coin')]).toEqual(['coin 1', 'coin 2'])
  })
})

describe('actions', () => {
  test('a dig lasts as long as in the game, and numbers its packets', async () => {
    const { c, during } = await joined()
    const packets = await during(() => c.dig(STONE))
    const digs = packets
      .filter(({ name }) => name === 'block_dig')
      .map(({ params }) => [params.status, params.sequence])
    expect(digs).toEqual([
      [0, 1],
      [2, 2],
    ])
    expect(packets.filter(({ name }) => name === 'arm_animation')).toHaveLength(8 + 1)
    expect(c.blockAt(STONE).name).toBe('air')
    expect(c.lightAt(15, 63, 8)).toEqual({ sky: 15, block: 12 })
  })

  test.each([
    ['a block', 1, STONE, ['block_place main_hand', 'arm_animation main_hand']],
    ['a bucket', 2, STONE, ['block_place main_hand', 'use_item main_hand', 'arm_animation main_hand']],
    ['a bucket on a chest', 2, CHEST, ['block_place main_hand', 'arm_animation main_hand']],
    ['a stick', 3, STONE, ['block_place main_hand', 'use_item main_hand', 'block_place off_hand']],
    ['nothing', 4, STONE, ['block_place main_hand', 'block_place off_hand']],
  ])('a right click with %s', async (what, slot, target, expected) => {
    const { c, during } = await joined()
    await c.selectSlot(slot)
    expect(names(await during(() => c.useOn(target, { face: 'west' })))).toEqual(expected)
    expect(c.yaw < 0).toBe(target === STONE)
  })

  test('clicks are predicted and carry hashes', async () => {
    const { c, during } = await joined()
    await c.click(37, { button: 1 })
    await c.click(9, { button: 1 })
    await c.click(OUTSIDE, { button: 1 })
    await c.click(37)
    expect([c.inventory[9].count, c.inventory[37].count, c.cursor]).toEqual([1, 38, null])
    await c.command('openChest')
    const [{ params }] = await during(() => c.click(54))
    expect(params).toMatchObject({ windowId: 1, stateId: 3, changedSlots: [{ location: 54, item: undefined }] })
    expect(params.cursorItem.components).toEqual([{ type: 'damage', hash: hashComponent('damage', 6) }])
    await c.click(0)
    expect([c.window.slots[0].name, c.cursor.name, c.heldItem]).toEqual(['iron_pickaxe', 'ice', null])
    await c.click(1, { mode: 'shift', claim: { slots: { 54: { name: 'diamond', count: 64 } }, cursor: null } })
    expect([c.heldItem.name, c.cursor]).toEqual(['diamond', null])
  })

  test('chat is signed, and a command only if it has a message argument', async () => {
    const { c, during } = await joined()
    const packets = await during(() => Promise.all([c.chat('hej'), c.command('/msg a b'), c.command('/island')]))
    expect(names(packets)).toEqual(['chat_message', 'chat_command_signed', 'chat_command'])
    expect(packets[0].params.signature).toHaveLength(256)
    expect(packets[1].params.argumentSignatures).toMatchObject([{ argumentName: 'text' }])
  })

  test('walking, sneaking, dropping and signs', async () => {
    const { c, during } = await joined()
    const walk = await during(async () => [await c.walkTo([12.5, 65, 9.5]), await c.sneak()])
    expect(names(walk)).toEqual(['player_input', ...Array(5).fill('position'), 'player_input', 'player_input'])
    expect(c.position).toEqual({ x: 12.5, y: 65, z: 9.5 })
    await c.selectSlot(1)
    expect((await during(() => c.drop()))[0].params.status).toBe(4)
    expect(c.heldItem.count).toBe(39)
    await c.command('tour')
    expect((await during(() => c.editSign(['one']))).at(-1).params).toMatchObject({ location: SIGN, text1: 'one' })
  })
})

describe('no false alarm', () => {
  test('for updates that cross the closing of a window', async () => {
    const { server, c } = await joined()
    await c.command('openChest')
    const closing = c.closeWindow()
    server.push(['set_slot', { windowId: 1, stateId: 4, slot: 0, item: EMPTY }])
    await closing
    await c.close()
    expect(c.window).toBeUndefined()
  })

  test('for light that was right before a neighbour, sent later, changed', async () => {
    const dark = { blockLight: [], blockLightMask: Buffer.alloc(0) }
    const bend = ([name, params]) => {
      if (name === 'chunk_batch_finished')
        return [[name, { batchSize: 24 }], ['chunk_batch_start', {}], chunkPackets()[0], [name, { batchSize: 1 }]]
      if (name === 'map_chunk') return params === chunkPackets()[0][1] ? [] : [[name, { ...params, ...dark }]]
    }
    const c = await StrictClient.join({ port: (await start({ bend })).port })
    await c.close()
    expect(c.lightAt(TORCH).block).toBe(14)
  })

  test('for a block that comes back after an acknowledged dig', async () => {
    const regrow = ['block_change', { location: STONE, type: stateId('cobblestone') }]
    const bend = (packet) => (packet[1].sequenceId === 2 ? [packet, regrow] : undefined)
    const c = await StrictClient.join({ port: (await start({ bend })).port })
    await c.dig(STONE)
    await c.close()
    expect(c.blockAt(STONE).name).toBe('cobblestone')
  })
})

describe('the proxy', () => {
  async function botThroughProxy(options) {
    const server = await start(options)
    const proxy = await strictProxy(server.port)
    const bot = mineflayer.createBot({ host: '127.0.0.1', port: proxy.port, username: 'Bot', version: '26.1' })
    onTestFinished(() => bot.end())
    await once(bot, 'spawn')
    return { server, proxy, bot }
  }

  test('lets a mineflayer bot play, and follows the connection', async () => {
    const { proxy, bot } = await botThroughProxy()
    expect(bot.inventory.slots[37]).toMatchObject({ name: 'dirt', count: 40 })
    expect(proxy.sessions[0].uuid).toBe(offlineUuid('Bot'))
    expect(proxy.sessions[0].blockAt(STONE).name).toBe('stone')
    await proxy.close()
  })

  test.each([
    ['tag-missing', ([name]) => (name === 'tags' ? [] : undefined)],
    ['loading-screen', ([name]) => (name === 'game_state_change' ? [] : undefined)],
    [
      'item-stack',
      ([name]) => (name === 'difficulty' ? [['set_cursor_item', { contents: stack('egg', 64) }]] : undefined),
    ],
  ])('reports %s, which the bot lets pass', async (rule, bend) => {
    const { proxy } = await botThroughProxy({ bend })
    await expect(proxy.close()).rejects.toMatchObject({ rule })
  })
})
