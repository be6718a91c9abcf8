import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { decode } from 'fast-png'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { cleanUp, ROOT, ServerProcess, tempFolder } from '../support/server-process.ts'
import { clone, INSTALL_MS, run, withPrebuiltSqlite } from './installing.ts'
import { findIce, settle, takeIce } from './island.ts'

let root
let installing

beforeAll(async () => {
  root = await clone()
  installing = await withPrebuiltSqlite()
  await run('npm', ['ci'], root, installing)
}, INSTALL_MS)
afterAll(cleanUp, INSTALL_MS)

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

test('npm run demo plays ten minutes aloud, and leaves a picture and nothing else', async () => {
  const { stdout } = await run('npm', ['run', 'demo'], root)
  expect(stdout).toMatch(/lands on a new island[^]*ends the tutorial[^]*10:\d\d .* collects [1-9]\d* cobblestone/)
  expect(decode(readFileSync(join(root, 'demo.png')))).toMatchObject({ width: 1280, height: 960 })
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

const PROGRAM = `
import { type Island, startServer } from 'wyspa'

const server = await startServer({ dir: 'run', host: '127.0.0.1', port: 0, offline: true, log() {} })
const top: Island[] = await server.islands.top()
const payment = await server.pay('Ola', 7)
// @ts-expect-error: the declarations are found, and are not \`any\`.
await server.pay('Ola', 'seven').catch(() => {})
await server.stop()
console.log(JSON.stringify({ owners: top.map(({ owner }) => owner.name), payment }))
`

const SOURCES = {
  async 'the tarball of npm pack'() {
    const folder = tempFolder()
    const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', folder], root)
    return [join(folder, stdout.trim())]
  },
  'a git URL': () => ['--allow-git=root', `git+${pathToFileURL(root)}`],
}

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let project

  beforeAll(async () => {
    project = tempFolder()
    const allowScripts = { 'better-sqlite3': true }
    writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module', allowScripts }))
    await run('npm', ['install', ...(await SOURCES[source]())], project, installing)
  }, INSTALL_MS)

  test('wyspa start serves a bot with the example module, and a typed program takes the folder over', async () => {
    const [wyspa, dir] = [join(project, 'node_modules/.bin/wyspa'), join(project, 'run')]
    copyFileSync(join(project, 'node_modules/wyspa/examples/welcome.mjs'), join(project, 'welcome.mjs'))
    const env = { WYSPA_MODULES_LOAD: '../welcome.mjs', WYSPA_WEB_ENABLED: 'true', WYSPA_WEB_PORT: '0' }
    const server = await ServerProcess.start({ root: project, command: [wyspa, 'start'], dir, env })
    const ola = await server.join('Ola')
    await settle(ola)
    await ola.until(() => ola.messages.includes('Here are 50 coins for your new island.'))
    const [url] = await server.waitForLine(/http:\S+/)
    expect(await (await fetch(url)).text()).toContain('Ola')
    expect((await run(wyspa, ['render', 'Ola', 'ola.png', '--size', 'small'], project)).stdout).toContain('ola.png')
    expect([await server.stop(), server.errors]).toEqual([{ code: 0, signal: null }, []])

    writeFileSync(join(project, 'program.ts'), PROGRAM)
    const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--allowJs', '--outDir', 'out']
    await run(join(ROOT, 'node_modules/.bin/tsc'), [...strictly, 'program.ts', 'welcome.mjs'], project)
    const { stdout } = await run(process.execPath, ['out/program.js'], project)
    expect(JSON.parse(stdout)).toEqual({ owners: ['Ola'], payment: { ok: true, balance: 57 } })
  })
})
