/** The entry point of the storage thread. Its `workerData` is the SQLite file's path, or PostgreSQL's URL. */
import { parentPort, workerData } from 'node:worker_threads'
import type { Call, Dispatch } from './calls.ts'
import { StorageError } from './errors.ts'
import { isPostgresUrl } from './postgres-url.ts'

export type Request = { id: number; call: Call }

/** Cloning an error loses its class, so a `StorageError` travels as its message, in `problem`. */
export type Reply = { id: number } & ({ value: unknown } | { problem: string } | { bug: Error })

let connection: Promise<Dispatch> | undefined

async function connect(where: string): Promise<Dispatch> {
  return (isPostgresUrl(where) ? await import('./postgres.ts') : await import('./sqlite.ts')).connect(where)
}

async function answer({ id, call }: Request): Promise<Reply> {
  try {
    // The next call tries again after a failure to connect.
    connection ??= connect(workerData as string).catch((error: unknown) => {
      connection = undefined
      throw error
    })
    return { id, value: await (await connection)(call) }
  } catch (error) {
    if (error instanceof StorageError) return { id, problem: error.message }
    return { id, bug: error instanceof Error ? error : new Error(String(error)) }
  }
}

parentPort?.on('message', (request: Request) => void answer(request).then((reply) => parentPort?.postMessage(reply)))
