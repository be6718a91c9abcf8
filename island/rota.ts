/**
 * Spreads upkeep over ticks. Each member has a turn every `ticks` ticks, or more seldom if that would give more than
 * `perTick` turns in one. Someone who comes during a round has their first turn in the next.
 */
export class Rota<T> {
  private round: readonly T[] = []
  private length = 0
  private elapsed = 0

  constructor(
    private readonly members: () => Iterable<T>,
    private readonly pace: { readonly ticks: number; readonly perTick: number },
  ) {}

  /** Call once a tick. Some of those whom it gives may have left since the round began. */
  next(): readonly T[] {
    if (this.elapsed === this.length) {
      this.round = [...this.members()]
      this.length = Math.max(this.pace.ticks, Math.ceil(this.round.length / this.pace.perTick))
      this.elapsed = 0
    }
    const share = (ticks: number) => Math.ceil((ticks * this.round.length) / this.length)
    return this.round.slice(share(this.elapsed), share(++this.elapsed))
  }
}
