import type { Tables } from './tables.ts'

/** A problem that the operator can act on. The message is one line and needs no stack trace. */
export class StorageError extends Error {
  override name = 'StorageError'
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Whether a read failed for what is in a row, and so would fail again. */
export const isDamage = (error: unknown): boolean => reasonOf(error).startsWith('Damaged save')

export function decodeRow<T>(table: keyof Tables, row: string, decode: () => T): T {
  try {
    return decode()
  } catch (cause) {
    throw new StorageError(`Damaged save in table ${table}, row ${row}: ${reasonOf(cause)}`, { cause })
  }
}
