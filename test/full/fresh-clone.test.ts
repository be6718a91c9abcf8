import { execFile } from 'node:child_process'
import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { cleanUp, plainEnv, ROOT, ServerProcess, tempFolder } from '../support/server-process.ts'
import { findIce, takeIce } from './island.ts'

const INSTALL_MS = 1_200_000
const run = (program, args, cwd) => promisify(execFile)(program, args, { cwd, env: plainEnv(), timeout: INSTALL_MS })

/** Holds the last commit, not the work tree. Installed once, since better-sqlite3 may have to be compiled. */
let root

beforeAll(async () => {
  root = join(tempFolder(), 'wyspa')
  await run('git', ['clone', '--quiet', ROOT, root])
  await run('npm', ['ci'], root)
}, INSTALL_MS)
afterAll(cleanUp)

test('npm ci and npm start serve a player, and SIGTERM to npm saves and exits 0', async () => {
  const server = await ServerProcess.start({ root, npm: true })
  const ola = await takeIce(server)
  expect(await server.signal('SIGTERM')).toEqual({ code: 0, signal: null })
  expect(await ola.waitForDisconnect()).toContain('The server is stopping')
  expect(server.lines).toContain('Everything is saved')

  const again = await ServerProcess.start({ root, npm: true, dir: server.dir })
  expect(await findIce(again)).toEqual({ chest: 0, carried: 2 })
  expect(await again.stop()).toEqual({ code: 0, signal: null })
  expect((await run('git', ['status', '--porcelain'], root)).stdout).toBe('')
})

test('a missing SQLite binding gets one line that says what to run', async () => {
  const build = join(root, 'node_modules/better-sqlite3/build')
  renameSync(build, `${build}-away`)
  onTestFinished(() => renameSync(`${build}-away`, build))
  const server = new ServerProcess({ root })
  expect(await server.waitForExit()).toEqual({ code: 1, signal: null })
  expect(server.lines).toEqual([expect.stringContaining('Run "npm rebuild better-sqlite3"')])
})
