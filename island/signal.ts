/** A listener that keeps failing is reported again only after this many more emits: a minute of ticks. */
const QUIET_EMITS = 1200

/** News that others may follow. Listeners run at once, in the order in which they were added. */
export class Signal<Args extends unknown[]> {
  private readonly listeners: ((...args: Args) => void)[] = []
  private emits = 0

  /** With `failed`, what a listener throws goes there and the rest still run. Without it, `emit` throws. */
  constructor(private readonly failed?: (error: unknown) => void) {}

  on(listener: (...args: Args) => void): void {
    const { failed } = this
    let quietUntil = 0
    const contained = (...args: Args) => {
      try {
        listener(...args)
      } catch (error) {
        if (this.emits < quietUntil) return
        quietUntil = this.emits + QUIET_EMITS
        failed?.(error)
      }
    }
    this.listeners.push(failed ? contained : listener)
  }

  emit(...args: Args): void {
    this.emits++
    for (const listener of this.listeners) listener(...args)
  }
}
