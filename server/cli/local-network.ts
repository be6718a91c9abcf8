/** `wyspa network`: a few `wyspa start` processes with one console and one log. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { packagePath } from '../../data/index.ts'
import { LocalPostgres } from '../network/local-postgres.ts'
import { SettingsError } from '../settings/index.ts'
import { whole } from '../settings/kinds.ts'
import { explainFailure } from './failures.ts'
import { typedPath } from './typed-path.ts'

export interface LocalNetworkFlags {
  dir?: string
  database?: string
  port?: string
  islands?: string
  offline?: boolean
}

const MAIN = packagePath('dist/server/main.js')
const MAX_ISLAND_SERVERS = 16

function numberIn(flag: string, text: string, min: number, max: number): number {
  const { schema, allowed } = whole(min, max)
  const { data } = schema.safeParse(text)
  if (data === undefined) throw new SettingsError(`${flag} is "${text}", but it must be ${allowed}.`)
  return data
}

function messageIn(line: string): string {
  try {
    const { msg, err } = JSON.parse(line) as { msg: string; err?: { stack?: string } }
    return err?.stack ? `${msg}\n${err.stack}` : msg
  } catch {
    return line
  }
}

export async function runLocalNetwork(flags: LocalNetworkFlags): Promise<void> {
  let postgres: LocalPostgres | undefined
  try {
    const dir = resolve(flags.dir ? typedPath(flags.dir) : 'run/network')
    const count = numberIn('--islands', flags.islands ?? '2', 1, MAX_ISLAND_SERVERS)
    const port = numberIn('--port', flags.port ?? '25565', 0, 65535 - count)
    if (!flags.database) postgres = await LocalPostgres.start(join(dir, 'postgres'))
    const env = { ...process.env, WYSPA_CLUSTER_DATABASE: flags.database ?? postgres!.urlOf() }
    const names = ['lobby', ...Array.from({ length: count }, (_, i) => `islands-${i + 1}`)]
    const servers = names.map((name, i) => {
      const place = ['--dir', join(dir, name), '--host', '127.0.0.1', '--port', String(port && port + i)]
      const part = ['--role', i === 0 ? 'lobby' : 'islands', '--name', name, ...(flags.offline ? ['--offline'] : [])]
      return [name, spawn(process.execPath, [MAIN, 'start', ...place, ...part], { env })] as const
    })
    process.exitCode = (await supervise(new Map(servers))) ? 0 : 1
  } catch (error) {
    const lines = explainFailure(error)
    if (!lines) throw error
    for (const line of lines) console.error(line)
    process.exitCode = 1
  } finally {
    await postgres?.stop()
  }
}

/** Until all have ended. True if each did so cleanly. One that fails to start takes the others along. */
async function supervise(servers: ReadonlyMap<string, ChildProcessWithoutNullStreams>): Promise<boolean> {
  const starting = new Set(servers.keys())
  const tell = (line: string, names: Iterable<string> = servers.keys()) => {
    for (const name of names) servers.get(name)!.stdin.write(`${line}\n`)
  }
  const input = createInterface(process.stdin).on('line', (line) => {
    const [, name = '', rest = ''] = /^(\S+):\s+(.*)$/.exec(line) ?? []
    if (servers.has(name)) tell(rest, [name])
    // Each server has its own list of operators.
    else tell(line, /^\/?(stop|op|deop|reload|save-all)\b/i.test(line.trim()) ? undefined : ['lobby'])
  })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => tell('stop'))
  const ends = [...servers].map(async ([name, child]) => {
    const show = (line: string) => {
      const message = messageIn(line)
      console.log(`[${name}] ${message}`)
      if (!message.startsWith('Done (') || !starting.delete(name) || starting.size > 0) return
      console.log('The network is up. Join the lobby. Commands go to it; for another server, type "islands-1: list".')
    }
    child.stdin.on('error', () => undefined)
    for (const output of [child.stdout, child.stderr]) createInterface(output).on('line', show)
    const [code] = (await once(child, 'close')) as [number | null]
    if (starting.has(name)) tell('stop')
    return code === 0
  })
  const clean = await Promise.all(ends)
  input.close()
  process.stdin.destroy()
  return clean.every(Boolean)
}
