import type { Outcome } from '../../island/index.ts'

export const outcomeOf = <T>(work: Promise<T>): Promise<Outcome<T>> =>
  work.then(
    (value) => ({ ok: true, value }),
    (error: unknown) => ({ ok: false, error }),
  )

/** Work that is followed through its callbacks, and theirs. */
interface Errand {
  open: number
  readonly done: () => void
}

/** Work from outside the tick, held until the next one begins. Its size is bound by the I/O that is under way. */
export class Tasks {
  private ready: (() => void)[] = []
  private readonly running = new Set<Promise<void>>()
  private errand: Errand | undefined

  constructor(private readonly logFailure: (what: string, error: unknown) => void) {}

  /** Whether anything is under way or waiting for a tick. Tests tick until it is not. */
  get busy(): boolean {
    return this.ready.length > 0 || this.running.size > 0
  }

  nextTick(task: () => void): void {
    this.ready.push(this.carry(task))
  }

  whenDone<T>(work: Promise<T>, then: (outcome: Outcome<T>) => void): void {
    const carried = this.carry(then)
    const waiting = outcomeOf(work).then((outcome) => {
      this.running.delete(waiting)
      this.ready.push(() => carried(outcome))
    })
    this.running.add(waiting)
  }

  /** Runs `task` in the next tick, and `done` once it and every callback that it led to have run, or thrown. */
  follow(task: () => void, done: () => void): void {
    this.ready.push(this.carry(task, { open: 0, done }))
  }

  /** The same, but `task` runs at once. */
  within(task: () => void, done: () => void): void {
    this.carry(task, { open: 0, done })()
  }

  /** For a callback that will be called once, later: it counts as part of what is being followed now, if anything. */
  carry<Args extends unknown[]>(then: (...args: Args) => void, errand = this.errand): (...args: Args) => void {
    if (!errand) return then
    errand.open++
    return (...args) => {
      const outer = this.errand
      this.errand = errand
      try {
        then(...args)
      } finally {
        this.errand = outer
        if (--errand.open === 0) errand.done()
      }
    }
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
