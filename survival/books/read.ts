import { ALLOWED, type Verdict } from '../../world/index.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

/** A right click with a book. Undefined for any other item. A client opens a book and quill by itself. */
export function readBook(player: Player, hand: Hand): Verdict | undefined {
  const stack = player.inventory.held(hand)
  if (stack?.item !== 'written_book' && stack?.item !== 'writable_book') return undefined
  if (stack.components?.written_book_content) player.client.openBook(hand)
  return ALLOWED
}
