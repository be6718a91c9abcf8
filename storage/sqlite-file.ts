import Database from 'better-sqlite3'
import { reasonOf, StorageError } from './errors.ts'

/** What Node and the driver say when the native part is absent or was built for another Node or machine. */
const BAD_BINDING = /bindings file|better_sqlite3\.node|NODE_MODULE_VERSION/

export const sqliteCode = (error: unknown): string | undefined =>
  error instanceof Database.SqliteError ? error.code : undefined

/** SQLite's own errors, such as a full disk, are for the operator. Any other is passed on as it is. */
export function explained(cause: unknown, what: string): unknown {
  const code = sqliteCode(cause)
  return code ? new StorageError(`${what}: ${reasonOf(cause)} (${code})`, { cause }) : cause
}

/** `timeout` is how many milliseconds a statement waits for another connection's lock. */
export function openFile(file: string, timeout: number, readonly = false): Database.Database {
  try {
    return new Database(file, { timeout, readonly })
  } catch (cause) {
    const message = BAD_BINDING.test(reasonOf(cause))
      ? `SQLite's native part is missing or was built for another Node. Run "npm rebuild better-sqlite3" in Wyspa's folder.`
      : `Cannot open ${file}: ${reasonOf(cause)}. Check that the folder exists and can be written to.`
    throw new StorageError(message, { cause })
  }
}
