/** Whole copies of an SQLite database. Both block their thread at times, so neither belongs beside a running game. */
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import type Database from 'better-sqlite3'
import { StorageError } from './errors.ts'
import { lockDatabase } from './lock.ts'
import { explained, openFile } from './sqlite-file.ts'

const BUSY_WAIT_MS = 2000
const PAGES_AT_ONCE = 1024

type Progress = (done: number, total: number) => void

function checkpointOf(db: Database.Database, file: string): number {
  if (!db.prepare("select 1 from sqlite_master where name = 'wyspa_state'").get()) {
    throw new StorageError(`${file} is not a Wyspa database.`)
  }
  return db.prepare('select checkpoint from wyspa_state').pluck().get() as number
}

function removeLog(file: string): void {
  for (const suffix of ['-wal', '-shm', '-journal']) rmSync(file + suffix, { force: true })
}

/** Makes the copy a single file, checks every page of it, and puts it on disk. */
function seal(copy: string, original: string): void {
  const db = openFile(copy, BUSY_WAIT_MS)
  try {
    db.pragma('journal_mode = DELETE')
    const verdict = db.pragma('quick_check(1)', { simple: true }) as string
    if (verdict !== 'ok') throw new StorageError(`${original} is damaged: ${verdict.replace(/\s+/g, ' ')}`)
  } finally {
    db.close()
  }
  const fd = openSync(copy, 'r+')
  try {
    fsyncSync(fd)
  } finally {
    closeSync(fd)
  }
}

/** Copies one checkpoint, whatever a server commits meanwhile, and resolves to its number. Rejects with a `StorageError`. */
export async function copyDatabase(file: string, copy: string, progress?: Progress): Promise<number> {
  const db = openFile(file, BUSY_WAIT_MS, true)
  try {
    // Without a transaction of its own the copy would start again at every commit, and a large one never end.
    db.exec('begin')
    const checkpoint = checkpointOf(db, file)
    await db.backup(copy, {
      progress: ({ totalPages, remainingPages }) => (
        progress?.(totalPages - remainingPages, totalPages),
        PAGES_AT_ONCE
      ),
    })
    seal(copy, file)
    return checkpoint
  } catch (error) {
    throw explained(error, `Cannot copy ${file}`)
  } finally {
    db.close()
  }
}

/**
 * Puts a copy of `backup` in the place of `file`, which no server may be using. `beforeReplacing` runs once the copy has
 * proved sound, and if it rejects nothing is replaced.
 */
export async function restoreDatabase(
  backup: string,
  file: string,
  { progress, beforeReplacing }: { progress?: Progress; beforeReplacing: () => Promise<void> },
): Promise<number> {
  const unlock = lockDatabase(resolve(file))
  const incoming = `${file}.restoring`
  const discard = () => (rmSync(incoming, { force: true }), removeLog(incoming))
  try {
    discard()
    const checkpoint = await copyDatabase(backup, incoming, progress)
    // Opening it as a server would refuses a newer format, and upgrades an older one.
    const { connect } = await import('./sqlite.ts')
    const dispatch = await connect(incoming).catch((error: unknown) => {
      throw error instanceof StorageError ? new StorageError(error.message.replaceAll(incoming, backup)) : error
    })
    await dispatch({ method: 'close', args: [] })
    await beforeReplacing()
    // The old log would be played into the new file.
    removeLog(file)
    renameSync(incoming, file)
    return checkpoint
  } finally {
    discard()
    unlock()
  }
}
