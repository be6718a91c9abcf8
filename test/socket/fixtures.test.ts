import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readPacket } from '../strict/wire/read.ts'
import { socketGame } from '../support/socket-game.ts'
import { parseConversation, payloadOf, readFixture } from './conversation.ts'
import { replay } from './replay.ts'
import { accountOf, mockSessionServer } from './session-server.ts'

/** Each fixture, with those that lead up to it. */
const CONVERSATIONS = {
  status: [],
  'wrong-version': [],
  join: [],
  island: ['join'],
  dig: ['join', 'island'],
  death: ['join', 'island'],
  click: ['join', 'island'],
  craft: ['join', 'island', 'click'],
}
const linesOf = (name) => [...CONVERSATIONS[name], name].flatMap(readFixture)

describe('fixtures', () => {
  test('every file is replayed', () => {
    const files = readdirSync(new URL('../fixtures', import.meta.url)).filter((name) => name.endsWith('.txt'))
    expect(files.map((name) => name.slice(0, -4)).sort()).toEqual(Object.keys(CONVERSATIONS).sort())
  })

  test.each(Object.keys(CONVERSATIONS))('%s', async (name) => {
    const server = await socketGame()
    if (name === 'death') await server.console('op Notch')
    const session = await replay(linesOf(name), server)
    if (name === 'wrong-version') expect(session.disconnectReason).toMatch(/Minecraft 26\.1/)
    else expect(session.disconnectReason).toBeUndefined()
  })

  test.each([
    ['a changed byte', (tokens) => tokens.with(-5, '04'), /^craft:\d+: set_slot should have 04 at byte 4/],
    ['a byte too few', (tokens) => tokens.slice(0, -1), /should have its end/],
    ['a byte too many', (tokens) => [...tokens, '00'], /should have 00 at byte 9/],
    ['a mask that had another value', (tokens) => tokens.with(1, '<offered>'), /should have <offered>/],
  ])('%s in an expected packet fails', async (_, change, message) => {
    const lines = linesOf('craft')
    const last = lines.pop()
    const changed = [...lines, { ...last, tokens: change(last.tokens) }]
    await expect(replay(changed, await socketGame())).rejects.toThrow(message)
  })

  test.each([
    ['client play flying ??', 'unexpected "??"'],
    ['server play login 0', 'unexpected "0"'],
    ['server play login * 00', 'unexpected "*"'],
    ['server login map_chunk', 'a server has no login packet map_chunk'],
    ['play login', 'expected a sender'],
  ])('the line "%s" is refused', (line, message) => {
    expect(() => parseConversation(`# A comment\r\n${line}\r\n`, 'file')).toThrow(`file:2: ${message}`)
  })
})

describe('a recording', () => {
  async function record(options, play) {
    const recordDir = mkdtempSync(join(tmpdir(), 'wyspa-record-'))
    onTestFinished(() => rmSync(recordDir, { recursive: true }))
    const server = await socketGame({ recordDir, ...options })
    await play(server)
    await server.close()
    return readFileSync(join(recordDir, readdirSync(recordDir)[0]), 'utf8')
  }

  test('can be replayed as it is', async () => {
    const lines = parseConversation(await record({}, (server) => replay(linesOf('status'), server)), 'recording')
    expect(lines.map(({ name }) => name)).toEqual(['set_protocol', 'ping_start', 'server_info', 'ping', 'ping'])
    await replay(lines, await socketGame())
  })

  test('of an online game reads as a fixture, and holds no address, key or signature', async () => {
    const { settings, as } = await mockSessionServer()
    const { skin } = accountOf('Ola')
    const secrets = [Buffer.from('127.0.0.1'), Buffer.from(skin.signature)]
    const text = await record({ settings }, async (server) => {
      const ola = await server.owner('Ola', as('Ola'))
      const { publicKey } = ola.received('encryption_begin')[0]
      const send = ola.send.bind(ola)
      ola.send = (name, params) => {
        const signed = params?.argumentSignatures ?? (params?.signature ? [params] : [])
        secrets.push(...signed.map(({ signature }) => signature))
        send(name, params)
      }
      await ola.chat('hello')
      expect(secrets).toHaveLength(3)
      secrets.push(publicKey)
    })

    const lines = parseConversation(text, 'recording')
    for (const line of lines)
      readPacket(line.state, line.sender === 'client' ? 'toServer' : 'toClient', payloadOf(line, new Map()))
    const names = lines.map(({ name }) => name)
    expect(names).toEqual(expect.arrayContaining(['success', 'map_chunk', 'respawn', 'chat_message']))
    expect(names.filter((name) => /encryption|chat_session/.test(name))).toEqual([])
    expect(text).toContain(Buffer.from(skin.value).toString('hex'))
    expect(secrets.filter((secret) => text.includes(secret.toString('hex')))).toEqual([])
  })
})
