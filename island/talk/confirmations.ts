import type { Skyblock } from '../skyblock.ts'

/** An expired request is remembered this long, so that a late confirmation is told that it is late. */
const REMEMBERED_MS = 60 * 60_000

/** Things that must be asked for and then confirmed. Each asker has one request at a time. */
export class Confirmations {
  private readonly requests = new Map<string, { what: string; until: number }>()

  constructor(private readonly sky: Skyblock) {}

  /** `asker` is a player's id, or any other name for the console. `what` names the act and all that it acts on. */
  ask(asker: string, what: string): void {
    const { clock, settings } = this.sky.realm
    for (const [key, { until }] of this.requests) if (until + REMEMBERED_MS < clock.now()) this.requests.delete(key)
    this.requests.set(asker, { what, until: clock.now() + settings.islands.confirmSeconds * 1000 })
  }

  /** Ends the request, if it was for that. */
  confirm(asker: string, what: string): 'confirmed' | 'expired' | 'unasked' {
    const request = this.requests.get(asker)
    if (request?.what !== what) return 'unasked'
    this.requests.delete(asker)
    return this.sky.realm.clock.now() <= request.until ? 'confirmed' : 'expired'
  }
}
