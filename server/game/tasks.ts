import type { Outcome } from '../../island/index.ts'

export const outcomeOf = <T>(work: Promise<T>): Promise<Outcome<T>> =>
  work.then(
    (value) => ({ ok: true, value }),
    (error: unknown) => ({ ok: false, error }),
  )

/** Work from outside the tick, held until the next one begins. Its size is bound by the I/O that is under way. */
export class Tasks {
  private ready: (() => void)[] = []
  private readonly running = new Set<Promise<void>>()

  constructor(private readonly logFailure: (what: string, error: unknown) => void) {}

  /** Whether anything is under way or waiting for a tick. Tests tick until it is not. */
  get busy(): boolean {
    return this.ready.length > 0 || this.running.size > 0
  }

  nextTick(task: () => void): void {
    this.ready.push(task)
  }

  whenDone<T>(work: Promise<T>, then: (outcome: Outcome<T>) => void): void {
    const waiting = outcomeOf(work).then((outcome) => {
      this.running.delete(waiting)
      this.nextTick(() => then(outcome))
    })
    this.running.add(waiting)
  }

  /** A task that throws costs only itself. */
  run(): void {
    if (this.ready.length === 0) return
    for (const task of this.ready.splice(0)) {
      try {
        task()
      } catch (error) {
        this.logFailure('A task failed', error)
      }
    }
  }
}
