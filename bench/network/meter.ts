import { readdirSync, readFileSync } from 'node:fs'
import pg from 'pg'

const MS_PER_JIFFY = 10

/** Totals since the database was made. */
export type Reading = Record<
  'seconds' | 'transactions' | 'rowsWritten' | 'logBytes' | 'cpuMs' | 'bytes' | 'connections',
  number
>

const TOTALS = `select xact_commit as transactions, tup_inserted + tup_updated + tup_deleted as "rowsWritten",
  pg_current_wal_lsn() - '0/0' as "logBytes", pg_database_size(datname) as bytes, numbackends - 1 as connections,
  pg_backend_pid() as pid from pg_stat_database where datname = current_database()`

/** The fields of /proc/<pid>/stat that follow the name. */
function statOf(pid: string): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').map(Number)
  } catch {
    return []
  }
}

/** Of PostgreSQL's first process and all its children, living or ended. Linux only. */
function cpuMsOfFamily(backend: string): number {
  const parent = statOf(backend)[1]!
  const family = readdirSync('/proc').filter(
    (pid) => /^\d+$/.test(pid) && (Number(pid) === parent || statOf(pid)[1] === parent),
  )
  return family.flatMap((pid) => statOf(pid).slice(11, 15)).reduce((sum, jiffies) => sum + jiffies * MS_PER_JIFFY, 0)
}

export async function read(url: string): Promise<Reading> {
  const client = new pg.Client(url)
  await client.connect()
  try {
    const { pid, ...totals } = (await client.query<Record<string, string>>(TOTALS)).rows[0]!
    const figures = Object.fromEntries(Object.entries(totals).map(([name, value]) => [name, Number(value)]))
    return { ...figures, seconds: performance.now() / 1000, cpuMs: cpuMsOfFamily(String(pid)) } as Reading
  } finally {
    await client.end()
  }
}
