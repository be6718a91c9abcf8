/** A token bucket. Times are milliseconds on any steady clock. */
export class RateLimit {
  private tokens: number
  private updated = 0

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.tokens = burst
  }

  /** Spends `cost` if that much is left. */
  allows(now: number, cost = 1): boolean {
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.updated) * this.perSecond) / 1000)
    this.updated = now
    if (this.tokens < cost) return false
    this.tokens -= cost
    return true
  }
}
