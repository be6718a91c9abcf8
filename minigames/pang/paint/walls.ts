import { CELL, COLUMNS, FIELD_TOP, ROWS, type Board, type Rect, type Theme } from '../core/index.ts'
import type { Canvas } from './canvas.ts'
import { ink, inks, OUTLINE, WHITE } from './palette.ts'

/** Light, face and joint, then the two colours of what covers a wall's top. */
const MATERIALS: Record<Theme, number[]> = {
  meadow: inks('dirt3 podzol3 podzol1 lime3 grass1'),
  beach: inks('wood3 brown3 brown1 sand3 sand1'),
  forest: inks('dirt2 brown2 brown0 grass3 green2'),
  desert: inks('orange3 terracotta_orange3 terracotta_orange1 sand3 terracotta_yellow3'),
  cave: inks('light_gray3 stone3 gray2 clay3 clay2'),
  snow: inks('clay2 terracotta_light_blue3 terracotta_light_blue1 snow3 snow2'),
  city: inks('terracotta_pink3 terracotta_red3 terracotta_red0 wool3 light_gray2'),
  volcano: inks('stone3 gray3 gray0 metal3 stone3'),
  sky: inks('snow3 sand2 sand0 lime3 grass1'),
  space: inks('clay3 clay1 gray2 orange3 orange1'),
}
const ICE = inks('snow3 diamond3 diamond2 snow3 snow3')
export const BLOCK_COLOURS = inks('sand3 raw_iron3 terracotta_yellow2')
const CRACK = ink('terracotta_brown2')
const LADDER = inks('gold3 terracotta_yellow3')

function paintBrick(canvas: Canvas, x: number, y: number, isLeftHalf: boolean, material: readonly number[]): void {
  canvas.rect(x, y, CELL, CELL, material[1]!)
  canvas.rect(x, y, CELL, 1, material[0]!)
  canvas.rect(x, y + CELL - 1, CELL, 1, material[2]!)
  if (isLeftHalf) canvas.rect(x, y, 1, CELL - 1, material[0]!)
  else canvas.rect(x + CELL - 1, y, 1, CELL, material[2]!)
}

function paintIce(canvas: Canvas, x: number, y: number, glints: boolean): void {
  canvas.rect(x, y, CELL, CELL, ICE[1]!)
  canvas.rect(x, y + 6, CELL, 2, ICE[2]!)
  if (!glints) return
  canvas.line(x + 1, y + 6, x + 5, y + 2, WHITE)
  canvas.line(x + 4, y + 6, x + 6, y + 4, WHITE)
}

function paintCell(canvas: Canvas, board: Board, column: number, row: number, isIce: boolean): void {
  const [x, y] = [column * CELL, FIELD_TOP + row * CELL]
  const isOpen = (across: number, down: number) => board.tiles[row + down]?.[column + across] === 'air'
  const material = isIce ? ICE : MATERIALS[board.theme]
  if (isIce) paintIce(canvas, x, y, column % 2 === 0)
  else paintBrick(canvas, x, y, (column + row) % 2 === 0, material)
  if (isOpen(0, -1)) {
    if (!isIce) canvas.rect(x, y + 1, CELL, 3, material[4]!)
    if (!isIce) canvas.rect(x + 2, y + 4, 3, 1, material[4]!)
    canvas.rect(x, y + 1, CELL, isIce ? 1 : 2, material[3]!)
    canvas.rect(x, y, CELL, 1, OUTLINE)
  }
  if (isOpen(0, 1)) canvas.rect(x, y + CELL - 1, CELL, 1, OUTLINE)
  if (isOpen(-1, 0)) canvas.rect(x, y, 1, CELL, OUTLINE)
  if (isOpen(1, 0)) canvas.rect(x + CELL - 1, y, 1, CELL, OUTLINE)
}

/** Ice looks like ice only where it is `slippery`. */
export function paintWalls(canvas: Canvas, board: Board, slippery: boolean): void {
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const tile = board.tiles[row]![column]
      if (tile !== 'air') paintCell(canvas, board, column, row, slippery && tile === 'ice')
    }
  }
}

export function paintLadder(canvas: Canvas, { x, y, width, height }: Rect): void {
  for (let rung = y; rung < y + height; rung += CELL) {
    canvas.rect(x + 2, rung, width - 4, 4, OUTLINE)
    canvas.rect(x + 2, rung + 1, width - 4, 1, LADDER[0]!)
    canvas.rect(x + 2, rung + 2, width - 4, 1, LADDER[1]!)
  }
  for (const rail of [x, x + width - 4]) {
    canvas.rect(rail, y, 4, height, OUTLINE)
    canvas.rect(rail + 1, y + 1, 1, height - 1, LADDER[0]!)
    canvas.rect(rail + 2, y + 1, 1, height - 1, LADDER[1]!)
  }
}

/** Pale and cracked in every theme, so that a player knows what can be shot away. */
export function paintBlock(canvas: Canvas, { x, y, width, height }: Rect): void {
  canvas.rect(x, y, width, height, OUTLINE)
  canvas.rect(x + 1, y + 1, width - 2, height - 2, BLOCK_COLOURS[2]!)
  canvas.rect(x + 1, y + 1, width - 3, height - 3, BLOCK_COLOURS[0]!)
  canvas.rect(x + 2, y + 2, width - 4, height - 4, BLOCK_COLOURS[1]!)
  for (let top = y; top < y + height; top += CELL) {
    for (let left = x + (width > CELL ? 4 : 0); left <= x + width - CELL; left += 2 * CELL) {
      const lean = ((left + top) / CELL) & 1 ? 1 : -1
      canvas.line(left + 4 + lean, top + 1, left + 4 - lean, top + 3, CRACK)
      canvas.line(left + 4 - lean, top + 3, left + 4 + lean * 2, top + 6, CRACK)
      canvas.dot(left + 4 - lean * 2, top + 4, CRACK)
    }
  }
}
