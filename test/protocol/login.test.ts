import { constants, publicEncrypt, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { offlineUuid } from '../../protocol/index.ts'
import { sessionHash } from '../../protocol/login/authenticator.ts'
import { ServerKey } from '../../protocol/login/server-key.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { legacyPing, status } from '../strict/index.ts'
import { exchange, fakeGame } from './fake-game.ts'

describe('the server list', () => {
  test('shows the motd, and tells another version what to pick', async () => {
    const { port } = await fakeGame()
    expect(await status(port)).toMatchObject({
      version: { name: '26.1', protocol: 775 },
      players: { online: 3, max: 20 },
      description: { text: 'Wyspa §atest' },
    })
    const { description } = await status(port, { protocolVersion: 777 })
    expect(description.text).toBe('Wybierz w launcherze wersję 26.1\nPick version 26.1 in the launcher')
  })

  test('leaves out an icon that does not fit', async () => {
    const icon = Buffer.alloc(30_000)
    const { port } = await fakeGame({ host: { status: () => ({ motd: '', online: 0, sample: [], icon }) } })
    expect(await status(port)).not.toHaveProperty('favicon')
  })

  test('answers all three legacy pings', async () => {
    const game = await fakeGame()
    const text = async (ping) => (await exchange(game, ping)).subarray(3).swap16().toString('utf16le')
    expect(await legacyPing(game.port)).toEqual({
      protocol: 127,
      version: '26.1',
      motd: 'Wyspa §atest',
      online: 3,
      max: 20,
    })
    expect((await text('fe01')).split('\0')).toEqual(['§1', '127', '26.1', 'Wyspa §atest', '3', '20'])
    expect(await text('fe')).toBe('Wyspa test§3§20')
  })

  test('does not take a handshake of 254 bytes for a legacy ping', async () => {
    const handshake = `fe01008706f601${'61'.repeat(246)}63dd01`
    expect((await exchange(await fakeGame(), handshake, '0100', '09010000000000000001')).toString()).toContain(
      '"protocol":775',
    )
  })
})

describe('offline login', () => {
  test.each([{ compressionThreshold: -1 }, { compressionThreshold: 0 }, { compressionThreshold: 256 }])(
    'works with %o',
    async (options) => {
      const { c, client } = await (await fakeGame(options)).join({ name: 'Notch', locale: 'pl_pl' })
      expect(client.profile).toEqual({ id: 'b50ad385-829d-3141-a216-7e7d7539ba7f', name: 'Notch', properties: [] })
      expect(client.options).toEqual({ locale: 'pl_pl', skinParts: 0x7f, leftHanded: false })
      expect([c.registries.size >= 28, c.brand, c.level.columns.size]).toEqual([true, 'Wyspa', 49])
      await c.close()
    },
  )

  test('takes a transfer as a login', async () => {
    const { c } = await (await fakeGame()).join({ intent: 3, name: '__proto__' })
    expect(c.uuid).toBe(offlineUuid('__proto__'))
    await c.close()
  })

  test.each([
    [{ protocolVersion: 777 }, /Instalacje.*26\.1.*\n.*Installations.*26\.1/],
    [{ name: '../a b' }, /1 to 16 letters/],
    [{ name: 'a'.repeat(17) }, /1 to 16 letters/],
    [{ name: 'Banned' }, /^Go away 😀$/],
  ])('refuses %o before it succeeds', async (options, reason) => {
    const game = await fakeGame({ host: { admit: ({ name }) => (name === 'Banned' ? 'Go away 😀' : undefined) } })
    const c = game.connect(options)
    expect(await c.waitForDisconnect()).toMatch(reason)
    expect(c.received('success')).toEqual([])
  })

  test('sends new tags after a reload, without what the client lacks', async () => {
    let tags = builtinGameData().tags.all
    const game = await fakeGame({ host: { tags: () => tags } })
    await (await game.join()).c.close()
    const items = new Map([...tags.get('item'), ['pack:gems', ['diamond', 'ruby']], ['Bad Name', []]])
    tags = new Map([...tags, ['item', items], ['villager_trade', new Map([['a', ['b']]])]])
    const { c } = await game.join({ name: 'Kuba' })
    expect([...c.tags.get('item').get('pack:gems')]).toEqual(['diamond'])
    expect(c.tags.has('villager_trade')).toBe(false)
    await c.close()
  })

  test('a busy port rejects', async () => {
    await expect(fakeGame({ port: (await fakeGame()).port })).rejects.toMatchObject({ code: 'EADDRINUSE' })
  })
})

describe('online login', () => {
  const skin = { name: 'textures', value: 'c2tpbg==', signature: 'c2lnbmVk' }
  const account = { id: '069a79f444e94726a5befca90e38aaf5', name: 'Ola', properties: [skin] }

  /** A game whose session server, on loopback, gives `answer` for a client that has joined there. */
  async function onlineGame(answer = (response) => response.end(JSON.stringify(account))) {
    const joined = new Set()
    const asked = []
    const server = createServer((request, response) => {
      const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1')
      asked.push(`${pathname} ${searchParams.get('username')}`)
      if (joined.has(searchParams.get('serverId'))) answer(response)
      else response.writeHead(204).end()
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    const game = await fakeGame({ onlineMode: true, sessionServer: `http://127.0.0.1:${server.address().port}/` })
    return { game, asked, authenticate: (hash) => joined.add(hash) }
  }

  test('a badly padded block gives noise, neither its contents nor an error', async () => {
    const key = await ServerKey.make()
    const secret = randomBytes(16)
    const padded = Buffer.concat([Buffer.of(0, 2), Buffer.alloc(109, 7), Buffer.of(0), secret])
    const seal = (block) =>
      publicEncrypt({ key: key.publicKey, format: 'der', type: 'spki', padding: constants.RSA_NO_PADDING }, block)
    expect(key.unseal(seal(padded), 16)).toEqual(secret)
    for (const [at, byte] of [
      [0, 1],
      [1, 1],
      [2, 0],
      [110, 0],
      [111, 1],
    ]) {
      expect(key.unseal(seal(padded.with(at, byte)), 16)).not.toEqual(secret)
    }
    for (const block of [Buffer.alloc(0), Buffer.alloc(128, 0xff)]) expect(key.unseal(block, 16)).toHaveLength(16)
  })

  test('the session hash is signed', () => {
    expect(sessionHash(Buffer.from('jeb_'))).toBe('-7c9d5b0044c130109a5d7b5fb5c317c02b4e28c1')
    expect(sessionHash(Buffer.from('simon'))).toBe('88e16a1019277b15d58faf0541e11910eb756f6')
  })

  test("plays encrypted, under the account's id, name and skin", async () => {
    const { game, asked, authenticate } = await onlineGame()
    const { c, client, intents } = await game.join({ name: 'ola', authenticate })
    expect(asked).toEqual(['/session/minecraft/hasJoined ola'])
    expect(client.profile).toEqual({ id: '069a79f4-44e9-4726-a5be-fca90e38aaf5', name: 'Ola', properties: [skin] })
    expect(c.received('player_info')[0].data[0].player.properties).toEqual([skin])
    await c.chat('hej')
    expect(intents).toEqual([{ kind: 'chat', message: 'hej' }])
    await c.close()
  })

  test('refuses a client that has not joined at the session server', async () => {
    const { game } = await onlineGame()
    expect(await game.connect().waitForDisconnect()).toContain('could not be verified')
  })

  test("refuses another account's answer", async () => {
    const { game, authenticate } = await onlineGame()
    expect(await game.connect({ name: 'Kuba', authenticate }).waitForDisconnect()).toContain('could not be verified')
  })

  test.each([
    ['an error', (response) => response.writeHead(503).end()],
    ['a dropped connection', (response) => response.destroy()],
    ['a page', (response) => response.end('<html>')],
    ['a profile without an id', (response) => response.end('{"name":"Ola"}')],
    ['a huge answer', (response) => response.end(JSON.stringify({ ...account, more: 'x'.repeat(1 << 20) }))],
  ])('reports %s as an outage', async (_, answer) => {
    const { game, authenticate } = await onlineGame(answer)
    expect(await game.connect({ authenticate }).waitForDisconnect()).toContain('not answering')
    expect(game.players.size).toBe(0)
  })

  test('refuses a wrong verify token without asking', async () => {
    const { game, asked, authenticate } = await onlineGame()
    const c = game.connect({ authenticate })
    const send = c.send.bind(c)
    c.send = (name, params) => send(name, { ...params, verifyToken: params.sharedSecret })
    expect(await c.waitForDisconnect()).toContain('verify token is wrong')
    expect(asked).toEqual([])
  })
})
