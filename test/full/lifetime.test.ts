import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { cleanUp, ServerProcess, tempFolder } from '../support/server-process.ts'
import { findIce, takeIce } from './island.ts'

const CLEAN = { code: 0, signal: null }
const FAILED = { code: 1, signal: null }

afterEach(cleanUp)

test.each([
  ['stop on the console', (server) => server.stop()],
  ['SIGINT', (server) => server.signal('SIGINT')],
  ['SIGTERM', (server) => server.signal('SIGTERM')],
  ['SIGINT twice, as Ctrl+C under npm sends it', (server) => (server.child.kill('SIGINT'), server.signal('SIGINT'))],
])('%s tells the players, saves and exits 0', async (_, stop) => {
  const server = await ServerProcess.start()
  const ola = await takeIce(server)
  expect(await stop(server)).toEqual(CLEAN)
  expect(await ola.waitForDisconnect()).toContain('The server is stopping')
  expect(server.errors).toEqual([])
  expect(await findIce(await ServerProcess.start({ dir: server.dir }))).toEqual({ chest: 0, carried: 2 })
})

test('the start names the game version and warns of offline mode', async () => {
  const { lines } = await ServerProcess.start()
  expect(lines).toContainEqual(expect.stringContaining('Minecraft Java Edition 26.1'))
  expect(lines).toContainEqual(expect.stringContaining('anyone can take any name'))
})

test('the end of standard input runs the last line and does not stop the server', async () => {
  const server = await ServerProcess.start()
  const ola = await server.join('Ola')
  server.child.stdin.end('op Ola')
  await ola.until(() => ola.opLevel === 4)
  await ola.ticks(20)
  await (await server.join('Kuba')).close()
  await ola.close()
  expect(await server.signal('SIGTERM')).toEqual(CLEAN)
})

test('--record writes a connection from its handshake to its last packet', async () => {
  const folder = join(tempFolder(), 'recordings')
  const server = await ServerProcess.start({ flags: ['--record', folder] })
  await (await server.join('Ola')).chat('hello')
  expect(await server.stop()).toEqual(CLEAN)

  const files = readdirSync(folder)
  expect(files).toHaveLength(1)
  const lines = readFileSync(join(folder, files[0]), 'utf8').split('\n')
  const packets = lines.filter((line) => line && !line.startsWith('#'))
  for (const line of packets) expect(line).toMatch(/^(client|server) [a-z]+ \w+( [0-9a-f]+)?$/)
  expect(packets[0]).toMatch(/^client handshaking set_protocol /)
  expect(packets.find((line) => line.includes(' chat_message '))).toContain(Buffer.from('hello').toString('hex'))
  expect(packets.at(-1)).toMatch(/^server play kick_disconnect /)
})

test.each([
  ['a busy port', ({ port }) => ({ port }), ({ port }) => `Port ${port} is already in use`],
  ['a second server on the folder', ({ dir }) => ({ dir }), ({ dir }) => `Another Wyspa server is using ${dir}`],
])('%s gets one line and exit 1, and the first server plays on', async (_, clash, line) => {
  const first = await ServerProcess.start()
  const second = new ServerProcess(clash(first))
  expect(await second.waitForExit()).toEqual(FAILED)
  expect(second.lines).toEqual([expect.stringContaining(line(first))])
  await takeIce(first)
  expect(await first.stop()).toEqual(CLEAN)
})
