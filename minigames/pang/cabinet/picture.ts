import type { MapUpdate } from '../../../survival/index.ts'
import { HEIGHT, MAP_SIZE, MAPS, WIDTH } from './room.ts'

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

/** The tightest box round what differs in one cell. */
function changeIn(before: Int32Array, after: Int32Array, cellX: number, cellY: number): Box | undefined {
  let box: Box | undefined
  for (let y = cellY; y < cellY + CELL; y++) {
    for (let x = cellX, i = (y * WIDTH + x) / WORD; x < cellX + CELL; x += WORD, i++) {
      if (before[i] === after[i]) continue
      box ??= { left: x, top: y, right: x, bottom: y }
      box.left = Math.min(box.left, x)
      box.right = Math.max(box.right, x + WORD)
      box.bottom = y + 1
    }
  }
  return box
}

function absorb(boxes: Box[], box: Box): void {
  const near = boxes.findIndex((other) => areaOf(around(box, other)) - areaOf(box) - areaOf(other) <= SLACK)
  if (near < 0) boxes.push(box)
  else absorb(boxes, around(box, boxes.splice(near, 1)[0]!))
}

function changesIn(before: Int32Array, after: Int32Array, mapX: number, mapY: number): Box[] {
  const boxes: Box[] = []
  for (let y = mapY; y < mapY + MAP_SIZE; y += CELL) {
    for (let x = mapX; x < mapX + MAP_SIZE; x += CELL) {
      const box = changeIn(before, after, x, y)
      if (box) absorb(boxes, box)
    }
  }
  return boxes
}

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
  private readonly believed = blankScreen()

  /** The rectangles that make it `screen`, which must have come from `blankScreen`. Frames may be left out in between. */
  update(screen: Uint8Array): MapUpdate[] {
    const [before, after] = [new Int32Array(this.believed.buffer), new Int32Array(screen.buffer)]
    const updates = MAPS.flatMap(({ id, column, row }) =>
      changesIn(before, after, column * MAP_SIZE, row * MAP_SIZE).map((box) => ({
        id,
        scale: 0,
        locked: true,
        patch: patchOf(screen, box),
      })),
    )
    if (updates.length > 0) this.believed.set(screen)
    return updates
  }
}
