/** Finds a mix of processes that uses up nothing on balance and still gains, by the simplex method. */
import { Random } from '../../world/index.ts'

export interface Process {
  /** For one run, by the number of a good: above 0 for what it makes. */
  readonly change: ReadonlyMap<number, number>
  readonly gain: number
}

/** What is left of a search's allowance, in cells of the tableau read or written. */
export interface Effort {
  left: number
}

/** Each run costs this much, so that breaking even never passes for a gain by rounding. */
const FRICTION = 1e-5
const [NO_GAIN, ZERO] = [1e-7, 1e-10]

/** Goods times processes, at 8 bytes each. */
const MAX_CELLS = 24_000_000
/** Reading down a column misses the cache, so a row costs as much as this many cells side by side. */
const ROW_COST = 16

/** The variable `basic` equals `value` plus each of `terms` times its column's variable. One below 0 is a good's stock. */
interface Row {
  basic: number
  value: number
  readonly terms: Float64Array
}

/** A little of every good to begin with: uneven, so that no two pivots tie and the search cannot cycle. */
function rowsOf(processes: readonly Process[], goods: number): Row[] {
  const random = new Random(0)
  const rows = Array.from({ length: goods }, (): Row => {
    return { basic: -1, value: 1 + random.float(), terms: new Float64Array(processes.length) }
  })
  for (const [column, { change }] of processes.entries()) {
    for (const [good, amount] of change) rows[good]!.terms[column] = amount
  }
  return rows
}

/** The column that gains most, or -1. */
function steepest({ terms }: Row): number {
  let [best, slope] = [-1, NO_GAIN]
  for (let column = 0; column < terms.length; column++) {
    if (terms[column]! > slope) slope = terms[(best = column)]!
  }
  return best
}

function firstToRunOut(rows: readonly Row[], column: number): Row | undefined {
  const room = ({ value, terms }: Row) => value / -terms[column]!
  const falling = rows.filter(({ terms }) => terms[column]! < 0)
  return falling.reduce<Row | undefined>((first, row) => (first && room(first) <= room(row) ? first : row), undefined)
}

/** Solves the row for the column's variable, and gives the columns in which it then has a term. */
function turn(row: Row, column: number): number[] {
  const { terms } = row
  const [fall, filled] = [-terms[column]!, [] as number[]]
  terms[column] = -1
  for (let each = 0; each < terms.length; each++) {
    if (terms[each] === 0) continue
    terms[each]! /= fall
    filled.push(each)
  }
  row.value /= fall
  return filled
}

function substitute(row: Row, solved: Row, column: number, filled: readonly number[]): void {
  const { terms } = row
  const weight = terms[column]!
  terms[column] = 0
  row.value += weight * solved.value
  for (const each of filled) {
    const sum = terms[each]! + weight * solved.terms[each]!
    terms[each] = Math.abs(sum) > ZERO ? sum : 0
  }
}

/**
 * Runs by the index of a process, in proportion. With a finite stock the best gain is finite unless there is such a mix, so
 * the mix is the direction in which the search finds no bound. Undefined if there is none, or the effort is spent.
 */
export function gainfulMix(
  processes: readonly Process[],
  goods: number,
  effort: Effort,
): Map<number, number> | undefined {
  const cells = goods * processes.length
  effort.left -= cells > MAX_CELLS ? Infinity : cells
  if (effort.left <= 0) return undefined
  const rows = rowsOf(processes, goods)
  const variables = [...processes.keys()]
  const gain: Row = { basic: -1, value: 0, terms: Float64Array.from(processes, (each) => each.gain - FRICTION) }
  while (effort.left > 0) {
    const column = steepest(gain)
    if (column < 0) return undefined
    const touched = rows.filter(({ terms }) => terms[column] !== 0)
    const leaving = firstToRunOut(touched, column)
    if (!leaving) {
      const runs = [
        [variables[column]!, 1] as const,
        ...touched.map(({ basic, terms }) => [basic, terms[column]!] as const),
      ]
      return new Map(runs.filter(([process]) => process >= 0))
    }
    const filled = turn(leaving, column)
    ;[leaving.basic, variables[column]] = [variables[column]!, leaving.basic]
    for (const row of [gain, ...touched]) if (row !== leaving) substitute(row, leaving, column, filled)
    effort.left -= ROW_COST * goods + 2 * processes.length + touched.length * filled.length
  }
  return undefined
}
