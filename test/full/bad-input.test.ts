import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { deflateSync } from 'node:zlib'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { carried } from '../socket/seen.ts'
import { packetNames } from '../../protocol/wire/layouts.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { Disconnected } from '../strict/index.ts'
import { cleanUp, ServerProcess } from '../support/server-process.ts'
import { openChest, settle, tally } from './island.ts'

const MIB = 2 ** 20
const LOGIN_SECONDS = 15
/** Well under LOGIN_SECONDS, so that a refusal is not mistaken for the login deadline. */
const REFUSAL_MS = 8000
const hex = (text) => Buffer.from(text, 'hex')
const noise = (seed, outputLength) => createHash('shake256', { outputLength }).update(String(seed)).digest()
const packet = (name) => new Writer().varint(packetNames('play', 'toServer').indexOf(name))

let server, bystander, playing
let turns = 0
let over = false

/** Walks to and fro and moves the ice between chest and inventory, for as long as the tests run. */
async function playOn(c) {
  for (; !over; turns++) {
    expect(await c.walkTo([turns % 2 ? 0.5 : 1.2, 65, 2.5])).toBe(true)
    await openChest(c)
    const slot = c.window.slots.findIndex((stack) => stack?.name === 'ice')
    await c.click(slot, { mode: 'shift' })
    expect([c.window.slots[slot], tally(c.window.slots).ice]).toEqual([null, 2])
    await c.closeWindow()
  }
}

beforeAll(async () => {
  const env = { WYSPA_NETWORK_LOGIN_SECONDS: String(LOGIN_SECONDS) }
  server = await ServerProcess.start({ nodeFlags: ['--max-old-space-size=256'], env })
  bystander = await server.join('Kuba')
  await settle(bystander)
  playing = playOn(bystander)
  playing.catch(() => {})
})

afterEach(async () => {
  const wanted = turns + 2
  if (!over) await Promise.race([playing, bystander.until(() => turns >= wanted, { what: 'the other player' })])
  expect(server.errors).toEqual([])
})

afterAll(cleanUp)

/** A socket that never closes by itself. `ended` settles when the server has ended it. */
async function rawSocket() {
  const socket = connect({ host: '127.0.0.1', port: server.port, allowHalfOpen: true })
  const ended = new Promise((resolve) => socket.on('end', resolve).on('error', resolve))
  await once(socket.resume(), 'connect')
  return { socket, ended }
}

const within = (ms, promise) => Promise.race([promise.then(() => true), delay(ms, false, { ref: false })])

const BAD_LENGTHS = [
  ['a length of -5', () => hex('fbffffff0f')],
  ['a length of 2^31-1 and 64 MiB', () => Buffer.concat([hex('ffffffff07'), Buffer.alloc(64 * MIB)])],
]

describe('before login, the connection is ended by', () => {
  const random = [1, 2, 3, 4, 5].map((seed) => [`random bytes, seed ${seed}`, () => noise(seed, 8192)])
  test.each([...random, ...BAD_LENGTHS, ['a truncated packet', () => hex('020087')]])('%s', async (_, bytes) => {
    const { socket, ended } = await rawSocket()
    socket.write(bytes())
    expect(await within(REFUSAL_MS, ended)).toBe(true)
    socket.destroy()
  })
})

describe('in play, the connection is ended with a reason by', () => {
  const bomb = (size, statedSize) => () => {
    const contents = new Writer().varint(statedSize).bytes(deflateSync(Buffer.alloc(size)))
    return new Writer().sized(contents.finish()).finish()
  }
  test.each([
    ...BAD_LENGTHS.map((row) => [...row, false]),
    ['a packet that inflates to 400 MiB', bomb(400 * MIB, 400 * MIB), false],
    ['one that fits a frame and lies about its size', bomb(300 * MIB, 60_000), false],
    ['a truncated packet', () => packet('block_dig').u8(0).finish(), true],
  ])('%s', async (_, build, framed) => {
    const bytes = build()
    const c = await server.join('Bad')
    c.sendRaw(bytes, { framed })
    expect(await c.waitForDisconnect()).toContain('invalid data')
    c.destroy()
  })
})

