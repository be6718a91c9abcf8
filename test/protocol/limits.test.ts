import fc from 'fast-check'
import { randomBytes } from 'node:crypto'
import { deflateSync } from 'node:zlib'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { Inbox } from '../../protocol/play/inbox.ts'
import { receive } from '../../protocol/play/receive.ts'
import { RateLimit } from '../../protocol/rate-limit.ts'
import { Seats } from '../../protocol/seats.ts'
import { packetNames } from '../../protocol/wire/layouts.ts'
import { ProtocolError, Reader } from '../../protocol/wire/reader.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { exchange, fakeGame, SETTINGS } from './fake-game.ts'

const packet = (name) => new Writer().varint(packetNames('play', 'toServer').indexOf(name))
const hex = (text) => Buffer.from(text, 'hex')
const HANDSHAKE = '0800870601610000'

afterEach(() => vi.useRealTimers())

describe('before login', () => {
  test.each([
    ['a negative length', 'fbffffff0f'],
    ['a length of 2^31-1', 'ffffffff07'],
    ['a frame over 2 KiB', '8110'],
    ['an unknown packet', '0105'],
    ['a truncated handshake', '020087'],
    ['an unknown intent', `${HANDSHAKE}09`],
    ['an HTTP request', Buffer.from(`GET / HTTP/1.1\r\n${'Accept: */*\r\n'.repeat(9)}`)],
  ])('%s ends the connection', async (_, bytes) => {
    expect(await exchange(await fakeGame(), bytes)).toHaveLength(0)
  })

  test('login cannot be skipped', async () => {
    const game = await fakeGame()
    expect((await exchange(game, `${HANDSHAKE}02`, '0103')).toString()).toContain('login_acknowledged came out of turn')
  })

  test('login cannot be dragged out', async () => {
    const game = await fakeGame({ limits: { loginSeconds: 7 } })
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const answer = exchange(game, `${HANDSHAKE}02`)
    // Once a later connection has been answered, this one's handshake has been read.
    await exchange(game, `${HANDSHAKE}02`, '0103')
    vi.advanceTimersByTime(7000)
    expect((await answer).toString()).toContain('took too long')
  })

  test('a connection over the limit is refused', async () => {
    const game = await fakeGame({ limits: { connections: 1 } })
    const { c } = await game.join()
    expect(await exchange(game, `${HANDSHAKE}01`, '0100')).toHaveLength(0)
    await c.close()
  })

  test('each address has its own limit, loopback aside', () => {
    const seats = new Seats({ connections: 5, connectionsPerAddress: 1 })
    const addresses = ['192.0.2.1', '192.0.2.1', '::ffff:127.0.0.1', '::1', '::1', '::1']
    const taken = addresses.map(() => seats.take())
    expect(taken.map((seat, i) => seat?.assign(addresses[i]))).toEqual([true, false, true, true, true, undefined])
    taken[0].release()
    expect(seats.take().assign('192.0.2.1')).toBe(true)
  })
})

