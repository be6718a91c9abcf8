import type { MapUpdate } from '../../../survival/index.ts'
import { HEIGHT, MAP_SIZE, MAPS, MAPS_ACROSS, WIDTH } from './room.ts'

/** Pixels are compared four at a time. */
const WORD = 4
/** Changes are first boxed within squares of this side. */
const CELL = 16
/** Two boxes go as one if that adds at most this many unchanged pixels, which cost less than a packet of their own. */
const SLACK = 512

/** In the screen's pixels. `right` and `bottom` lie just outside. */
interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

const areaOf = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top)

const around = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})

/** Makes `believed` equal to `screen`, and returns the tightest box round what differed in each cell. */
function takeChanges(believed: Int32Array, screen: Int32Array): Iterable<Box> {
  const cells = new Map<number, Box>()
  for (let i = 0; i < screen.length; i++) {
    if (believed[i] === screen[i]) continue
    believed[i] = screen[i]!
    const x = (i * WORD) % WIDTH
    const y = Math.floor((i * WORD) / WIDTH)
    const cell = Math.floor(y / CELL) * WIDTH + Math.floor(x / CELL)
    let box = cells.get(cell)
    if (!box) cells.set(cell, (box = { left: x, top: y, right: x, bottom: y }))
    box.left = Math.min(box.left, x)
    box.right = Math.max(box.right, x + WORD)
    box.bottom = y + 1
  }
  return cells.values()
}

function absorb(boxes: Box[], box: Box): void {
  const near = boxes.findIndex((other) => areaOf(around(box, other)) - areaOf(box) - areaOf(other) <= SLACK)
  if (near < 0) boxes.push(box)
  else absorb(boxes, around(box, boxes.splice(near, 1)[0]!))
}

const mapOf = ({ left, top }: Box) => Math.floor(top / MAP_SIZE) * MAPS_ACROSS + Math.floor(left / MAP_SIZE)

function patchOf(screen: Uint8Array, { left, top, right, bottom }: Box): MapUpdate['patch'] {
  const [width, height] = [right - left, bottom - top]
  const pixels = new Uint8Array(width * height)
  for (let y = top, to = 0; y < bottom; y++) {
    for (let from = y * WIDTH + left; from < y * WIDTH + right; from++) pixels[to++] = screen[from]!
  }
  return { x: left % MAP_SIZE, y: top % MAP_SIZE, width, height, pixels }
}

export const blankScreen = (): Uint8Array => new Uint8Array(WIDTH * HEIGHT)

/** The screen as one client has it. It begins in a colour that is never painted, so the first update is all of it. */
export class Picture {
  private readonly believed = new Int32Array((WIDTH * HEIGHT) / WORD)

  /** The rectangles that make it `screen`, which must have come from `blankScreen`. Frames may be left out in between. */
  update(screen: Uint8Array): MapUpdate[] {
    const boxes = MAPS.map((): Box[] => [])
    for (const box of takeChanges(this.believed, new Int32Array(screen.buffer))) absorb(boxes[mapOf(box)]!, box)
    return MAPS.flatMap(({ id }, map) =>
      boxes[map]!.map((box) => ({ id, scale: 0, locked: true, patch: patchOf(screen, box) })),
    )
  }
}
