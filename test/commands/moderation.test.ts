import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { offlineUuid } from '../../protocol/index.ts'
import { FileLists } from '../../server/lists/index.ts'
import { scratchFolder } from '../storage/samples.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'
import { scene } from './scene.ts'

const START = Date.UTC(2026, 0, 1)
const onFiles = (dir, whitelistOn = false) => ({
  lists: new FileLists({ dir, whitelistOn, clock: { now: () => START } }),
})
const replies = async (game, line) => (await game.console(line)).filter((each) => !each.startsWith('Server ran /'))

test('over a socket: a kick, a ban, a pardon and the whitelist, in the words that the game shows', async () => {
  const server = await socketGame({ settings: { server: { enforceWhitelist: true } } })
  const ola = await server.join('Ola')
  await server.console('op Ola')
  const shutOut = async (line) => {
    const kuba = await server.join('Kuba', { locale: 'pl_pl' })
    await ola.command(line)
    await server.game.settle()
    await kuba.sync().catch(() => {})
    return kuba.disconnectReason
  }
  const refusal = () => server.join('Kuba').then(String, ({ reason }) => reason)

  expect(await shutOut('/kick Kuba')).toBe('Kicked by an operator')
  expect(await shutOut('/ban Kuba no griefing')).toBe('You are banned from this server.\nReason: no griefing')
  expect(await refusal()).toContain('no griefing')
  await server.console('pardon kuba')
  expect(await shutOut('/whitelist on')).toBe('You are not white-listed on this server!')
  expect(await refusal()).toContain('white-listed')
  await server.console('whitelist add Kuba')

  const kuba = await server.join('Kuba', { locale: 'pl_pl' })
  for (const line of ['/msg Kuba cześć <b>', '/me waves', '/say restart soon']) await ola.command(line)
  await kuba.command('/r hej')
  await server.console('mute Kuba')
  expect(kuba.messages.slice(-5)).toEqual([
    'Ola whispers to you: cześć <b>',
    '* Ola waves',
    '[Ola] restart soon',
    'You whisper to Ola: hej',
    'Masz wyciszony czat.',
  ])
  expect(ola.messages.at(-1)).toBe('Kuba whispers to you: hej')
  await server.console('give Ola oak_log 5')
  await ola.command('/clear @s #logs 3')
  expect(ola.inventory.find((stack) => stack?.name === 'oak_log').count).toBe(2)
})

test('only operators moderate', async () => {
  const { game, ola, kuba } = await scene()
  for (const line of ['kick Ola', 'ban Ola', 'mute Ola', 'whitelist on', 'say hi', 'clear', 'tps', 'isadmin lag']) {
    expect((await kuba.command(line))[0]).toMatch(/^Nieznana komenda/)
  }
  expect([ola.client.connected, game.parts.moderation.entries('bans')]).toEqual([true, []])
})

test("lists are written as vanilla's, and hold after a restart", async () => {
  const dir = scratchFolder()
  writeFileSync(join(dir, 'server.properties'), '\uFEFF#mine\r\nWhite-List = false\r\nmotd=Żółw\r\n')
  const game = await testGame({ surroundings: onFiles(dir) })
  for (const line of ['ban Kuba', 'tempban Ewa 1d12h spam', 'whitelist add Ola', 'whitelist on'])
    await game.console(line)
  const read = (name) => readFileSync(join(dir, name), 'utf8')
  const made = { created: '2026-01-01 00:00:00 +0000', source: 'Server' }
  expect(JSON.parse(read('banned-players.json'))).toEqual([
    { uuid: offlineUuid('Kuba'), name: 'Kuba', ...made, expires: 'forever', reason: 'Banned by an operator.' },
    { uuid: offlineUuid('Ewa'), name: 'Ewa', ...made, expires: '2026-01-02 12:00:00 +0000', reason: 'spam' },
  ])
  expect(JSON.parse(read('whitelist.json'))).toEqual([{ uuid: offlineUuid('Ola'), name: 'Ola' }])
  expect(read('server.properties')).toBe('\uFEFF#mine\r\nwhite-list=true\r\nmotd=Żółw\r\n')

  const again = await game.restart({ surroundings: onFiles(dir, true) })
  const gotIn = async (name) => (await again.join(name)).client.connected
  expect([await gotIn('Ola'), await gotIn('kuba'), await gotIn('Jan')]).toEqual([true, false, false])
  expect(await replies(again, 'banlist players')).toEqual([
    'There are 2 bans:',
    'Kuba was banned by Server: No reason given',
    'Ewa was banned by Server until 2026-01-02 12:00:00 UTC: spam',
  ])
  expect(await replies(again, 'ban Kuba')).toEqual(['Nothing changed: Kuba is already banned.'])

  writeFileSync(join(dir, 'banned-players.json'), '[\n{"name": "Kuba",}]')
  for (const line of ['whitelist reload', 'ban Jan']) {
    expect(await replies(again, line)).toEqual([
      expect.stringMatching(/Nothing changed: .*json, line 2: not valid JSON/),
    ])
  }
  expect(await gotIn('Kuba')).toBe(false)
  writeFileSync(join(dir, 'banned-players.json'), '[{"NAME": " ola ", "expires": "2026-01-01 02:00:00 +0100"}]')
  await again.console('whitelist reload')
  expect(again.parts.roster.size).toBe(0)
})

