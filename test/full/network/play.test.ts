import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import { createServer } from 'node:http'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test, vi } from 'vitest'
import { LOBBY, plainEnv, ROOT, ServerProcess, tempFolder } from '../../support/server-process.ts'
import { Traveller } from '../../support/traveller.ts'
import { openChest } from '../island.ts'
import { newOwner, startCluster, usePostgres } from './cluster.ts'

const postgres = usePostgres()

test('three players make islands, visit, invite, chat, pay and ban across three servers, and one is drained', async () => {
  const servers = await startCluster(await postgres.create(), ['lobby', 'one', 'two'])
  const [lobby, one, two] = servers
  const ola = await newOwner(lobby, 'Ola', { locale: 'pl_pl' })
  const kuba = await newOwner(two, 'Kuba')
  expect([ola.route, kuba.route]).toEqual([
    [lobby.port, one.port],
    [two.port, lobby.port, two.port],
  ])
  await openChest(ola.c)
  for (let slot = 0; slot < 5; slot++) await ola.c.click(slot, { mode: 'shift' })
  await ola.c.closeWindow()
  const carried = structuredClone(ola.c.inventory)
  expect(ola.count('ice')).toBeGreaterThan(0)

  const ela = await Traveller.join({ port: lobby.port, name: 'Ela' })
  await kuba.ask('/island access public', /public/i)
  await kuba.ask('/island invite Ela', /invited/)
  await ela.hears(/island accept Kuba/)
  await ela.ask('/island accept Kuba', /island home/)
  await ela.ask('/island chat between servers', /between servers/)
  await kuba.hears(/Ela.*between servers/)
  lobby.type('eco give Kuba 100')
  await kuba.hears(/100 coins/)
  await kuba.ask('/pay Ola 40', /You paid/)
  await ola.hears(/Kuba.*40 monet/)
  expect(await ola.ask('/balance', /monet/)).toMatch(/40/)
  expect(ola.messages.join()).not.toContain('between servers')

  await ola.travel('/island visit Kuba')
  expect([ola.port, ola.c.worldName, ola.c.inventory]).toEqual([two.port, kuba.c.worldName, carried])
  two.type('network drain')
  await Promise.all([ola, kuba].map((each) => each.arrive(() => each.port === one.port)))
  await two.waitForLine(/^Drained/)
  expect(await two.stop()).toEqual({ code: 0, signal: null })
  expect([ola.c.worldName, ola.c.inventory]).toEqual([kuba.c.worldName, carried])
  await openChest(kuba.c)

  for (let steps = 0; steps < 2; steps++) await kuba.ask('/island promote Ela', /Ela/)
  await ela.hears(/co-owner/i)
  await ela.ask('/island ban Ola bez zaproszenia', /Ola/)
  await ola.arrive(() => ola.port === lobby.port)
  expect([ola.c.worldName, ola.c.messages.join()]).toEqual([LOBBY, expect.stringContaining('bez zaproszenia')])
  await ola.travel('/island home')
  expect(ola.c.inventory).toEqual(carried)
  lobby.type('ban Kuba enough')
  expect(await kuba.c.waitForDisconnect()).toContain('enough')
  for (const { c } of [ola, ela]) await c.close()
  expect(servers.flatMap(({ errors }) => errors)).toEqual([])
})

test('in online mode each hop is authenticated', async () => {
  const joined = new Set()
  const mock = createServer((request, response) => {
    const known = joined.delete(new URL(request.url, 'http://127.0.0.1').searchParams.get('serverId'))
    if (known) response.end(JSON.stringify({ id: '069a79f444e94726a5befca90e38aaf5', name: 'Ola', properties: [] }))
    else response.writeHead(204).end()
  })
  await once(mock.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => mock.close().closeAllConnections())
  const sessionServer = `http://127.0.0.1:${mock.address().port}`
  const [lobby, one] = await startCluster(await postgres.create(), ['lobby', 'one'], { sessionServer })
  let logins = 0
  const ola = await newOwner(lobby, 'Ola', { authenticate: (hash) => (logins++, joined.add(hash)) })
  expect([ola.port, logins, ola.c.uuid, ola.c.encrypted]).toEqual([
    one.port,
    2,
    '069a79f4-44e9-4726-a5be-fca90e38aaf5',
    true,
  ])
  await ola.c.close()
})

test('a server with half the settings of a network says what is missing', async () => {
  for (const [flags, line] of [
    [['--database', await postgres.create()], /needs --role lobby or --role islands/],
    [['--role', 'lobby'], /Name its database with --database/],
    [['--database', 'mysql://u:hidden@127.0.0.1/x', '--role', 'lobby'], /^--database is no PostgreSQL URL/],
  ]) {
    const server = new ServerProcess({ flags })
    expect((await server.waitForExit()).code).toBe(1)
    expect(server.lines).toEqual([expect.stringMatching(line)])
  }
})

test('wyspa network starts a database, a lobby and two island servers, and stops them all', async () => {
  const dir = tempFolder()
  chmodSync(dir, 0o755)
  const flags = ['network', '--dir', dir, '--port', '0', '--offline']
  const child = spawn(process.execPath, ['dist/server/main.js', ...flags], { cwd: ROOT, env: plainEnv() })
  const [closed, lines] = [once(child, 'close'), []]
  onTestFinished(() => (child.kill(), closed))
  for (const output of [child.stdout, child.stderr]) createInterface(output).on('line', (line) => lines.push(line))
  const said = (pattern) =>
    vi.waitFor(() => (expect(lines.join('\n')).toMatch(pattern), lines.join('\n').match(pattern)), 120_000)
  await said(/The network is up/)
  const port = Number((await said(/\[lobby] Listening on 127.0.0.1:(\d+)/))[1])
  const ola = await newOwner({ port }, 'Ola')
  child.stdin.write('islands-1: give Ola diamond 2\n')
  await ola.c.until(() => ola.count('diamond') === 2)
  child.stdin.write('stop\n')
  expect((await closed)[0]).toBe(0)
  expect(lines.filter((line) => line.endsWith('Everything is saved'))).toHaveLength(3)
})
