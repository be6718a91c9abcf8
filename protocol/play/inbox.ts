import type { Intent } from '../../survival/ports.ts'

/** A function runs when the game takes its turn, and gives the intent if one still applies by then. */
export type Pending = Intent | (() => Intent | undefined)

/** An entry weighs its packet's bytes, within these bounds. A walking player fills the queue in about four minutes. */
const WEIGHT = { min: 128, max: 20 * 1024, total: 1024 * 1024 }

/** One player's intents, in order, until the game takes them. */
export class Inbox {
  private readonly entries: (Pending | undefined)[] = []
  private head = 0
  /** Of all that was added since the queue was last empty. */
  private weight = 0

  /** Moves are shed from here on, so that a long pause in the game disconnects nobody. */
  get crowded(): boolean {
    return this.weight > WEIGHT.total / 2
  }

  /** False if it is full. */
  add(entry: Pending, packetBytes: number): boolean {
    this.weight += Math.min(Math.max(packetBytes, WEIGHT.min), WEIGHT.max)
    if (this.weight > WEIGHT.total) return false
    this.entries.push(entry)
    return true
  }

  take(): Intent | undefined {
    while (this.head < this.entries.length) {
      const entry = this.entries[this.head]
      this.entries[this.head++] = undefined
      if (this.head === this.entries.length) this.head = this.weight = this.entries.length = 0
      const intent = typeof entry === 'function' ? entry() : entry
      if (intent) return intent
    }
    return undefined
  }
}
