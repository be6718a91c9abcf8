import type { BookKind } from '../../../survival/ports.ts'
import { decode } from '../../wire/codec.ts'
import { oneOf } from '../../wire/reader.ts'
import type { Decoders } from './decoder.ts'

/** In the order of their ids. */
const RECIPE_BOOKS: readonly BookKind[] = ['crafting', 'furnace', 'blast_furnace', 'smoker']
const MAX = { pages: 100, page: 1024, title: 32 }
const OFFHAND = 40

/** The recipe book, and books that are written in. */
export const BOOKS: Decoders = {
  craft_recipe_request(reader, { connection, rates, windows }) {
    const { windowId, recipeId: listing, makeAll: all } = decode('play/craft_recipe_request', reader)
    if (listing < 0 || !rates.placeRecipe.allows(connection.receivedAt)) return undefined
    return () => (windowId === windows.id ? { kind: 'placeRecipe', listing, all } : undefined)
  },

  displayed_recipe(reader) {
    const { recipeId: listing } = decode('play/displayed_recipe', reader)
    return listing < 0 ? undefined : { kind: 'recipeSeen', listing }
  },

  recipe_book(reader) {
    const { bookId, bookOpen: open, filterActive: filtering } = decode('play/recipe_book', reader)
    return { kind: 'bookSettings', book: oneOf(RECIPE_BOOKS, bookId), open, filtering }
  },

  edit_book(reader, { connection, rates, windows }) {
    const slot = reader.varint()
    const pages = Array.from({ length: reader.count(MAX.pages) }, () => reader.string(MAX.page))
    const title = reader.bool() ? { title: reader.string(MAX.title) } : {}
    reader.end()
    if (slot !== OFFHAND && (slot < 0 || slot > 8)) return undefined
    const allowed = rates.editBook.allows(connection.receivedAt)
    const hand = slot === OFFHAND ? 'offhand' : 'mainhand'
    const edit = allowed ? ({ kind: 'editBook', slot, pages, ...title } as const) : undefined
    return () => {
      // The client has already written in its own copy.
      windows.usedHand(hand, slot)
      return edit
    }
  },
}
