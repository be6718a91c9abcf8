/** No Docker engine is needed: the Dockerfile's own steps, command and health check run in temporary folders. */
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { GAME_VERSION } from '../../data/index.ts'
import { cleanUp, ServerProcess, tempFolder } from '../support/server-process.ts'
import { clone, INSTALL_MS, run, withPrebuiltSqlite } from './installing.ts'
import { findIce, takeIce } from './island.ts'

let app
let image

const linesOf = (stage, instruction) =>
  Array.from(stage.matchAll(new RegExp(`^${instruction} (.*)`, 'gm')), ([, rest]) => rest)
const here = (text) => text.replace(/\/app\b/, app)
const commandOf = (line) => JSON.parse(/\[.*\]/.exec(line)[0]).map(here)

beforeAll(async () => {
  const context = await clone()
  app = join(tempFolder(), 'app')
  const [, build, last] = readFileSync(join(context, 'Dockerfile'), 'utf8').split(/^FROM /m)
  image = last
  for (const ignored of readFileSync(join(context, '.dockerignore'), 'utf8').trim().split('\n'))
    rmSync(join(context, ignored), { recursive: true, force: true })
  for (const step of linesOf(build, 'RUN')) await run('sh', ['-c', here(step)], context, await withPrebuiltSqlite())
  rmSync(context, { recursive: true })
}, INSTALL_MS)
afterAll(cleanUp, INSTALL_MS)

test('it holds one version of the game, and no tools', () => {
  const tables = join(app, 'node_modules/minecraft-data/minecraft-data/data')
  expect([readdirSync(tables), readdirSync(join(tables, 'pc'))]).toEqual([['pc'], [GAME_VERSION]])
  expect(readdirSync(join(app, 'node_modules'))).not.toContain('typescript')
  const bytes = readdirSync(app, { recursive: true }).reduce((sum, file) => sum + statSync(join(app, file)).size, 0)
  console.log(`/app holds ${Math.round(bytes / 2 ** 20)} MiB`)
  expect(bytes).toBeLessThan(100 * 2 ** 20)
})

test('it serves a player, passes its health check only while it runs, and saves on SIGTERM', async () => {
  const env = {
    ...Object.fromEntries(
      linesOf(image, 'ENV')[0]
        .split(' ')
        .map((pair) => pair.split('=')),
    ),
    WYSPA_WEB_PORT: '0',
  }
  const dir = tempFolder()
  // A temporary folder stands for the volume.
  const command = [...commandOf(linesOf(image, 'ENTRYPOINT')[0]), ...commandOf(linesOf(image, 'CMD')[0]).slice(0, 1)]
  const server = await ServerProcess.start({ root: dir, dir, command, env })
  const [, port] = await server.waitForLine(/http:\/\/127\.0\.0\.1:(\d+)/)
  const [checker, ...args] = commandOf(linesOf(image, 'HEALTHCHECK')[0])
  const check = () => run(checker, args, dir, { ...env, WYSPA_WEB_PORT: port })
  await takeIce(server)
  expect((await check()).stdout).toMatch(/"status":"(ok|slow)"/)
  expect([await server.signal(linesOf(image, 'STOPSIGNAL')[0]), server.errors]).toEqual([{ code: 0, signal: null }, []])
  await expect(check()).rejects.toMatchObject({ code: 1 })

  const again = await ServerProcess.start({ root: dir, dir, command, env })
  expect(await findIce(again)).toEqual({ chest: 0, carried: 2 })
  // These load the rest of the code, and of the game's tables.
  const wyspa = join(app, 'dist/server/main.js')
  for (const tool of [['check'], ['render', 'Ola', 'ola.png', '--size', 'small', '--dir', '.']])
    await run(wyspa, tool, dir)
  expect(await again.stop()).toEqual({ code: 0, signal: null })
})
