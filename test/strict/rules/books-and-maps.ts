import { OFF_HAND } from '../facts/menus.ts'
import { plainText } from '../text.ts'
import { check, checkRange } from '../violation.ts'
import { entryName } from './references.ts'

const SIZE = 128
/** There are 62 base colours, of four shades each. */
const COLORS = 62 * 4

function drawPatch(pixels, { columns, rows, x, y, data }) {
  const inside = x + columns <= SIZE && y + rows <= SIZE && data.length === columns * rows
  check(inside, 'map-patch', `${data.length} pixels as ${columns} x ${rows} at ${x}, ${y}`)
  check(
    data.every((color) => color < COLORS),
    'map-patch',
    'a colour that maps do not have',
  )
  for (let row = 0; row < rows; row++)
    pixels.set(data.subarray(row * columns, (row + 1) * columns), (y + row) * SIZE + x)
}

function markerOf(s, { type, x, z, direction }) {
  checkRange(direction, 0, 15, "a marker's rotation")
  return { type: entryName(s, 'map_decoration_type', type), x, y: z, rotation: direction }
}

export const booksAndMaps = {
  rules: {
    'map-patch': 'pixels that lie outside the map, do not fill their rectangle, or are of no map colour',
    'book-missing': 'open_book for a hand that holds no pages',
  },
  state: () => ({ maps: new Map() }),
  enter(s) {
    s.openedBook = undefined
  },
  play: {
    map(s, { itemDamage: id, scale, locked, icons, ...patch }) {
      checkRange(scale, 0, 4, "a map's scale")
      // The game takes the scale and the lock from the first packet only.
      if (!s.maps.has(id)) s.maps.set(id, { id, scale, locked, markers: [], pixels: new Uint8Array(SIZE * SIZE) })
      const map = s.maps.get(id)
      if (icons) map.markers = icons.map((icon) => markerOf(s, icon))
      if (patch.columns > 0) drawPatch(map.pixels, patch)
    },
    open_book(s, { hand }) {
      const item = hand === 'main_hand' ? s.heldItem : s.inventory[OFF_HAND]
      const { written_book_content: signed, writable_book_content: draft } = item?.components ?? {}
      check(signed || draft || item?.name === 'writable_book', 'book-missing', `the ${hand} holds ${item?.name}`)
      const pages = (signed ?? draft)?.pages.map(({ content }) => plainText(content)) ?? []
      s.openedBook = { title: signed?.rawTitle, author: signed?.author, generation: signed?.generation, pages }
    },
  },
}
