import { type Text, TICKS_PER_SECOND } from '../../world/index.ts'

const KEPT = 6
const RECENT_TICKS = 5 * TICKS_PER_SECOND

/** The lines that a player has hardly had time to read, for when their client is about to clear its chat. */
export class LastTold {
  private readonly lines: { line: Text; at: number }[] = []

  constructor(private readonly player: { readonly ticks: number }) {}

  note(line: Text): void {
    if (this.lines.push({ line, at: this.player.ticks }) > KEPT) this.lines.shift()
  }

  recent(): Text[] {
    return this.lines.filter(({ at }) => this.player.ticks - at <= RECENT_TICKS).map(({ line }) => line)
  }
}
