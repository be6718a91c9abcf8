import type { BlockState } from '../data/index.ts'
import type { BlockPos, ItemStack, Point } from '../world/index.ts'
import { itemIdOf } from './items/plain.ts'
import type { Player } from './player/player.ts'

/**
 * `mine` is a block that no player placed, and `harvest` a plant that was ripe or grew by itself: `what` is the block.
 * `kill`, `breed` and `shear` name a mob, and the others an item, a custom one by its own id. From `sell` on they are skyblock's.
 */
export const DEEDS = [
  'mine',
  'harvest',
  'place',
  'craft',
  'smelt',
  'kill',
  'fish',
  'breed',
  'shear',
  'sell',
  'buy',
  'deposit',
  'upgrade',
  'place-minion',
  'collect-minion',
  'upgrade-minion',
  'incubate',
] as const

/** Something that a player has done in survival or adventure mode. */
export interface Deed {
  readonly kind: 'deed'
  readonly deed: (typeof DEEDS)[number]
  readonly player: Player
  readonly what: string
  readonly count: number
  /** For `craft`. */
  readonly recipeId?: string
  /** For `mine` and `harvest`. `generated` is a block that lava and water made. */
  readonly block?: BlockState
  readonly generated?: boolean
  /** For `mine`, `harvest`, `kill` and `fish`: where it was, and the loot that was rolled, without what was carried or held. */
  readonly at?: Point
  readonly loot?: readonly ItemStack[]
}

/** A player has been in the portal block at `pos` for long enough. Do not move them before their tick is over. */
export interface PortalEntry {
  readonly kind: 'portal'
  readonly player: Player
  readonly pos: BlockPos
  readonly block: BlockState
}

/** News for the rules above these. It comes after the fact, and cannot be undone. */
export type GameEvent =
  { readonly kind: 'playerHit'; readonly attacker: Player; readonly victim: Player } | Deed | PortalEntry

/** Reports nothing for a player in creative mode. A stack is named by its item, or a custom item's own id. */
export function reportDeed(
  player: Player,
  deed: Deed['deed'],
  what: string | ItemStack,
  details: Partial<Omit<Deed, 'kind' | 'deed' | 'player' | 'what'>> = {},
): void {
  if (player.invulnerable) return
  const named = typeof what === 'string' ? { what, count: 1 } : { what: itemIdOf(what), count: what.count }
  player.game.report({ kind: 'deed', deed, player, ...named, ...details })
}
