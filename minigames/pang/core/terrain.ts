import { CELL, COLUMNS, FIELD_TOP, ROWS } from './rules.ts'
import type { Board, Rect } from './types.ts'

const STRIDE = COLUMNS + 1

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value))

const columnAt = (x: number) => clamp(Math.floor(x / CELL), 0, COLUMNS - 1)
const rowAt = (y: number) => clamp(Math.floor((y - FIELD_TOP) / CELL), 0, ROWS - 1)
/** Far edges are exclusive, so that a thing may rest against a cell. */
const columnBefore = (x: number) => clamp(Math.ceil(x / CELL) - 1, 0, COLUMNS - 1)
const rowBefore = (y: number) => clamp(Math.ceil((y - FIELD_TOP) / CELL) - 1, 0, ROWS - 1)

/** What is solid on a board while the given blocks stand. Everything beyond the frame is. */
export class Terrain {
  private readonly solid = new Uint8Array(COLUMNS * ROWS)
  /** The number of solid cells above and to the left of each grid corner. */
  private readonly sums = new Uint16Array(STRIDE * (ROWS + 1))

  constructor(
    readonly board: Board,
    blocks: readonly Rect[],
  ) {
    const { solid, sums } = this
    for (const { x, y, width, height } of blocks) {
      for (let row = rowAt(y); row <= rowBefore(y + height); row++) {
        solid.fill(1, row * COLUMNS + columnAt(x), row * COLUMNS + columnBefore(x + width) + 1)
      }
    }
    for (let row = 0; row < ROWS; row++) {
      let inRow = 0
      for (let column = 0; column < COLUMNS; column++) {
        if (board.tiles[row]![column] !== 'air') solid[row * COLUMNS + column] = 1
        inRow += solid[row * COLUMNS + column]!
        sums[(row + 1) * STRIDE + column + 1] = sums[row * STRIDE + column + 1]! + inRow
      }
    }
  }

  meetsBox(left: number, top: number, right: number, bottom: number): boolean {
    const { sums } = this
    const west = columnAt(left)
    const east = columnBefore(right) + 1
    const north = rowAt(top) * STRIDE
    const south = (rowBefore(bottom) + 1) * STRIDE
    return sums[south + east]! - sums[south + west]! - sums[north + east]! + sums[north + west]! > 0
  }

  /** For a box that stands on `x`, `y`. */
  meetsBody(x: number, y: number, width: number, height: number): boolean {
    return this.meetsBox(x - width / 2, y - height, x + width / 2, y)
  }

  meetsCircle(x: number, y: number, radius: number): boolean {
    if (!this.meetsBox(x - radius, y - radius, x + radius, y + radius)) return false
    for (let row = rowBefore(y + radius); row >= rowAt(y - radius); row--) {
      const top = FIELD_TOP + row * CELL
      const dy = y - clamp(y, top, top + CELL)
      for (let column = columnAt(x - radius); column <= columnBefore(x + radius); column++) {
        if (!this.solid[row * COLUMNS + column]) continue
        const dx = x - clamp(x, column * CELL, (column + 1) * CELL)
        if (dx * dx + dy * dy < radius * radius) return true
      }
    }
    return false
  }

  /** Whether a body of this width can stand here: on something solid, or on a ladder's top. */
  supports(x: number, y: number, width: number): boolean {
    if (y % CELL !== 0) return false
    if (this.meetsBody(x, y + 1, width, 1)) return true
    return this.board.ladders.some(
      (ladder) => ladder.y === y && Math.abs(x - middleOf(ladder)) < (ladder.width + width) / 2,
    )
  }

  /** Where a body comes to after falling by at most `distance`. */
  fall(x: number, y: number, width: number, distance: number): number {
    for (let line = Math.ceil(y / CELL) * CELL; line < y + distance; line += CELL) {
      if (this.supports(x, line, width)) return line
    }
    return y + distance
  }

  isIceBelow(x: number, y: number): boolean {
    return this.board.tiles[rowAt(y)]![columnAt(x)] === 'ice'
  }
}

export const middleOf = (rect: Rect) => rect.x + rect.width / 2

const known = new WeakMap<readonly Rect[], Terrain>()

/** Built once for each array of blocks. */
export function terrainOf(board: Board, blocks: readonly Rect[]): Terrain {
  let terrain = known.get(blocks)
  if (terrain?.board !== board) known.set(blocks, (terrain = new Terrain(board, blocks)))
  return terrain
}
