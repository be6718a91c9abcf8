import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { StrictClient } from '../strict/index.ts'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const DONE = /^Done \(\d+\.\ds\)! For help, type "help"$/
export const LOBBY = 'wyspa:lobby'

const WAIT_MS = 60_000
const PINO_ERROR = 50
const OUTER_VARIABLES = /^(WYSPA_|VITEST|NODE_ENV$|INIT_CWD$|npm_(package|lifecycle|config_local_prefix))/

/** The environment of a user's shell: without what npm and vitest added to ours, and with no settings in it. */
export const plainEnv = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_VARIABLES.test(name)))

const running = new Set()
const folders = []

export function tempFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'wyspa-')))
  return folders.at(-1)
}

/** For `afterEach` or `afterAll`: kills the servers that are still up, and removes the temporary folders. */
export async function cleanUp() {
  await Promise.all([...running].map((server) => server.kill()))
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true })
}

/** The built `wyspa start` as a process of its own, on loopback, and offline unless a mock session server is named. */
export class ServerProcess {
  /** Standard output and standard error, with the log's JSON reduced to its message. */
  lines = []
  /** Those of `lines` that were logged as errors or went to standard error. */
  errors = []
  /** `{ code, signal }` once the process has ended and all its output is read. */
  exit = undefined
  #clients = []

  /** With `npm`, it is run as `npm start` in `root`, and signals go to npm. A `command` is what comes before the flags. */
  constructor({
    dir = tempFolder(),
    port = 0,
    flags = [],
    nodeFlags = [],
    env = {},
    root = ROOT,
    npm = false,
    sessionServer = undefined,
    command,
  } = {}) {
    if (sessionServer) env = { ...env, WYSPA_NETWORK_SESSION_SERVER: sessionServer }
    const all = [
      '--host',
      '127.0.0.1',
      ...(sessionServer ? [] : ['--offline']),
      '--port',
      String(port),
      '--dir',
      dir,
      ...flags,
    ]
    command ??= npm ? ['npm', 'start', '--'] : [process.execPath, ...nodeFlags, 'dist/server/main.js', 'start']
    const [program, ...args] = [...command, ...all]
    this.dir = dir
    this.npm = npm
    // npm gets a process group, so that `kill` reaches a server that has outlived it.
    this.child = spawn(program, args, { cwd: root, env: { ...plainEnv(), ...env }, detached: npm })
    this.child.stdin.on('error', () => {})
    createInterface(this.child.stdout).on('line', (line) => this.#read(line))
    createInterface(this.child.stderr).on('line', (line) => this.#read(line, PINO_ERROR))
    running.add(this)
    this.child.on('close', (code, signal) => {
      running.delete(this)
      this.exit = { code, signal }
    })
  }

  /** Resolves at the Done line, with `port` set. */
  static async start(options) {
    const server = new ServerProcess(options)
    await server.waitForLine(DONE)
    server.port = Number((await server.waitForLine(/^Listening on 127\.0\.0\.1:(\d+)/))[1])
    return server
  }

  #read(line, plainLevel) {
    const { msg, level } = line.startsWith('{') ? JSON.parse(line) : { msg: line, level: plainLevel }
    this.lines.push(msg)
    if (level >= PINO_ERROR) this.errors.push(msg)
  }

  async #until(what, find, timeout = WAIT_MS) {
    const deadline = performance.now() + timeout
    for (; ; await delay(10)) {
      const found = find()
      if (found) return found
      if (this.exit || performance.now() > deadline)
        throw new Error(`Gave up waiting for ${what}. The server said:\n${this.lines.slice(-20).join('\n')}`)
    }
  }

  /** Resolves to the first match in the output, past or future. */
  waitForLine(pattern, timeout) {
    return this.#until(pattern, () => this.lines.find((line) => pattern.test(line))?.match(pattern), timeout)
  }

  waitForExit() {
    return this.#until('the exit', () => this.exit)
  }

  type(line) {
    this.child.stdin.write(`${line}\n`)
  }

  signal(name) {
    this.child.kill(name)
    return this.waitForExit()
  }

  stop() {
    this.type('stop')
    return this.waitForExit()
  }

  /** `kill -9`. */
  async kill() {
    if (!this.exit && this.npm) process.kill(-this.child.pid, 'SIGKILL')
    await this.signal('SIGKILL')
    for (const client of this.#clients) client.destroy()
  }

  /** A strict client, with a short view unless told otherwise. */
  async join(name, options) {
    const client = await StrictClient.join({ port: this.port, name, viewDistance: 2, ...options })
    this.#clients.push(client)
    return client
  }
}
