import { ALLOWED, type ItemStack, refuse, type Verdict, weightOf, withComponent } from '../../world/index.ts'
import { HOTBAR_SLOTS, WORN_SLOTS } from '../inventory/inventory.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Player } from '../player/player.ts'
import type { Intent } from '../ports.ts'

const MAX_PAGES = 100
/** In UTF-16 units, as the game counts. */
const MAX_PAGE_LENGTH = 1024
const MAX_TITLE_LENGTH = 32
/** All pages together, as they are saved. Vanilla has no such limit, and allows three times as much in some scripts. */
const MAX_BOOK_BYTES = MAX_PAGES * MAX_PAGE_LENGTH

/** Formatting codes, control characters other than newline, and halves of surrogate pairs. */
const UNWRITABLE = /§|(?!\n)\p{Cc}|\p{Cs}/gu

const plain = (text: string): string => text.replace(UNWRITABLE, '')

/** Stores the pages in the book and quill in that slot, and signs it if there is a title. */
export function editBook(player: Player, intent: Intent & { kind: 'editBook' }): void {
  const { slot } = intent
  const atHand = (slot >= 0 && slot < HOTBAR_SLOTS) || slot === WORN_SLOTS.offhand
  const book = atHand ? player.inventory.get(slot) : null
  if (book && plainItemOf(book) === 'writable_book') player.accept(write(player, book, intent))
  // The client has already put the text into its own copy.
  player.screen.resend()
}

function write({ inventory, name }: Player, book: ItemStack, intent: Intent & { kind: 'editBook' }): Verdict {
  const pages = intent.pages.map(plain)
  if (!fits(pages)) return refuse('book-too-long')
  // The text is kept even if the title is then refused.
  inventory.set(intent.slot, withComponent(book, 'writable_book_content', pages.length > 0 ? { pages } : undefined))
  if (intent.title === undefined) return ALLOWED

  const title = plain(intent.title).replaceAll('\n', '').trim()
  if (title === '' || title.length > MAX_TITLE_LENGTH) return refuse('book-title')
  const signed = { ...withComponent(book, 'writable_book_content', undefined), item: 'written_book' }
  // Spelled as commands and packs spell it, so that equal books stack.
  const content = { title, author: name, ...(pages.length > 0 && { pages }), resolved: true }
  inventory.set(intent.slot, withComponent(signed, 'written_book_content', content))
  return ALLOWED
}

function fits(pages: readonly string[]): boolean {
  if (pages.length > MAX_PAGES || pages.some((page) => page.length > MAX_PAGE_LENGTH)) return false
  return weightOf(pages.join('')) - weightOf('') <= MAX_BOOK_BYTES
}
