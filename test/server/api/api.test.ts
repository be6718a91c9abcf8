import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../../../data/index.ts'
import { Extensions } from '../../../server/api/extensions.ts'
import { loadSettings } from '../../../server/settings/index.ts'
import { at } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { testNetwork } from '../../support/network.ts'
import { socketGame } from '../../support/socket-game.ts'

function folderWith(files) {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text)
  return dir
}

function extend(game) {
  const { settings, log, messages, storage, parts } = game
  const extensions = new Extensions({ settings, log, messages, storage, game: parts }, { address: {}, stop() {} })
  /** Ticks until it has settled. */
  async function done(promise) {
    let settled = false
    void Promise.allSettled([promise]).then(() => (settled = true))
    while (!settled) await game.run(1)
    return promise
  }
  return { extensions, api: extensions.api, done }
}

const errorsOf = (game) => game.logs.filter(({ level }) => level >= 50).map(({ msg }) => msg)

test('players and islands are found online and offline, and payments outlast a crash', async () => {
  const before = await testGame()
  await before.owner('Ola')
  const game = await before.restart()
  const { api, done } = extend(game)
  await game.join('Kuba')
  expect(api.players.online()).toEqual([{ id: expect.any(String), name: 'Kuba' }])
  const island = await done(api.islands.of('ola'))
  expect(island).toMatchObject({ owner: { name: 'Ola' }, team: [{ name: 'Ola' }], level: 1, bank: { coins: 0 } })
  expect(await done(api.islands.top())).toEqual([island])
  expect(await done(Promise.all([api.islands.of('Kuba'), api.players.find('Nobody')]))).toEqual([undefined, undefined])

  expect(await done(api.pay('OLA', 120, 'a vote'))).toEqual({ ok: true, balance: 120 })
  expect(await done(api.charge('Ola', 121))).toEqual({ ok: false, reason: 'not-enough-coins' })
  expect(await done(api.pay('Ola', 1e12))).toEqual({ ok: false, reason: 'wallet-full' })
  expect(await done(api.pay('Nobody', 1))).toEqual({ ok: false, reason: 'unknown-player' })
  expect(await done(api.charge('Ola', 20))).toEqual({ ok: true, balance: 100 })

  const after = extend(await game.crash())
  expect(await after.done(after.api.players.find('Ola'))).toEqual({ ...island.owner, online: false, coins: 100 })
  expect(await game.storage.ledger(`player/${island.owner.id}`, { skip: 0, limit: 9 })).toMatchObject([
    { coins: -20, reason: 'module', detail: 'api' },
    { coins: 120, reason: 'module', detail: 'api: a vote' },
  ])
})

test('in a network an island is created once, and two servers cannot both take the same coins', async () => {
  const net = await testNetwork({ islands: 1 })
  const apis = net.games.map((game) => extend(game).api)
  const created = []
  for (const api of apis) api.on('islandCreated', ({ island }) => created.push(island.owner.name))
  await net.owner('Ola')
  await net.spread()
  expect(created).toEqual(['Ola'])
  async function everywhere(call) {
    let outcomes
    void Promise.allSettled(apis.map(call)).then((all) => (outcomes = all))
    await net.until(() => outcomes)
    return outcomes.map(({ value, reason }) => String(value?.balance ?? value?.reason ?? reason)).sort()
  }
  expect(await everywhere((api) => api.pay('Ola', 10))).toEqual(['10', '20'])
  expect(await everywhere((api) => api.charge('Ola', 15))).toEqual(['5', 'not-enough-coins'])
})

test('bad arguments are refused by name, before the game sees them', async () => {
  const { api } = extend(await testGame())
  for (const coins of [0, -5, 1.5, NaN, '5', 1e13]) await expect(api.pay('Ola', coins)).rejects.toThrow(/^Bad coins/)
  await expect(api.players.find(7)).rejects.toThrow(/^Bad name/)
  await expect(api.islands.top(1e6)).rejects.toThrow(/^Bad limit/)
  expect(() => api.on('playerJoin', () => {})).toThrow(/^Bad event.*playerJoined/)
  expect(() => api.addCommand({ name: 'two words', summary: '', run() {} })).toThrow(/^Bad command.name/)
  expect(() => api.addCommand({ name: 'x', summary: { en: '' }, run() {} })).toThrow(/^Bad command.summary/)
  expect(() => api.addCommand({ name: 'is', summary: '', run() {} })).toThrow('There is a command /is already')
})

test('at a stop, a payment that was made resolves with the last save, and one that was not rejects', async () => {
  const game = await testGame()
  const { api, extensions } = extend(game)
  await game.join('Ola')
  const made = api.pay('Ola', 5)
  game.tick()
  const outcomes = Promise.allSettled([made, api.pay('Ola', 7)])
  await extensions.close(game.parts.shutDown())
  expect(await outcomes).toMatchObject([{ value: { ok: true } }, { reason: { message: 'The server has stopped.' } }])
  await expect(api.players.find('Ola')).rejects.toThrow('has stopped')
  const after = extend(await game.crash())
  expect((await after.done(after.api.players.find('Ola'))).coins).toBe(5)
})

