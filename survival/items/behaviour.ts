import type { ItemStack, Verdict } from '../../world/index.ts'
import { type BlockClick, type BlockEvent, type Names, nameMatcher } from '../blocks/behaviour.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

/** An item in a player's hand. */
export interface ItemUse {
  readonly player: Player
  readonly hand: Hand
  readonly stack: ItemStack
}

/** An item holds only the hooks that it needs. Undefined lets the next step of the click act; a refusal is told. */
export interface ItemBehaviour {
  /** A right click on a block that did not take it, before any placement. Not in adventure mode. */
  useOn?(event: BlockEvent & BlockClick & ItemUse): Verdict | undefined
  /** A right click in the air, or on a block to no effect. */
  use?(use: ItemUse): Verdict | undefined

  /** For an item whose `use` calls `player.using.start`: how long it takes, and what happens then. */
  useTicks?(stack: ItemStack): number
  finished?(use: ItemUse): void
  /** The button was let go before that, after so many ticks. */
  released?(use: ItemUse, ticks: number): void
}

export interface ItemFamily {
  readonly matches: (name: string) => boolean
  readonly behaviour: ItemBehaviour
}

/** Gives hooks to the items of those names. An item in several families has the hooks of all; the last one wins. */
export const defineItems = (names: Names, behaviour: ItemBehaviour): ItemFamily => ({
  matches: nameMatcher(names),
  behaviour,
})
