import { AsyncLocalStorage } from 'node:async_hooks'

/** Follows a module's code into its own timers and promises. It holds what reports that module's errors. */
export const blame = new AsyncLocalStorage<(error: unknown) => void>()

/** For an error that nothing caught: true if it came from a module's code, and has been logged as that module's. */
export function blamedOnModule(error: unknown): boolean {
  const report = blame.getStore()
  report?.(error)
  return report !== undefined
}