test('in online mode, a name that was listed before its first login then follows the account', async () => {
  const game = await testGame({ settings: { server: { onlineMode: true, whiteList: true } } })
  expect(await replies(game, 'whitelist add ola')).toEqual([
    'Added ola to the whitelist.',
    expect.stringContaining('by name'),
  ])
  expect(await replies(game, 'ban no/such')).toEqual(['"no/such" is not a player\'s name.'])
  await (await game.join('Ola', { id: offlineUuid('account') })).quit()
  expect((await game.join('Ola', { id: offlineUuid('stranger') })).client.connected).toBe(false)
  expect((await game.join('Renamed', { id: offlineUuid('account') })).client.connected).toBe(true)
})

test('a mute silences every way of chatting until it runs out, and a ban runs out too', async () => {
  const { game, ola, run } = await scene()
  const ewa = await game.member('Ewa', ola)
  expect(await run('tempmute Ewa 0s')).toContainEqual(expect.stringContaining('is not a duration'))
  expect(await run('tempmute Ewa 10m shouting')).toEqual([expect.stringMatching(/^Muted Ewa until 2026-01-01 00:10:/)])
  await run('tempban Jan 10m')
  ola.messages.length = 0
  await ewa.chat('one')
  for (const line of ['me two', 'msg Ola three', 'r four', 'island chat five', 'island chat']) await ewa.command(line)
  await ewa.chat('six')
  expect(ola.messages).toEqual([])
  expect(ewa.messages.at(-1)).toBe('Reason: shouting')
  expect((await game.join('Jan')).client.kicked).toContain('banned')

  await game.skipMinutes(10)
  await ewa.chat('seven')
  expect(ola.messages).toEqual([expect.stringContaining('seven')])
  expect(await run('mutelist')).toEqual(['Nobody is muted.'])
  expect((await game.join('Jan')).client.connected).toBe(true)
})

test('an answer goes to whoever wrote last, the console included', async () => {
  const { game, ola, kuba, run } = await scene()
  expect(await ola.command('r hi')).toEqual(['There is nobody to answer. Start with /msg.'])
  await run('tell Ola hello')
  await ola.command('r hi')
  expect(game.logs.at(-1).msg).toBe('[Ola -> Server] hi')
  await kuba.command('w Ola psst')
  await kuba.quit()
  expect(await ola.command('r what')).toEqual(['Kuba is not online.'])
})

test('clear counts, filters and stops at its limit', async () => {
  const { kuba, run } = await scene()
  for (const line of ['clear Kuba', 'give Kuba dirt 100', 'give Kuba bow[damage=5]', 'give Kuba bow']) await run(line)
  expect(await run('clear Kuba dirt 0')).toEqual(['Matching items on Kuba: 100'])
  expect(await run('clear Kuba dirt 70')).toEqual(['Items removed from Kuba: 70'])
  expect(await run('clear Kuba bow[damage=5]')).toEqual(['Items removed from Kuba: 1'])
  expect([kuba.count('dirt'), kuba.count('bow')]).toEqual([30, 1])
  expect(await run('clear Kuba')).toEqual(['Items removed from Kuba: 31'])
  expect(await run('clear Kuba *')).toEqual(['No such items were found on Kuba.'])
})

test('lag puts the costliest island first', async () => {
  let ms = 0
  const game = await testGame({ surroundings: { timer: () => ms } })
  await game.owner('Ola')
  const { world } = (await game.owner('Kuba')).player
  const step = world.step.bind(world)
  world.step = () => ((ms += 60), step())
  await game.run(200)
  const [state, times, title, first, second] = await replies(game, 'isadmin lag')
  expect(state).toBe('The game cannot keep up. TPS: 16.7 of 20. Average tick: 60 ms of 50.')
  expect([times, title]).toEqual([expect.stringContaining('P99: 60 ms'), expect.stringContaining('in memory: 2')])
  expect([first, second]).toEqual([
    expect.stringMatching(/^1\. .*\(Kuba\): 5\d/),
    expect.stringMatching(/\(Ola\): 0 ms/),
  ])
  expect(await replies(game, 'tick query')).toEqual([state, times])
})
