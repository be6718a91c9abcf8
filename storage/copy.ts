/** From SQLite to PostgreSQL, row by row and without reading what the rows hold, so that damaged ones come along too. */
import type Database from 'better-sqlite3'
import { sql } from 'kysely'
import { StorageError } from './errors.ts'
import type { Db } from './network/engine.ts'
import { nameOfDatabase } from './postgres-url.ts'
import { connection, explainedFor, upgrade } from './postgres.ts'
import { openFile } from './sqlite-file.ts'
import type { Tables } from './tables.ts'

/** False for those that hold no play. A new table does not compile until it is here. */
const COPIED: Record<keyof Tables, boolean> = {
  players: true,
  islands: true,
  memberships: true,
  documents: true,
  ledger: true,
  worlds: true,
  chunks: true,
  versions: true,
  version_chunks: true,
  wyspa_state: false,
  nodes: false,
  holds: false,
  letters: false,
  tickets: false,
}
const TABLES = (Object.keys(COPIED) as (keyof Tables)[]).filter((table) => COPIED[table])
const ROWS_AT_ONCE = 200
const BUSY_WAIT_MS = 2000

type Progress = (table: string, done: number, all: number) => void

export async function copy(file: string, url: string, progress: Progress): Promise<Record<string, number>> {
  const [source, target] = [openFile(file, BUSY_WAIT_MS, true), connection(url)]
  try {
    await upgrade(target, url)
    return await target.transaction().execute(async (db) => {
      await requireEmpty(db, url)
      const counts: Record<string, number> = {}
      for (const table of TABLES) counts[table] = await copyTable(source, db, table, progress)
      return counts
    })
  } catch (error) {
    throw explainedFor(url, error, 'copy to')
  } finally {
    source.close()
    await target.destroy()
  }
}

async function rowsIn(db: Db, table: keyof Tables): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`.execute(db)
  return rows[0]!.count
}

/** The lock keeps a server from entering until the copy is whole. */
async function requireEmpty(db: Db, url: string): Promise<void> {
  await sql`lock table nodes in exclusive mode`.execute(db)
  for (const table of [...TABLES, 'nodes'] as const) {
    if ((await rowsIn(db, table)) === 0) continue
    const found = `${nameOfDatabase(url)} has been used by a Wyspa server (table ${table} has rows)`
    throw new StorageError(`${found}. Copy into a new, empty database. Nothing was changed.`)
  }
}

async function copyTable(source: Database.Database, db: Db, table: keyof Tables, progress: Progress): Promise<number> {
  const all = source.prepare(`select count(*) from ${table}`).pluck().get() as number
  const waiting: Record<string, unknown>[] = []
  let done = 0
  const send = async () => {
    const rows = waiting.splice(0)
    const columns = sql.join(Object.keys(rows[0]!).map((column) => sql.ref(column)))
    const values = sql.join(rows.map((row) => sql`(${sql.join(Object.values(row))})`))
    await sql`insert into ${sql.table(table)} (${columns}) values ${values}`.execute(db)
    progress(table, (done += rows.length), all)
  }
  for (const row of source.prepare<[], Record<string, unknown>>(`select * from ${table}`).iterate()) {
    if (waiting.push(row) === ROWS_AT_ONCE) await send()
  }
  if (waiting.length > 0) await send()
  const arrived = await rowsIn(db, table)
  if (arrived !== all)
    throw new StorageError(`Table ${table} has ${all} rows, but ${arrived} arrived. Nothing was changed.`)
  return all
}
