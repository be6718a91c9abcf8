import type { Limits } from './options.ts'

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/

/** Counts open connections, in all and by address. */
export class Seats {
  private total = 0
  private readonly byAddress = new Map<string, number>()

  constructor(private readonly limits: Pick<Limits, 'connections' | 'connectionsPerAddress'>) {}

  take(address: string): boolean {
    const held = this.byAddress.get(address) ?? 0
    if (this.total >= this.limits.connections) return false
    if (held >= this.limits.connectionsPerAddress && !LOOPBACK.test(address)) return false
    this.total++
    this.byAddress.set(address, held + 1)
    return true
  }

  release(address: string): void {
    const left = this.byAddress.get(address)! - 1
    this.total--
    if (left > 0) this.byAddress.set(address, left)
    else this.byAddress.delete(address)
  }
}