describe('in play', () => {
  const bomb = () =>
    new Writer().sized(
      new Writer()
        .varint(300)
        .bytes(deflateSync(Buffer.alloc(16 << 20)))
        .finish(),
    )
  const nan = () => packet('position').bytes(Buffer.alloc(25, 0xff))

  test.each([
    ['a packet that inflates past its size', bomb, false, 'inflate'],
    ['an unknown packet', () => new Writer().varint(0x45), true, 'no packet 69'],
    ['a position that is not a number', nan, true, 'not finite'],
    ['leftover bytes', () => packet('tick_end').u8(0), true, 'left over'],
    ['a short packet', () => packet('block_dig').u8(0), true, 'invalid data'],
    ['a keep-alive that was not asked for', () => packet('keep_alive').i64(1n), true, 'wrong id'],
    ['a section sign in a command', () => packet('chat_command').string('§k'), true, 'does not allow'],
    ['a huge plugin message', () => packet('custom_payload').bytes(Buffer.alloc(70_000)), true, 'has 70001 bytes'],
  ])('%s costs only that connection', async (_, build, framed, reason) => {
    const game = await fakeGame()
    const [bad, good] = [await game.join(), await game.join({ name: 'Kuba' })]
    bad.c.sendRaw(build().finish(), { framed })
    expect(await bad.c.waitForDisconnect()).toContain(reason)
    await good.c.chat('still here')
    expect(good.intents).toEqual([{ kind: 'chat', message: 'still here' }])
    await good.c.close()
  })

  test('packets that we have no use for are skipped, whatever they hold', async () => {
    const { c, intents } = await (await fakeGame()).join()
    c.sendRaw(packet('custom_click_action').string('a:b').sized(hex('090000ffffff')).finish())
    c.sendRaw(packet('chat_session_update').bytes(Buffer.alloc(40, 7)).finish())
    await c.acknowledgeMessages(5)
    expect(intents).toEqual([])
    await c.close()
  })

  test('no bytes make a decoder fail other than by a protocol error', async () => {
    const { c, client } = await (await fakeGame()).join()
    const names = fc.constantFrom(...packetNames('play', 'toServer'))
    const byte = fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 3 }), fc.integer({ min: 0, max: 255 }))
    const property = (name, bytes) => {
      try {
        receive(client.session, name, new Reader(Buffer.from(bytes)))
      } catch (error) {
        expect(error).toBeInstanceOf(ProtocolError)
      }
      client.nextIntent()
    }
    fc.assert(fc.property(names, fc.array(byte, { maxLength: 34, size: 'max' }), property), {
      seed: 1,
      numRuns: 20_000,
    })
    expect(client.connected).toBe(true)
    c.destroy()
  })

  test('a flood of packets is kicked, in the language of the client', async () => {
    const { c } = await (await fakeGame({ limits: { packetsPerSecond: 100 } })).join({ locale: 'pl_pl' })
    for (let i = 0; i < 5000; i++) c.send('tick_end')
    expect(await c.waitForDisconnect()).toBe('Twoja gra wysłała zbyt dużo danych naraz.')
  })

  test('spam is skipped, with a notice', async () => {
    const { c, intents } = await (await fakeGame()).join()
    await Promise.all(Array.from({ length: 60 }, () => c.chat('spam')))
    expect(intents.length).toBeGreaterThanOrEqual(20)
    expect(c.messages).toEqual(Array(60 - intents.length).fill(expect.stringContaining('too fast')))
    expect(c.messages.length).toBeGreaterThan(0)
    await c.close()
  })

  test('moves pile up without a kick while the game takes none', async () => {
    const game = await fakeGame()
    const { c, client, intents } = await game.join()
    client.nextIntent = () => undefined
    for (let i = 0; i < 12_000; i++) c.send('flying', { flags: {} })
    c.send('settings', { ...SETTINGS, locale: 'pl_pl' })
    await c.until(() => client.options.locale === 'pl_pl')
    delete client.nextIntent
    await c.sync()
    expect([intents.length, intents.at(-1).kind]).toEqual([4098, 'options'])
    await c.close()
  })

  test('a client that does not read is dropped', async () => {
    const { c, client } = await (await fakeGame({ limits: { unsentBytes: 500_000 } })).join()
    const noise = randomBytes(15_000).toString('base64')
    c.socket.pause()
    for (let i = 0; i < 10_000 && client.connected; i++) {
      client.showMessage(noise)
      client.flush()
    }
    expect(client.connected).toBe(false)
    c.destroy()
  })

  test('keep-alives are sent, and must be answered', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    const game = await fakeGame()
    const [silent, alive] = [await game.join({ keepAlive: false }), await game.join({ name: 'Kuba' })]
    for (let i = 0; i < 4; i++) {
      expect(silent.client.connected).toBe(true)
      vi.advanceTimersByTime(10_000)
      await alive.c.ticks(2)
    }
    expect(await silent.c.waitForDisconnect()).toBe('The connection timed out.')
    expect(alive.c.received('keep_alive')).toHaveLength(4)
    await alive.c.close()
  })

  test('closing the listener tells whoever is left', async () => {
    const game = await fakeGame()
    const { c } = await game.join()
    const closed = game.listener.close()
    expect(await c.waitForDisconnect()).toBe('The server is shutting down.')
    await closed
  })
})

test('a rate limit allows its burst, then its rate', () => {
  const limit = new RateLimit(20, 5)
  const allowed = (now) => Array.from({ length: 10 }, () => limit.allows(now)).filter(Boolean).length
  expect([allowed(0), allowed(100), allowed(60_000)]).toEqual([5, 2, 5])
})

test('the intent queue is bounded, and has room again once taken', () => {
  const inbox = new Inbox()
  let added = 0
  while (inbox.add({ kind: 'loaded' }, 1)) added++
  expect(added).toBe(8192)
  while (inbox.take()) added--
  expect([added, inbox.add({ kind: 'loaded' }, 1)]).toEqual([0, true])
})
