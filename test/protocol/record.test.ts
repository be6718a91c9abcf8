import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { encodePlayerList } from '../../protocol/play/player-list.ts'
import { Recorder } from '../../protocol/record/recorder.ts'
import { withoutSecrets } from '../../protocol/record/secrets.ts'
import { encode } from '../../protocol/wire/codec.ts'
import { fakeGame } from './fake-game.ts'

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'wyspa-record-'))
  onTestFinished(() => rmSync(path, { recursive: true }))
  return { path, read: () => readdirSync(path).map((name) => readFileSync(join(path, name), 'utf8')) }
}
const hexOf = (text) => Buffer.from(text).toString('hex')

test('a connection is written one packet a line, without addresses, keys and signatures', async () => {
  const { path, read } = folder()
  const game = await fakeGame({ recordDir: path })
  const { c } = await game.join()
  await c.chat('hello')
  await c.command('/help', { signed: true })
  await Promise.all([game.listener.close(), c.waitForDisconnect()])
  await c.close()

  const [text, ...others] = read()
  const lines = text.trimEnd().split('\n')
  expect(others).toEqual([])
  expect(lines.filter((line) => !/^(# .*|(client|server) [a-z]+ [a-z_]+( ([0-9a-f]{2})+)?)$/.test(line))).toEqual([])
  expect(lines[1]).toBe(`client handshaking set_protocol 870609${hexOf('localhost')}63dd02`)
  expect(lines).toContain('server login compress 8002')
  expect(lines).toContain('# client play chat_session_update: left out')
  expect(lines.filter((line) => line.startsWith('server '))).toHaveLength(c.packets.length)
  expect(text).toMatch(new RegExp(`^client play chat_message 05${hexOf('hello')}.{32}00.{10}$`, 'm'))
  expect(text).toMatch(new RegExp(`^client play chat_command_signed 04${hexOf('help')}.{32}00.{10}$`, 'm'))
})

test('skins lose their signatures, and the key exchange is left out', () => {
  const profile = (signature) => ({
    id: '069a79f4-44e9-4726-a5be-fca90e38aaf5',
    name: 'Ola',
    properties: [{ name: 'textures', value: 'skin', signature }],
  })
  const success = ({ id, name, properties }) =>
    encode('login/success', { uuid: id, username: name, properties }).subarray(1)
  const list = (each) => {
    const entry = { profile: each, gameMode: 'creative', latency: 300, showHat: true }
    return encodePlayerList('add', [entry, entry])[0].subarray(1)
  }
  expect(withoutSecrets('server', 'login', 'success', success(profile('signed')))).toEqual(success(profile()))
  expect(withoutSecrets('server', 'play', 'player_info', list(profile('signed')))).toEqual(list(profile()))
  for (const sender of ['client', 'server']) {
    expect(withoutSecrets(sender, 'login', 'encryption_begin', Buffer.of(1))).toBeUndefined()
  }
  expect(withoutSecrets('client', 'play', 'chat_message', Buffer.of(9))).toBeUndefined()
})

test('recording stops at its limits', async () => {
  const { path, read } = folder()
  const recorder = new Recorder(path, console, { fileBytes: 50, totalBytes: 1000, files: 2 })
  for (let file = 0; file < 3; file++) {
    const recording = recorder.begin()
    for (let line = 0; line < 9; line++) recording.received('play', 'tick_end', Buffer.alloc(0))
  }
  await recorder.close()
  const text = `# Minecraft 26.1, protocol 775\n${'client play tick_end\n'.repeat(2)}# The size limit was reached.\n`
  expect(read()).toEqual([text, text])
})