test('events come after their tick, and a listener that throws costs the others nothing', async () => {
  const game = await testGame({ expectErrors: true })
  const { api } = extend(game)
  const heard = []
  api.on('playerJoined', () => Promise.reject(new Error('oops')))
  const ends = ['playerJoined', 'islandCreated', 'deed', 'islandDeleted', 'playerLeft'].map((name) =>
    api.on(name, ({ player, island, deed = name, what = '' }) =>
      heard.push(`${(player ?? island.owner).name} ${deed} ${what}`.trim()),
    ),
  )
  const ola = await game.owner('Ola')
  ola.dig(at(1, 64, 2))
  expect(heard).toHaveLength(2)
  game.parts.skyblock.remove(game.recordOf(ola))
  game.parts.sessions.end(ola.player)
  await game.settle()
  for (const end of ends) end()
  await game.join('Kuba')
  expect(heard).toEqual(
    ['playerJoined', 'islandCreated', 'mine grass_block', 'islandDeleted', 'playerLeft'].map((each) => `Ola ${each}`),
  )
  expect(errorsOf(game)).toEqual(Array(2).fill('[api] A listener to playerJoined failed: oops'))
})

test('an added command keeps to its level, answers the console, and can be removed', async () => {
  const game = await testGame({ expectErrors: true })
  const { api, done } = extend(game)
  const ola = await game.join('Ola')
  const run = async ({ player, args, reply }) => {
    if (args[0] === 'badly') throw new Error('oops')
    await api.players.find('Ola')
    reply(`${player?.name} said ${args.join('+')}`)
  }
  const remove = api.addCommand({ name: 'echo', summary: 'Repeats', argument: 'words', level: 2, run })
  expect(await done(api.runCommand('echo a  { $b }'))).toEqual(['undefined said a+{+$b+}'])
  await ola.command('echo hi')
  expect(ola.messages.join()).not.toContain('said')
  await done(api.runCommand('op Ola'))
  for (const line of ['echo hi', 'echo badly']) await ola.command(line)
  expect(ola.messages.slice(-2)).toEqual(['Ola said hi', "That command failed. The server's log has the cause."])
  expect(errorsOf(game)).toEqual(['[api] /echo failed: oops'])
  remove()
  expect((await done(api.runCommand('echo')))[0]).toMatch(/unknown/i)
})

test('modules that fail are logged and lose what they added, and the example works over a socket in Polish', async () => {
  const dir = folderWith({
    'half.mjs': `export default (w) => { w.addCommand({ name: 'whois', summary: '', run() {} }); throw 'no luck' }`,
    'syntax.mjs': 'export default (',
    'empty.mjs': '',
    'tidy.cjs': `\ufeffmodule.exports = (w) => () => {\r\n w.log('bye'); throw new Error('too late') }`,
  })
  const load = ['half.mjs', 'syntax.mjs', 'empty.mjs', 'absent.mjs', 'tidy.cjs', packagePath('examples/welcome.mjs')]
  const server = await socketGame({ expectErrors: true, settings: { dir, modules: { load } } })
  const early = await server.join('Kuba')
  const { extensions } = extend(server.game)
  await extensions.loadModules()
  const ola = await server.owner('Ola', { locale: 'pl_pl' })
  await server.run(5)
  expect(ola.messages).toContain('Oto 50 monet na nową wyspę.')
  expect(await ola.command('/help whois')).toEqual([
    expect.stringContaining('Pokazuje wyspę'),
    expect.stringContaining('/whois [gracz]'),
  ])
  await early.command('/whois ola')
  await server.run(5)
  expect(early.messages.at(-1)).toMatch(/^Ola: .*Ola.*, coins: 50$/)

  await extensions.close(Promise.resolve())
  expect(server.game.logs.at(-2).msg).toBe('[tidy.cjs] bye')
  expect(errorsOf(server.game)).toEqual([
    "[half.mjs] The module was not loaded: 'no luck'",
    expect.stringMatching(/^\[syntax.mjs\] The module was not loaded: /),
    '[empty.mjs] The module was not loaded: its default export must be a function',
    `[absent.mjs] The module was not loaded: there is no file at ${join(dir, 'absent.mjs')}`,
    '[tidy.cjs] Its cleanup failed: too late',
  ])
})

test.each([
  'modules:\n  load: [a.mjs, b c.mjs]',
  '\ufeffModules:\r\n  Load:\r\n    - a.mjs\r\n    - "b c.mjs"\r\n',
  'modules:\n- a.mjs\n- b c.mjs',
  'modules:\n  load: a.mjs, b c.mjs',
])('config.yml lists modules as %j', (text) => {
  const { settings, warnings } = loadSettings({ dir: folderWith({ 'config.yml': text }) })
  expect([settings.modules.load, warnings]).toEqual([['a.mjs', 'b c.mjs'], []])
})

test('a list of something else than paths names its line', () => {
  const dir = folderWith({ 'config.yml': 'modules:\n  load:\n    - path: a.mjs' })
  expect(() => loadSettings({ dir })).toThrow(/line 2: modules.load .* must be a list of at most 100 paths/)
})
