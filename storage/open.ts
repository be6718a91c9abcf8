import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Storage } from '../island/ports.ts'
import { storageOver } from './calls.ts'
import { StorageError } from './errors.ts'
import { lockDatabase } from './lock.ts'
import type { SharedStorage } from './network/coordination.ts'
import { StorageThread } from './thread.ts'

/**
 * Opens or creates the database, whose folder must exist, and keeps other servers out until `close`. All SQL,
 * encoding and validation run on a thread of their own. Rejects with a `StorageError`.
 */
export async function openSqlite(file: string): Promise<Storage> {
  const path = resolve(file)
  // Locked on this thread, so that the lock outlives a worker that dies.
  return onThread(path, lockDatabase(path))
}

/** The same for a PostgreSQL database, which must exist, and which other processes may share. */
export const openPostgres = (url: string): Promise<SharedStorage> => onThread(url, () => {})

async function onThread(where: string, afterClose: () => void): Promise<SharedStorage> {
  const thread = new StorageThread(where)
  const storage = storageOver((call) => thread.call(call), afterClose)
  try {
    await storage.lastCheckpoint()
    return storage
  } catch (error) {
    await Promise.allSettled([storage.close()])
    throw error
  }
}

/** `openSqlite` on the calling thread, also for `:memory:`. Once it is open, every call settles within microtasks. */
export async function openSqliteInProcess(file: string): Promise<Storage> {
  // Imported here, so that a server does not hold the query builder on both of its threads.
  const { connect } = await import('./sqlite.ts')
  const unlock = file === ':memory:' ? () => {} : lockDatabase(resolve(file))
  try {
    return storageOver(await connect(file), unlock)
  } catch (error) {
    unlock()
    throw error
  }
}

/**
 * For a command that may run beside a server. Every read sees the checkpoint that was the last when it was opened, and
 * `commit` rejects. Close it soon, since the server's log file grows meanwhile. Rejects with a `StorageError`.
 */
export async function openSqliteToRead(file: string): Promise<Storage> {
  if (!existsSync(file)) throw new StorageError(`There is no database at ${file}. Name the server's folder with --dir.`)
  const { connectToRead } = await import('./sqlite.ts')
  return storageOver(await connectToRead(file), () => {})
}

/** The same for a network's database. */
export async function openPostgresToRead(url: string): Promise<Storage> {
  const { connectToRead } = await import('./postgres.ts')
  return storageOver(await connectToRead(url), () => {})
}

/**
 * Copies every row of a stopped server into an empty PostgreSQL database, in one transaction, and answers with their
 * numbers by table. Rejects with a `StorageError`.
 */
export async function copyToPostgres(
  file: string,
  url: string,
  progress: (table: string, done: number, all: number) => void,
): Promise<Record<string, number>> {
  if (!existsSync(file)) throw new StorageError(`There is no database at ${file}. Name the server's folder with --dir.`)
  const { copy } = await import('./copy.ts')
  // Opening it keeps a server out, and brings it to the newest format.
  const source = await openSqliteInProcess(file)
  try {
    return await copy(file, url, progress)
  } finally {
    await source.close()
  }
}
