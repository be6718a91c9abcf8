import { dirname } from 'node:path'
import { reasonOf, StorageError } from './errors.ts'
import { openFile, sqliteCode } from './sqlite-file.ts'

/** Long enough for one of two servers that start at the same moment to win. */
const WAIT_MS = 100

/**
 * Claims a database for this server and returns the release. The claim is an open transaction on `<file>.lock`, which
 * the system ends when the process dies, and which leaves the database itself readable. On POSIX, opening and closing
 * the lock file by other means in this process would drop it.
 */
export function lockDatabase(file: string): () => void {
  const lockFile = `${file}.lock`
  const lock = openFile(lockFile, WAIT_MS)
  try {
    lock.pragma('journal_mode = MEMORY')
    lock.exec('begin exclusive')
  } catch (cause) {
    lock.close()
    const message =
      sqliteCode(cause) === 'SQLITE_BUSY'
        ? `Another Wyspa server is using ${dirname(file)}. Stop it first, or name another folder with --dir.`
        : `Cannot lock ${lockFile}: ${reasonOf(cause)}. If no server is running, delete that file.`
    throw new StorageError(message, { cause })
  }
  return () => void lock.close()
}
