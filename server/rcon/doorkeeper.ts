import { createHash, timingSafeEqual } from 'node:crypto'

const FIRST_WAIT_MS = 1000
const LONGEST_WAIT_MS = 30_000
/** For everyone after any wrong password, so that many addresses do not add up. It also bounds `failures`. */
const COMMON_WAIT_MS = 100
const FORGET_MS = 10 * 60_000

const digest = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest()

/**
 * Checks passwords. After a wrong one, the address's next try waits before it is even looked at, so that neither
 * hanging up nor trying on several connections tells a guesser anything sooner. Times are milliseconds.
 */
export class Doorkeeper {
  private readonly expected: Buffer
  /** The oldest first. */
  private readonly failures = new Map<string, { at: number; wait: number }>()
  private lastFailure = -Infinity

  constructor(
    password: string,
    private readonly now: () => number,
  ) {
    this.expected = digest(password)
  }

  /** The verdict, or how long to wait before asking again. */
  check(address: string, password: Buffer): boolean | { wait: number } {
    const now = this.now()
    for (const [each, { at }] of this.failures) {
      if (now - at < FORGET_MS) break
      this.failures.delete(each)
    }
    const last = this.failures.get(address)
    const wait = Math.max(this.lastFailure + COMMON_WAIT_MS, last ? last.at + last.wait : 0) - now
    if (wait > 0) return { wait }
    if (timingSafeEqual(digest(password), this.expected)) return true
    this.lastFailure = now
    this.failures.delete(address)
    this.failures.set(address, { at: now, wait: last ? Math.min(last.wait * 2, LONGEST_WAIT_MS) : FIRST_WAIT_MS })
    return false
  }
}
