import type { Tasks } from '../game/tasks.ts'

const MAX_OPEN = 10_000

export interface Call<T> {
  readonly resolve: (value: T) => void
  readonly reject: (error: unknown) => void
  /** Resolves once what has been done is on disk, be it by the server's last save. */
  readonly resolveWhenSaved: (value: T) => void
}

interface Open {
  readonly reject: (error: unknown) => void
  saved?: () => void
}

const hasStopped = () => new Error('The server has stopped.')

/** Carries calls from outside into a tick, and sees to it that each is answered. */
export class Calls {
  private readonly open = new Set<Open>()
  private closed = false

  constructor(
    private readonly tasks: Tasks,
    private readonly whenSaved: (then: () => void) => void,
  ) {}

  /** `work` runs in the next tick. If it and its callbacks end with no answer, one of them threw, which is logged. */
  make<T>(work: (call: Call<T>) => void, otherwise?: () => T): Promise<T> {
    if (this.closed) return Promise.reject(hasStopped())
    if (this.open.size >= MAX_OPEN) return Promise.reject(new Error(`${MAX_OPEN} calls are waiting already.`))
    let entry: Open
    return new Promise<T>((resolve, reject) => {
      this.open.add((entry = { reject }))
      const resolveWhenSaved = (value: T) => this.whenSaved((entry.saved = () => resolve(value)))
      const ended = () => {
        if (otherwise) resolve(otherwise())
        else if (!entry.saved) reject(new Error("The call failed. The server's log has the cause."))
      }
      this.tasks.follow(() => work({ resolve, reject, resolveWhenSaved }), ended)
    }).finally(() => this.open.delete(entry))
  }

  /** After the last tick. */
  async close(lastSave: Promise<void>): Promise<void> {
    this.closed = true
    for (const { saved, reject } of this.open) if (!saved) reject(hasStopped())
    await Promise.all([...this.open].map(({ saved, reject }) => lastSave.then(saved, reject)))
  }
}
