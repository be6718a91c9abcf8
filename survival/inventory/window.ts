import type { Slot, Verdict } from '../../world/index.ts'
import type { Click, Offers, WindowValue } from '../ports.ts'

/**
 * What one player's screen shows, from its opening to its closing. It holds no items of its own: they are in the
 * inventory or in blocks. A window whose clicks move items is an `ItemWindow` with a layout.
 */
export interface Window {
  /** Its slots are buttons. */
  readonly isMenu?: boolean
  /** Every slot, in the game's order. */
  slots(): Slot[]
  /** Does all that the click asks for, or nothing. */
  click(click: Click): Verdict
  /** The numbers that its screen draws, such as a furnace's bars, in the game's order. Asked every tick. */
  values?(): readonly WindowValue[]
  /** A button of the screen. One that it lacks does nothing. */
  press?(button: number): void
  /** An anvil's text field. A client sends it empty when it holds the item's own name. */
  rename?(name: string): void
  /** A merchant's list. Asked every tick, and sent whenever it is another object. */
  offers?(): Offers
  /** The index may lie beyond the list. */
  selectTrade?(index: number): void
  /** The client closes the window right after this. */
  setBeacon?(primary: string | null, secondary: string | null): void
  /** The recipes have been replaced while it was open. All its slots are sent after this. */
  reloaded?(): void
  /** What the window is opened on; absent for the inventory's own. */
  readonly source?: WindowSource
}

export interface WindowSource {
  /** Asked before each click and at the end of each tick. False closes the window. */
  isUsable(): boolean
  /** Stays the same array until the items change. */
  items?(): readonly Slot[]
  opened?(): void
  closed?(): void
}
