/** The packets of the recipe book and of what stations accept. */
import { fullId } from '../../data/index.ts'
import type { BookListing, GameData, Ingredient, PlayerClient } from '../../survival/ports.ts'
import { begin } from '../wire/codec.ts'
import { MAX_PACKET_BYTES } from '../wire/frames.ts'
import { knownId } from '../wire/registries.ts'
import { IDENTIFIER, Writer } from '../wire/writer.ts'
import { writeRecipeDisplay, writeSlotDisplay } from './displays.ts'

export type BookEntries = Parameters<PlayerClient['showRecipes']>[0]

/** A packet of the book is closed once it has this much. */
export const BOOK_PACKET_BYTES = 256 * 1024

/** In the order of their ids. */
export const BOOK_CATEGORIES: readonly BookListing['category'][] = [
  ...(['crafting_building_blocks', 'crafting_redstone', 'crafting_equipment', 'crafting_misc'] as const),
  ...(['furnace_food', 'furnace_blocks', 'furnace_misc', 'blast_furnace_blocks', 'blast_furnace_misc'] as const),
  ...(['smoker_food', 'stonecutter', 'smithing', 'campfire'] as const),
]
const FLAGS = { notify: 1, highlight: 2 }

const itemIds = (items: Iterable<string>) => [...items].flatMap((item) => (item === 'air' ? [] : knownId('item', item)))

/** A client refuses an ingredient with no items. */
const isSendable = ({ items }: Ingredient) => items.some((item) => item !== 'air')

/** As its tag, if it was written as one that clients are sent. `RecipeSender` sees that they have it by then. */
function writeIngredient(writer: Writer, { items, tag }: Ingredient): Writer {
  if (tag !== undefined && IDENTIFIER.test(tag)) return writer.varint(0).string(fullId(tag))
  const ids = itemIds(items)
  writer.varint(ids.length + 1)
  for (const id of ids) writer.varint(id)
  return writer
}

const encodedListings = new WeakMap<BookListing, Buffer>()

export function encodeListing(listing: BookListing): Buffer {
  const known = encodedListings.get(listing)
  if (known) return known
  const { index, display, group = -1, category, requirements } = listing
  const writer = writeRecipeDisplay(new Writer().varint(index), display)
  writer.varint(group + 1).varint(BOOK_CATEGORIES.indexOf(category))
  if (requirements?.every(isSendable)) {
    writer.bool(true).varint(requirements.length)
    for (const ingredient of requirements) writeIngredient(writer, ingredient)
  } else writer.bool(false)
  const bytes = writer.finish()
  encodedListings.set(listing, bytes)
  return bytes
}

/** Only the first packet replaces. There is none if nothing would change. */
export function encodeBookEntries(entries: BookEntries, replace: boolean): Buffer[] {
  const packets: Buffer[] = []
  for (let next = 0; next < entries.length || (replace && packets.length === 0);) {
    const first = next
    const body = new Writer()
    while (next < entries.length && body.length < BOOK_PACKET_BYTES) {
      const { listing, notify, highlight } = entries[next++]!
      body.bytes(encodeListing(listing)).u8((notify ? FLAGS.notify : 0) | (highlight ? FLAGS.highlight : 0))
    }
    const packet = begin('play/recipe_book_add', body.length + 8).varint(next - first)
    packets.push(
      packet
        .bytes(body.finish())
        .bool(replace && first === 0)
        .finish(),
    )
  }
  return packets
}

export function encodeGhost(windowId: number, { display }: BookListing): Buffer {
  return writeRecipeDisplay(begin('play/craft_recipe_response').varint(windowId), display).finish()
}

/** What each station's slots take, then the stonecutter's buttons. Yields after each, and gives up once no packet can hold them. */
export function* encodeStations({ recipes }: GameData): Generator<void, Buffer | undefined, void> {
  const writer = begin('play/declare_recipes').varint(recipes.inputs.size)
  for (const [slot, items] of recipes.inputs) {
    const ids = itemIds(items)
    writer.string(fullId(slot)).varint(ids.length)
    for (const id of ids) writer.varint(id)
  }
  const cuts = recipes.stonecutting.filter(({ ingredient }) => isSendable(ingredient))
  writer.varint(cuts.length)
  for (const { ingredient, result } of cuts) {
    writeSlotDisplay(writeIngredient(writer, ingredient), { type: 'item_stack', stack: result })
    if (writer.length > MAX_PACKET_BYTES) return undefined
    yield
  }
  return writer.finish()
}
