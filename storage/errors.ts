/** A problem that the operator can act on. The message is one line and needs no stack trace. */
export class StorageError extends Error {
  override name = 'StorageError'
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
