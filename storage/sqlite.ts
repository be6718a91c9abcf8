import type Database from 'better-sqlite3'
import { Kysely, SqliteDialect } from 'kysely'
import { dispatchTo, inTurn, type Dispatch } from './calls.ts'
import { StorageError } from './errors.ts'
import { migrate, migrations, notOurDatabase, readFormat } from './migrations.ts'
import { queries } from './queries.ts'
import { explained, openFile, sqliteCode } from './sqlite-file.ts'
import type { Tables } from './tables.ts'

const BUSY_WAIT_MS = 2000
const PAGE_CACHE_KIB = 2048
const LOG_KEPT_BYTES = 16 * 1024 * 1024

/** Opens the file on the calling thread and brings it to the newest format. The caller holds its lock. */
export function connect(file: string, steps = migrations): Promise<Dispatch> {
  const sqlite = openFile(file, BUSY_WAIT_MS)
  return serve(sqlite, file, async (db) => {
    // The journal mode is stored in the file, so it is set only once the file is known to be ours.
    const format = await readFormat(db, file, steps)
    sqlite.pragma('journal_mode = WAL')
    sqlite.pragma('synchronous = FULL')
    // On macOS a plain fsync stops at the drive's cache.
    sqlite.pragma('fullfsync = ON')
    sqlite.pragma(`cache_size = -${PAGE_CACHE_KIB}`)
    sqlite.pragma(`journal_size_limit = ${LOG_KEPT_BYTES}`)
    await migrate(db, file, format, steps)
  })
}

/** Needs no lock. All its reads are one transaction, and so see one checkpoint. */
export function connectToRead(file: string): Promise<Dispatch> {
  const sqlite = openFile(file, BUSY_WAIT_MS, true)
  return serve(sqlite, file, async (db) => {
    sqlite.exec('begin')
    if ((await readFormat(db, file, migrations)) === migrations.length) return
    throw new StorageError(`${file} was saved by an older Wyspa. Start the server once, which upgrades it.`)
  })
}

async function serve(
  sqlite: Database.Database,
  file: string,
  prepare: (db: Kysely<Tables>) => Promise<void>,
): Promise<Dispatch> {
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reusingStatements(sqlite) }) })
  try {
    await prepare(db)
  } catch (error) {
    sqlite.close()
    throw sqliteCode(error) === 'SQLITE_NOTADB' ? notOurDatabase(file) : explained(error, `Cannot open ${file}`)
  }
  const dispatch = dispatchTo(queries(db))
  return inTurn((call) =>
    dispatch(call).catch((error: unknown) => {
      throw explained(error, `Cannot ${call.method === 'commit' ? 'save to' : 'read'} ${file}`)
    }),
  )
}

/** Kysely prepares each query anew, and only a collection frees its native memory. Our distinct queries are under 200. */
function reusingStatements(sqlite: Database.Database) {
  const statements = new Map<string, Database.Statement>()
  return {
    prepare(sql: string): Database.Statement {
      const statement = statements.get(sql) ?? sqlite.prepare(sql)
      statements.set(sql, statement)
      return statement
    },
    close: (): void => void sqlite.close(),
    get inTransaction(): boolean {
      return sqlite.inTransaction
    },
  }
}
