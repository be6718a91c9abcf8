import { inspect } from 'node:util'
import { Allowance } from '../allowance.ts'
import type { Log } from '../log.ts'
import { blame } from './blame.ts'

const LOGGED_ERRORS = { burst: 10, perSecond: 1 / 6 }

/** One user of the API: a module, or the program that started the server. Its errors end here. */
export class Tenant {
  private readonly undoings = new Set<() => void>()
  private readonly logging
  private evicted = false

  constructor(
    /** In the log and the ledger. */
    readonly name: string,
    private readonly log: Log,
    now: () => number,
    private readonly isModule: boolean,
  ) {
    this.logging = new Allowance(LOGGED_ERRORS, now)
  }

  report(what: string, error: unknown): void {
    if (!this.logging.take()) return
    const [err, message] = error instanceof Error ? [error, error.message] : [undefined, inspect(error)]
    this.log.error({ err }, `[${this.name}] ${what}: ${message}`)
  }

  /** Runs its code outside any tick. Resolves to undefined if that threw, which is logged. */
  async run<T>(what: string, code: () => T): Promise<{ value: Awaited<T> } | undefined> {
    await Promise.resolve()
    try {
      const stray = (error: unknown) => this.report('An error was not caught', error)
      return { value: await (this.isModule ? blame.run(stray, code) : code()) }
    } catch (error) {
      return void this.report(what, error)
    }
  }

  /** Takes something on, which `evict` undoes unless the returned function has. */
  hold(take: () => () => void): () => void {
    if (this.evicted) throw new Error(`${this.name} has been turned off.`)
    const undo = take()
    this.undoings.add(undo)
    return () => void (this.undoings.delete(undo) && undo())
  }

  evict(): void {
    this.evicted = true
    for (const undo of this.undoings) undo()
    this.undoings.clear()
  }
}
