import { boardOf, FIELD_TOP, SCREEN_HEIGHT, SCREEN_WIDTH, THEMES, type Board, type Rect } from '../core/index.ts'
import { backdropOf } from './backdrops/index.ts'
import { Canvas } from './canvas.ts'
import { spriteOf } from './sprites.ts'
import { ballSprite } from './things.ts'
import { paintBlock, paintLadder, paintWalls } from './walls.ts'

/** All that stands still on a board. A theme's second board sees its backdrop from the other side. */
export function paintField(canvas: Canvas, board: Board, blocks: readonly Rect[], slippery: boolean): void {
  canvas.pixels.set(backdropOf(board.theme).pixels)
  if (board.number > THEMES.length) {
    for (let row = 0; row < SCREEN_HEIGHT; row++) {
      canvas.pixels.subarray(row * SCREEN_WIDTH, (row + 1) * SCREEN_WIDTH).reverse()
    }
  }
  paintWalls(canvas, board, slippery)
  for (const ladder of board.ladders) paintLadder(canvas, ladder)
  for (const block of blocks) paintBlock(canvas, block)
}

/** At most two sizes of each board, with and without ice. */
const previews = new Map<string, Canvas>()

/** A board as it starts, `shrink` times smaller. */
export function previewOf(number: number, shrink: 2 | 6, slippery: boolean): Canvas {
  const key = `${number} ${shrink} ${slippery}`
  let preview = previews.get(key)
  if (!preview) {
    const board = boardOf(number)
    const whole = new Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
    paintField(whole, board, board.blocks, slippery)
    for (const { size, x, y } of board.balls) whole.centre(ballSprite(size), x, y)
    const height = Math.ceil((SCREEN_HEIGHT - FIELD_TOP) / shrink)
    preview = spriteOf(SCREEN_WIDTH / shrink, height, (x, y) => whole.at(x * shrink + 1, FIELD_TOP + y * shrink + 1))
    previews.set(key, preview)
  }
  return preview
}
