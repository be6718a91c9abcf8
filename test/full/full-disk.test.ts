/** The disk is "full" for the test's own server alone: a limit on the size of its files makes each of its writes fail. */
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { cleanUp, ServerProcess } from '../support/server-process.ts'
import { findIce, openChest, settle } from './island.ts'

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0
const limitFiles = ({ child }, bytes) => execFileSync('prlimit', ['--pid', String(child.pid), `--fsize=${bytes}:`])

afterEach(cleanUp)

/** Ola and Kuba are saved. Then the disk fills, and Ola takes the ice from her chest before play pauses. */
async function paused() {
  const server = await ServerProcess.start({ env: { WYSPA_SAVING_PAUSE_AFTER_SECONDS: '2' } })
  const [ola, kuba] = [await server.join('Ola'), await server.join('Kuba', { locale: 'pl_pl' })]
  await settle(ola)
  await openChest(ola)
  server.type('op Kuba')
  server.type('save-all')
  await server.waitForLine(/saved/i)
  limitFiles(server, 1)
  ola.click(0, { mode: 'shift' })
  await ola.waitForMessage('Saving is delayed, so the game is paused')
  await server.waitForLine(/^Saving failed; the last good save is kept.*Cannot save to .*wyspa\.db/)
  return { server, ola, kuba }
}

describe.runIf(hasPrlimit)('a full disk', () => {
  test('pauses play with a message, and once there is room nothing is lost', async () => {
    const { server, ola, kuba } = await paused()
    await kuba.waitForMessage(/wstrzyman/)
    const operators = readFileSync(join(server.dir, 'ops.json'), 'utf8')
    server.type('op Ola')
    await server.waitForLine(/Cannot write .*ops\.json/)
    expect(readFileSync(join(server.dir, 'ops.json'), 'utf8')).toBe(operators)
    kuba.send('chat_message', {
      message: 'typed in the pause',
      timestamp: 0n,
      salt: 0n,
      offset: 0,
      acknowledged: Buffer.alloc(3),
      checksum: 0,
    })
    ola.destroy()
    await server.waitForLine(/^Ola left the game/)
    expect(server.lines).not.toContain('<Kuba> typed in the pause')

    limitFiles(server, 'unlimited')
    await kuba.waitForMessage('typed in the pause')
    await server.waitForLine(/^Saving works again/)
    server.lines.length = 0
    server.type('save-all')
    await server.waitForLine(/saved/i)
    await server.kill()
    expect(await findIce(await ServerProcess.start({ dir: server.dir }))).toEqual({ chest: 0, carried: 2 })
  })

  test.each([
    ['kill -9', (server) => server.signal('SIGKILL'), { code: null, signal: 'SIGKILL' }],
    ['a stop, which reports its failure', (server) => server.stop(), { code: 1, signal: null }],
  ])('keeps the last good save through %s', async (_, end, exit) => {
    const { server } = await paused()
    expect(await end(server)).toEqual(exit)
    expect(await findIce(await ServerProcess.start({ dir: server.dir }))).toEqual({ chest: 2, carried: 0 })
  })
})
