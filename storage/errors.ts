import type { Tables } from './tables.ts'

/** A problem that the operator can act on. The message is one line and needs no stack trace. */
export class StorageError extends Error {
  override name = 'StorageError'
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export function decodeRow<T>(table: keyof Tables, row: string, decode: () => T): T {
  try {
    return decode()
  } catch (cause) {
    throw new StorageError(`Damaged save in table ${table}, row ${row}: ${reasonOf(cause)}`, { cause })
  }
}
