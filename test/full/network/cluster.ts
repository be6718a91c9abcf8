/** A real PostgreSQL for one test file, and real server processes on it. All on loopback. */
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { LocalPostgres } from '../../../server/network/local-postgres.ts'
import { cleanUp, ServerProcess } from '../../support/server-process.ts'
import { Traveller } from '../../support/traveller.ts'

export async function query(url, sql) {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query(sql)).rows
  } finally {
    await client.end()
  }
}

/** Call at the top of a file. The result's `server` is set once its tests begin. */
export function usePostgres() {
  const postgres = { server: undefined }
  let [folder, databases] = [undefined, 0]
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'wyspa-'))
    chmodSync(folder, 0o755)
    postgres.server = await LocalPostgres.start(join(folder, 'postgres'))
  })
  afterEach(cleanUp)
  afterAll(async () => {
    await postgres.server?.stop('immediate')
    rmSync(folder, { recursive: true, force: true })
  })
  /** The URL of a new, empty database. */
  postgres.create = async () => {
    const name = `test_${++databases}`
    await query(postgres.server.urlOf(), `create database ${name}`)
    return postgres.server.urlOf(name)
  }
  return postgres
}

export const startNode = (url, name, { env, ...options } = {}) =>
  ServerProcess.start({
    flags: ['--database', url, '--role', name === 'lobby' ? 'lobby' : 'islands', '--name', name],
    env: { WYSPA_CLUSTER_HOP_SECONDS: '0', ...env },
    ...options,
  })

/** Until that server sees so many that take players. */
export async function awaitOpen(server, count) {
  for (let tries = 0; tries < 100; tries++) {
    const from = server.lines.length
    server.type('network')
    await new Promise((done) => setTimeout(done, 300))
    if (server.lines.slice(from).filter((line) => line.includes(', open,')).length >= count) return
  }
  throw new Error(`The network has not ${count} open servers:\n${server.lines.slice(-10).join('\n')}`)
}

export async function startCluster(url, names, options) {
  const servers = []
  for (const name of names) servers.push(await startNode(url, name, options))
  for (const server of servers) await awaitOpen(server, names.length)
  return servers
}

export async function newOwner({ port }, name, options) {
  const player = await Traveller.join({ port, name, ...options })
  await player.ask('/island create', /is ready|gotowa/)
  await player.travel('/island home')
  return player
}
