import { z } from 'zod'
import {
  BALL_RADII,
  CELL,
  COLUMNS,
  FIELD_TOP,
  HERO_HEIGHT,
  HERO_WIDTH,
  MAX_BALLS,
  MAX_BLOCKS,
  MAX_DROPS,
  MAX_PICKUPS,
  ROWS,
  THEMES,
  WEAPONS,
} from './rules.ts'
import { Terrain } from './terrain.ts'
import type { Ball, BallSize, Board, Pickup, PickupKind, Point, Rect, Tile } from './types.ts'

const TILES: Record<string, Tile> = { '#': 'wall', '~': 'ice' }
const PICKUP_MARKS: Record<string, PickupKind> = {
  I: 'harpoon',
  W: 'double',
  J: 'hook',
  G: 'gun',
  F: 'fruit',
  L: 'life',
  S: 'shield',
  P: 'power',
}
/** By size: balls that set off to the right, then those that set off to the left. */
const BALL_MARKS = '1234abcd'
const BLOCK_MARKS = 'xo'
const MARKS = new Set([...Object.keys(TILES), ...Object.keys(PICKUP_MARKS), ...BALL_MARKS, ...BLOCK_MARKS, ...'.H@'])
const MAX_PLACED_PICKUPS = MAX_PICKUPS - MAX_DROPS

const name = z.string().min(1).max(20)
const file = z.strictObject({
  name: z.strictObject({ en: name, pl: name }),
  theme: z.enum(THEMES),
  seconds: z.int().min(20).max(300),
  speed: z.number().min(1).max(4).multipleOf(0.125),
  wind: z.number().min(0.5).max(3).multipleOf(0.125),
  drops: z.record(z.string().regex(/^[1-9]\d?$/), z.enum(WEAPONS)).default({}),
  grid: z.array(z.string().length(COLUMNS)).length(ROWS),
})

interface Cell {
  mark: string
  column: number
  row: number
}

const placeOf = ({ row, column }: Cell) => `row ${row + 1}, column ${column + 1}`
const footOf = ({ row, column }: Cell): Point => ({ x: (column + 0.5) * CELL, y: FIELD_TOP + (row + 1) * CELL })

function cellsOf(grid: readonly string[]): Cell[] {
  const cells = grid.flatMap((line, row) => [...line].map((mark, column) => ({ mark, column, row })))
  for (const cell of cells) {
    const inFrame = cell.row % (ROWS - 1) === 0 || cell.column % (COLUMNS - 1) === 0
    if (!MARKS.has(cell.mark)) throw new Error(`${placeOf(cell)}: unknown mark "${cell.mark}"`)
    if (inFrame && !TILES[cell.mark]) throw new Error(`${placeOf(cell)}: the frame has a gap`)
  }
  return cells
}

/** Touching cells of one mark make one rectangle. */
function rectangles(grid: readonly string[], cells: readonly Cell[], marks: string): Rect[] {
  return cells.flatMap((cell) => {
    const { mark, row, column } = cell
    if (!marks.includes(mark)) return []
    const has = (right: number, down: number) => grid[row + down]![column + right] === mark
    const isNotched = (right: number, down: number) => has(right, 0) && has(0, down) && !has(right, down)
    if ([-1, 1].some((right) => isNotched(right, -1) || isNotched(right, 1))) {
      throw new Error(`${placeOf(cell)}: the "${mark}" cells are not a rectangle`)
    }
    if (has(-1, 0) || has(0, -1)) return []
    let [width, height] = [1, 1]
    while (has(width, 0)) width++
    while (has(0, height)) height++
    return [{ x: column * CELL, y: FIELD_TOP + row * CELL, width: width * CELL, height: height * CELL }]
  })
}

function ballAt(cell: Cell, speed: number): Ball[] {
  const index = BALL_MARKS.indexOf(cell.mark)
  if (index < 0) return []
  const { x, y } = footOf(cell)
  return [{ size: (index % 4) as BallSize, x, y: y - CELL / 2, vx: index < 4 ? speed : -speed, vy: 0 }]
}

function pickupAt(cell: Cell): Pickup[] {
  const kind = PICKUP_MARKS[cell.mark]
  return kind ? [{ kind, ...footOf(cell), left: null }] : []
}

function check(board: Board): void {
  const { balls, blocks, ladders, pickups, start } = board
  const terrain = new Terrain(board, blocks)
  const smallest = balls.reduce((sum, ball) => sum + 2 ** ball.size, 0)
  if (smallest < 1 || smallest > MAX_BALLS) throw new Error(`the balls must split into 1 to ${MAX_BALLS}`)
  if (blocks.length > MAX_BLOCKS) throw new Error(`more than ${MAX_BLOCKS} blocks`)
  if (pickups.length > MAX_PLACED_PICKUPS) throw new Error(`more than ${MAX_PLACED_PICKUPS} pick-ups`)
  if (Object.keys(board.drops).length > MAX_DROPS) throw new Error(`more than ${MAX_DROPS} drops`)
  if (ladders.some((ladder) => ladder.width !== 2 * CELL)) throw new Error('a ladder is not two cells wide')
  const wedged = balls.find((ball) => terrain.meetsCircle(ball.x, ball.y, BALL_RADII[ball.size]))
  if (wedged) throw new Error(`the ball at ${wedged.x}, ${wedged.y} has no room`)
  if (terrain.meetsBody(start.x, start.y, HERO_WIDTH, HERO_HEIGHT)) throw new Error('the hero has no room')
}

/** Throws, naming the first thing that is wrong. */
export function readBoard(number: number, json: unknown): Board {
  const { data, error } = file.safeParse(json)
  if (error) throw new Error(`${z.core.toDotPath(error.issues[0]!.path) || 'the file'}: ${error.issues[0]!.message}`)
  const { grid, speed, ...details } = data
  const cells = cellsOf(grid)
  const starts = cells.filter((cell) => cell.mark === '@')
  if (starts.length !== 1) throw new Error('the grid needs exactly one "@"')
  const board: Board = {
    number,
    ...details,
    tiles: grid.map((line) => [...line].map((mark) => TILES[mark] ?? 'air')),
    ladders: rectangles(grid, cells, 'H'),
    blocks: rectangles(grid, cells, BLOCK_MARKS),
    start: footOf(starts[0]!),
    balls: cells.flatMap((cell) => ballAt(cell, speed)),
    pickups: cells.flatMap(pickupAt),
  }
  check(board)
  return board
}
