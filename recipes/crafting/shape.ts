/** A rectangle with no empty row or column at its edges. */
export interface Shape<T> {
  readonly width: number
  readonly height: number
  /** Row by row, with null for a gap. */
  readonly cells: readonly (T | null)[]
}

/** The filled part of a grid given row by row. Undefined if the grid is empty. */
export function trimmed<T>(grid: readonly (T | null)[], gridWidth: number): Shape<T> | undefined {
  const filled = grid.flatMap((cell, index) => (cell === null ? [] : index))
  if (filled.length === 0) return undefined
  const columns = filled.map((index) => index % gridWidth)
  const left = Math.min(...columns)
  const top = Math.floor(filled[0]! / gridWidth)
  const width = Math.max(...columns) - left + 1
  const height = Math.floor(filled.at(-1)! / gridWidth) - top + 1
  const cells: (T | null)[] = []
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) cells.push(grid[y * gridWidth + x] ?? null)
  }
  return { width, height, cells }
}

export function mirrored<T>({ width, height, cells }: Shape<T>): Shape<T> {
  return { width, height, cells: cells.map((_, index) => cells[index + width - 1 - 2 * (index % width)] ?? null) }
}
