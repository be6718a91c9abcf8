import type { Limits } from './options.ts'

const LOOPBACK = /^(::1$|(::ffff:)?127\.|(0:){7}1$)/

/** One connection's place. */
export interface Seat {
  /** Counts it against an address, once. False if that address has too many connections. */
  assign(address: string): boolean
  release(): void
}

/** Counts open connections, in all and by address. */
export class Seats {
  private total = 0
  private readonly byAddress = new Map<string, number>()

  constructor(private readonly limits: Pick<Limits, 'connections' | 'connectionsPerAddress'>) {}

  /** Undefined if all are taken. */
  take(): Seat | undefined {
    if (this.total >= this.limits.connections) return undefined
    this.total++
    let assigned: string | undefined
    return {
      assign: (address) => {
        const full = this.heldBy(address) >= this.limits.connectionsPerAddress && !LOOPBACK.test(address)
        if (!full) this.count((assigned = address), 1)
        return !full
      },
      release: () => {
        this.total--
        if (assigned !== undefined) this.count(assigned, -1)
      },
    }
  }

  private heldBy(address: string): number {
    return this.byAddress.get(address) ?? 0
  }

  private count(address: string, change: number): void {
    const held = this.heldBy(address) + change
    if (held > 0) this.byAddress.set(address, held)
    else this.byAddress.delete(address)
  }
}
