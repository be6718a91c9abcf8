import type { Clock } from '../../world/index.ts'

type Report = (report: { ticks: number; ms: number }) => void

/** `/tick sprint`: extra ticks of the worlds, run in whatever time the ordinary ticks leave. */
export class Sprint {
  private run: { left: number; done: number; startedAt: number; then: Report } | undefined

  constructor(private readonly clock: Clock) {}

  get running(): boolean {
    return this.run !== undefined
  }

  /** Ends the sprint that is running, if any. */
  start(ticks: number, then: Report): void {
    this.stop()
    this.run = { left: ticks, done: 0, startedAt: this.clock.now(), then }
  }

  stop(): boolean {
    const { run } = this
    this.run = undefined
    run?.then({ ticks: run.done, ms: this.clock.now() - run.startedAt })
    return run !== undefined
  }

  /** Calls `step` at least once, so that a sprint ends even on a server with no time to spare. */
  advance(step: () => void, hasTime: () => boolean): void {
    const { run } = this
    if (!run) return
    do {
      step()
      run.done++
    } while (--run.left > 0 && hasTime())
    if (run.left <= 0) this.stop()
  }
}
