import { once } from 'node:events'
import { connect } from 'node:net'
import { pingJava } from '@minescope/mineping'
import { encode } from 'fast-png'
import { Rcon } from 'rcon-client'
import { expect, onTestFinished, test } from 'vitest'
import { Doorkeeper } from '../../server/rcon/doorkeeper.ts'
import { attachRcon } from '../../server/rcon/index.ts'
import { encodePacket, encodeReply, readPackets } from '../../server/rcon/packets.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'

const host = '127.0.0.1'
const password = 'zażółć secret'

async function serving(more = {}) {
  const game = await testGame({
    settings: { server: { host, enableRcon: true, rconPort: 0, rconPassword: password, ...more } },
  })
  const attach = (settings = game.settings) =>
    attachRcon({ settings, log: game.log, messages: game.messages, game: game.parts })
  const rcon = await attach()
  const ticking = setInterval(() => game.tick(), 5)
  onTestFinished(() => (clearInterval(ticking), rcon?.close()))
  return { game, rcon, attach, port: rcon?.port }
}

const packet = (id, type, text) => encodePacket({ id, type, body: Buffer.from(text) })

/** Sends everything at once, and reads until the server hangs up. */
async function exchange(port, ...packets) {
  const answers = []
  for await (const { id, type, body } of readPackets(connect(port, host).end(Buffer.concat(packets)))) {
    answers.push([id, type, body.toString()])
  }
  return answers
}

test('rcon-client gets each reply, also one that waits for the database', async () => {
  const { game, port } = await serving()
  const ola = await game.join('Ola')
  const client = await Rcon.connect({ host, port, password, timeout: 20_000 })
  expect(await Promise.all(['list', '/ban Kuba', 'say Żółw', '', 'save-all'].map((line) => client.send(line)))).toEqual(
    ['There are 1 of a max of 100 players online: Ola', 'Banned Kuba.', '', '', 'Saving the game...\nSaved the game.'],
  )
  expect(await client.send('lst')).toContain('Did you mean list?')
  expect(ola.messages).toContain('chat.type.announcement Rcon Żółw')
  expect(game.logs.map(({ msg }) => msg)).toContain('Rcon ran /ban Kuba in lobby')
  await client.end()
})

test('without a password nothing listens, and a busy port is named', async () => {
  const { game, rcon } = await serving({ rconPassword: ' ' })
  expect([rcon, game.logs.at(-1).msg]).toEqual([undefined, expect.stringContaining('no password')])
  const { game: other, port, attach } = await serving()
  const settings = { ...other.settings, server: { ...other.settings.server, rconPort: port } }
  await expect(attach(settings)).rejects.toThrow(`port ${port} is already in use. Change rcon.port`)
})

test('nothing runs before the password, after a wrong one, or in an oversized packet', async () => {
  const { game, port } = await serving()
  const stop = packet(2, 2, 'stop')
  expect(await exchange(port, stop)).toEqual([[-1, 2, '']])
  expect(await exchange(port, packet(1, 3, password), packet(2, 2, 'list'), packet(3, 0, ''))).toEqual([
    [1, 2, ''],
    [2, 0, 'There are 0 of a max of 100 players online: '],
    [3, 0, 'Unknown request 0'],
  ])
  expect(await exchange(port, packet(1, 3, password), packet(2, 2, 'stop'.padEnd(4097)))).toEqual([[1, 2, '']])
  expect(await exchange(port, packet(1, 3, 'guess'), packet(1, 3, password), stop)).toEqual([[-1, 2, '']])
  expect(game.stopRequested).toBe(false)
  expect(game.logs.at(-1).msg).toBe('RCON got a wrong password from 127.0.0.1')
})

test('the ninth connection from one address is closed', async () => {
  const { port } = await serving()
  const clients = await Promise.all(
    Array.from({ length: 8 }, () => Rcon.connect({ host, port, password, timeout: 20_000 })),
  )
  await once(connect(port, host).resume(), 'close')
  expect(await clients[0].send('list')).toBe('There are 0 of a max of 100 players online: ')
})

test('each wrong password doubles the wait, in which not even the right one is looked at', () => {
  let now = 0
  const keeper = new Doorkeeper('right', () => now)
  const ask = (address, text) => keeper.check(address, Buffer.from(text))
  const waits = Array.from({ length: 7 }, () => {
    expect(ask('a', 'wrong')).toBe(false)
    expect(ask('b', 'right')).toEqual({ wait: 100 })
    const { wait } = ask('a', 'right')
    now += wait
    return wait / 1000
  })
  expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30])
  expect(ask('a', 'right')).toBe(true)
  now += 600_000
  expect([ask('a', 'wrong'), ask('a', 'right')]).toEqual([false, { wait: 1000 }])
})

test('a long reply is split between characters', async () => {
  const text = `a${'ż'.repeat(5000)}`
  const parts = []
  for await (const { body } of readPackets([encodeReply(7, text)])) parts.push(body.toString())
  expect([parts.length, parts.join('')]).toEqual([3, text])
})

test('a server-list library reads the message, the players and the icon', async () => {
  const icon = Buffer.from(encode({ width: 64, height: 64, data: new Uint8Array(64 * 64 * 4).fill(200) }))
  const server = await socketGame({ settings: { server: { motd: 'Żółta wyspa', maxPlayers: 7, icon } } })
  const ola = await server.join('Ola')
  const status = await pingJava(host, { port: server.port, timeout: 20_000 })
  expect(status).toMatchObject({
    version: { protocol: 775 },
    players: { online: 1, max: 7, sample: [{ name: 'Ola', id: ola.uuid }] },
    favicon: `data:image/png;base64,${icon.toString('base64')}`,
  })
  expect(JSON.stringify(status.description)).toContain('Żółta wyspa')
})
