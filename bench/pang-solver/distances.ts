import { type Board, CELL, COLUMNS, FIELD_TOP, type Point, ROWS } from '../../minigames/pang/core/index.ts'

const cellOf = ({ x, y }: Point) => Math.floor((y - 1 - FIELD_TOP) / CELL) * COLUMNS + Math.floor(x / CELL)

function flood(board: Board, start: number): Uint16Array {
  const distances = new Uint16Array(COLUMNS * ROWS)
  distances[start] = 1
  const queue = [start]
  for (const cell of queue) {
    for (const next of [cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS]) {
      if (distances[next] || board.tiles[Math.floor(next / COLUMNS)]![next % COLUMNS] !== 'air') continue
      distances[next] = distances[cell]! + 1
      queue.push(next)
    }
  }
  return distances
}

/** Measures, in cells, the way round walls and through blocks to the nearest of some points. */
export function distancesOn(board: Board): (from: Point, to: readonly Point[]) => number {
  const known: Uint16Array[] = []
  return (from, to) => {
    const distances = (known[cellOf(from)] ??= flood(board, cellOf(from)))
    return Math.min(...to.map((point) => distances[cellOf(point)]!))
  }
}
