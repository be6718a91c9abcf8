import { ProtocolError } from './wire/reader.ts'

const INTERVAL_SECONDS = 10
const TIMEOUT_SECONDS = 30

/** Seconds are counted, not read from a clock, so that a stall of the server is not blamed on its clients. */
export class KeepAlive {
  /** Milliseconds, smoothed. 0 until the first answer. */
  latency = 0
  private seconds = 0
  private awaited: bigint | undefined
  private sentAt = 0

  /** Call once a second. Returns the id to send when one is due. */
  step(maySend: boolean): bigint | 'timed-out' | undefined {
    this.seconds++
    if (this.awaited !== undefined) return this.seconds >= TIMEOUT_SECONDS ? 'timed-out' : undefined
    if (!maySend || this.seconds < INTERVAL_SECONDS) return undefined
    this.seconds = 0
    this.sentAt = performance.now()
    return (this.awaited = BigInt(Date.now()))
  }

  answered(id: bigint): void {
    if (id !== this.awaited) throw new ProtocolError('a keep-alive has the wrong id')
    this.awaited = undefined
    const elapsed = performance.now() - this.sentAt
    this.latency = Math.round(this.latency === 0 ? elapsed : (this.latency * 3 + elapsed) / 4)
  }
}
