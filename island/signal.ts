/** News that others may follow. Listeners run at once, in the order in which they were added. */
export class Signal<Args extends unknown[]> {
  private readonly listeners: ((...args: Args) => void)[] = []

  on(listener: (...args: Args) => void): void {
    this.listeners.push(listener)
  }

  emit(...args: Args): void {
    for (const listener of this.listeners) listener(...args)
  }
}
