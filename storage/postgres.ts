import { type ControlledTransaction, Kysely, PostgresDialect, sql } from 'kysely'
import pg from 'pg'
import { type Dispatch, dispatchTo, inTurn } from './calls.ts'
import { reasonOf, StorageError } from './errors.ts'
import { migrate, migrations, readFormat } from './migrations.ts'
import { sharedQueries } from './network/coordination.ts'
import { CHANNEL, Doorbell, EVERYONE } from './network/doorbell.ts'
import type { Db, Engine } from './network/engine.ts'
import { nameOfDatabase } from './postgres-url.ts'
import { queries } from './queries.ts'
import type { Tables } from './tables.ts'

/** Taken while the format is read and upgraded, as several processes may start at once. */
const UPGRADE_LOCK = 0x77797370

const engine: Engine = {
  now: sql<number>`cast(extract(epoch from clock_timestamp()) * 1000 as bigint)`,
  lock: sql`for update`,
  lockOrSkip: sql`for update skip locked`,
  async ring(db, nodeIds) {
    const payloads = nodeIds === 'all' ? [EVERYONE] : nodeIds
    await sql`select pg_notify(${CHANNEL}, payload) from unnest(cast(${payloads} as text[])) as payload`.execute(db)
  },
}

/**
 * The timeouts are the server's own, since a client that gave up on a query could not know what became of its transaction.
 * A process that is suspended in the middle of one loses it, and with it the lock that keeps it from being ended.
 */
const configOf = (url: string): pg.ClientConfig => ({
  connectionString: url,
  application_name: 'wyspa',
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 5000,
  statement_timeout: 60_000,
  idle_in_transaction_session_timeout: 10_000,
  types: {
    getTypeParser: (id, format): unknown =>
      id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format),
  },
})

/** One connection, which is opened again whenever it is lost. */
export function connection(url: string): Db {
  const pool = new pg.Pool({ ...configOf(url), max: 1, idleTimeoutMillis: 0 })
  // The query that meets a lost connection reports it.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined))
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) })
}

/** Whatever the driver or the server objects to is for the operator. A password never is in it. */
export function explainedFor(url: string, cause: unknown, doing: string): StorageError {
  if (cause instanceof StorageError) return cause
  const reason = reasonOf(cause instanceof AggregateError ? cause.errors[0] : cause)
  return new StorageError(`Cannot ${doing} ${nameOfDatabase(url)}: ${reason}`, { cause })
}

export async function upgrade(db: Db, url: string): Promise<void> {
  const name = nameOfDatabase(url)
  await db.connection().execute(async (one) => {
    await sql`select pg_advisory_lock(${UPGRADE_LOCK})`.execute(one)
    await migrate(one, name, await readFormat(one, name, migrations), migrations)
    await sql`select pg_advisory_unlock(${UPGRADE_LOCK})`.execute(one)
  })
}

/** Connects on the calling thread, and brings the database to the newest format. It takes three connections. */
export async function connect(url: string): Promise<Dispatch> {
  const [db, pulse, doorbell] = [connection(url), connection(url), new Doorbell(configOf(url))]
  const close = async () => void (await Promise.allSettled([db.destroy(), pulse.destroy(), doorbell.close()]))
  try {
    await upgrade(db, url)
  } catch (error) {
    await close()
    throw explainedFor(url, error, 'open')
  }
  const dispatch = dispatchTo({ ...sharedQueries({ db, pulse, engine, bell: (id) => doorbell.wait(id) }), close })
  const atOnce: Dispatch = (call) =>
    dispatch(call).catch((error: unknown) => {
      throw explainedFor(url, error, call.method === 'commit' ? 'save to' : 'reach')
    })
  const queued = inTurn(atOnce)
  return (call) => (call.method === 'beat' || call.method === 'bell' ? atOnce(call) : queued(call))
}

/** Changes nothing, the format included. All its reads are one transaction, and so see one moment of the network. */
export async function connectToRead(url: string): Promise<Dispatch> {
  const [db, name] = [connection(url), nameOfDatabase(url)]
  let snapshot: ControlledTransaction<Tables> | undefined
  const close = async () => {
    await Promise.allSettled([snapshot?.rollback().execute()])
    await db.destroy()
  }
  try {
    snapshot = await db.startTransaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute()
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(snapshot)
    const format = await readFormat(snapshot, name, migrations)
    if (format === 0) throw new StorageError(`${name} is empty: no Wyspa server has used it.`)
    if (format < migrations.length)
      throw new StorageError(`${name} was saved by an older Wyspa. Use the version that its servers run.`)
  } catch (error) {
    await close()
    throw explainedFor(url, error, 'open')
  }
  const dispatch = dispatchTo({ ...queries(snapshot), close })
  return inTurn((call) =>
    dispatch(call).catch((error: unknown) => {
      throw explainedFor(url, error, 'read')
    }),
  )
}