describe('not even the connection is lost to', () => {
  const clickAction = (nbt) => packet('custom_click_action').string('a:b').sized(nbt).finish()
  const endTagLists = hex(`090900000008${'0000ffffff'.repeat(8)}`)
  const deepCompounds = hex(`0a${'0a0000'.repeat(20_000)}`)
  const junkKey = { sessionUUID: '00000000-0000-4000-8000-000000000000', expireTime: 0n }

  test.each([
    ['NBT lists of 16M end tags', (c) => c.sendRaw(clickAction(endTagLists))],
    ['NBT 20,000 levels deep', (c) => c.sendRaw(clickAction(deepCompounds))],
    ['a message acknowledgement', (c) => c.send('message_acknowledgement', { count: 5 })],
    [
      'a junk chat key',
      (c) => c.send('chat_session_update', { ...junkKey, publicKey: noise(1, 294), signature: noise(2, 512) }),
    ],
  ])('%s', async (_, send) => {
    const c = await server.join('Odd')
    send(c)
    await c.chat('still here')
    await c.waitForMessage('still here')
    await c.close()
  })
})

test('a creative item with NBT 20,000 levels deep costs at most that connection', async () => {
  const deepLists = hex(`09${'0900000001'.repeat(20_000)}0000000000`)
  const c = await server.join('Deep')
  c.sendRaw(packet('set_creative_slot').bytes(hex('00240101010000')).sized(deepLists).finish())
  await c.sync().catch((error) => expect(error.reason).toContain('invalid data'))
  expect(carried(c)).toEqual([])
  c.destroy()
})

test('a frame that is cut short costs only its connection', async () => {
  const c = await server.join('Cut')
  c.sendRaw(hex('6400'), { framed: false })
  c.destroy()
  await server.waitForLine(/^Cut left the game/)
})

test('random contents in each play packet cost at most that connection', async () => {
  const fuzz = async (name, id) => {
    const c = await server.join(`Fuzz${id}`)
    for (let i = 0; i < 40; i++)
      c.sendRaw(
        packet(name)
          .bytes(noise(`${name}${i}`, noise(id + i, 1)[0] % 48))
          .finish(),
      )
    await c.sync().catch((error) => expect(error, name).toBeInstanceOf(Disconnected))
    expect(c.disconnectReason ?? '', name).not.toContain('error')
    c.destroy()
  }
  const names = packetNames('play', 'toServer')
  for (let id = 0; id < names.length; id += 4) await Promise.all(names.slice(id, id + 4).map((n, i) => fuzz(n, id + i)))
})

test('a client that sends but never reads is dropped, while 5 MB a second are due to it', async () => {
  const c = await server.join('Slow')
  server.type('op Slow')
  await c.until(() => c.opLevel === 4)
  for (let i = 0; i < 33; i++)
    await c.command(`/give Slow paper[custom_data={a:"${noise(i, 7000).toString('base64')}"}]`)
  expect(tally(c.inventory).paper).toBe(33)

  c.socket.pause()
  // A click with a stale state id is answered with the whole window.
  const click = { windowId: 0, stateId: 30_000, slot: 1, mouseButton: 0, mode: 0, changedSlots: [] }
  const clicking = setInterval(() => c.send('window_click', click), 50)
  try {
    await server.waitForLine(/does not read what it is sent/, 25_000)
    await server.waitForLine(/^Slow left the game/)
  } finally {
    clearInterval(clicking)
    c.destroy()
  }
})

test('500 idle sockets keep nobody out, and are ended at the login deadline', async () => {
  const idle = []
  while (idle.length < 500) idle.push(await rawSocket())
  idle[0].socket.write(hex('6400'))
  await (await server.join('Late')).close()
  expect(await within((LOGIN_SECONDS + 10) * 1000, Promise.all(idle.map(({ ended }) => ended)))).toBe(true)
  for (const { socket } of idle) socket.destroy()
})

test.runIf(existsSync('/proc/self/status'))('through all of it, resident memory stayed under 320 MiB', () => {
  const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1]) / 1024
  console.log(`Peak resident memory: ${Math.round(peak)} MiB`)
  expect(peak).toBeLessThan(320)
})

test('the other player was never disturbed, and the server stops cleanly', async () => {
  over = true
  await playing
  await bystander.close()
  expect(await server.stop()).toEqual({ code: 0, signal: null })
})
