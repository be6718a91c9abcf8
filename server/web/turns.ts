import { Busy } from './reply.ts'

/** Runs jobs one at a time, in the order of asking. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve()
  private count = 0
  private closed = false

  constructor(
    private readonly what: string,
    private readonly limit: number,
  ) {}

  get waiting(): number {
    return this.count
  }

  /** Rejects with `Busy` if the queue is full, or is closed before the job's turn. */
  take<T>(job: () => Promise<T>): Promise<T> {
    if (this.count >= this.limit) return Promise.reject(new Busy(`${this.limit} ${this.what} are waiting already`))
    this.count++
    const run = () => (this.closed ? Promise.reject(new Busy('the server is stopping')) : job())
    const done = this.last.then(run).finally(() => this.count--)
    this.last = done.catch(() => {})
    return done
  }

  /** Resolves once the job in hand has ended. */
  async close(): Promise<void> {
    this.closed = true
    await this.last
  }
}
