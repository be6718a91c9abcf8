import type { Player } from '../../survival/index.ts'

/** It outlasts a double click. */
const READING_TICKS = 15

/** For one button of one open menu: a click buys only what has been on show for a moment. */
export class ReadingPause {
  private shown: { terms: string; since: number } | undefined

  constructor(private readonly player: Player) {}

  /** Call it each time the button is drawn. `terms` tells one purchase from another. */
  show(terms: string): void {
    if (this.shown?.terms !== terms) this.shown = { terms, since: this.player.ticks }
  }

  /** Whether the player has had time to read the terms that hold now. If not, they are told. */
  allows(terms: string | undefined): boolean {
    const { shown, player } = this
    const read = shown !== undefined && shown.terms === terms && player.ticks - shown.since >= READING_TICKS
    if (!read) player.say('hint', 'offer-unread')
    return read
  }
}
