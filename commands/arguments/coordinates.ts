import { at, type BlockPos, blockPosOf, lookVector, type Point, type Pose } from '../../world/index.ts'
import type { Argument } from '../core/declare.ts'
import type { Input } from '../core/input.ts'
import { excerpt, misuse, ok, type Outcome, problem } from '../core/outcome.ts'

/** Vanilla's bounds, in blocks from the origin. */
const MAX_ACROSS = 30_000_000
const MAX_UP = 20_000_000

const COORDINATE = /(?=\S)([~^]?)(-?(?:\d{1,20}(?:\.\d*)?|\.\d+))?(?!\S)/y

interface Coordinate {
  /** `~` counts from the sender's position, and `^` along the sender's left, up and forward. */
  readonly mark: string
  readonly amount: number
  readonly hasPoint: boolean
}

function readCoordinates(input: Input, count: number, wholeOnly = false): Outcome<Coordinate[]> {
  const coordinates: Coordinate[] = []
  while (coordinates.length < count) {
    input.skipSpaces()
    if (input.ended) return misuse('command-incomplete')
    const text = excerpt(input.nextWord)
    const match = input.take(COORDINATE)
    if (!match) return misuse('command-expected-coordinate', { text })
    const [, mark = '', number = '0'] = match
    const hasPoint = number.includes('.')
    if (wholeOnly && hasPoint && !mark) return problem('command-expected-integer', { text })
    coordinates.push({ mark, amount: Number(number), hasPoint })
  }
  return ok(coordinates)
}

function alongSight(origin: Pose, [left, up, forward]: readonly Coordinate[]): Point {
  const { yaw, pitch } = origin
  const [leftwards, upwards, ahead] = [lookVector(yaw - 90, 0), lookVector(yaw, pitch - 90), lookVector(yaw, pitch)]
  const along = (axis: keyof Point) => {
    const offset = leftwards[axis] * left!.amount + upwards[axis] * up!.amount + ahead[axis] * forward!.amount
    // Rounded, or a right angle's cosine would tip a position on a block's edge into the next block.
    return origin[axis] + Math.round(offset * 1e9) / 1e9
  }
  return at(along('x'), along('y'), along('z'))
}

function readPoint(input: Input, origin: Pose, wholeOnly: boolean): Outcome<Point> {
  const read = readCoordinates(input, 3, wholeOnly)
  if (!read.ok) return read
  const local = read.value.filter(({ mark }) => mark === '^').length
  if (local === 1 || local === 2) return problem('command-mixed-coordinates')
  const resolve = (index: number, from: number, middle: number) => {
    const { mark, amount, hasPoint } = read.value[index]!
    return amount + (mark ? from : hasPoint ? 0 : middle)
  }
  const point = local
    ? alongSight(origin, read.value)
    : at(resolve(0, origin.x, 0.5), resolve(1, origin.y, 0), resolve(2, origin.z, 0.5))
  const inside = Math.max(Math.abs(point.x), Math.abs(point.z)) < MAX_ACROSS && Math.abs(point.y) < MAX_UP
  return inside ? ok(point) : problem('command-position-too-far', { across: MAX_ACROSS, up: MAX_UP })
}

/** Fills in the coordinates that are still missing with `~`, or with `^` after one. */
function suggestRest(typed: string, count: number): string[] {
  const given = typed.split(' ').filter((part) => part !== '')
  if (given.length >= count || !given.every((part) => /^[~^]?-?[\d.]*$/.test(part))) return []
  const filler = typed.startsWith('^') ? '^' : '~'
  return [[...given, ...Array<string>(count - given.length).fill(filler)].join(' ')]
}

/** A point, where a whole X or Z means the middle of that block. */
export function position<Name extends string>(name: Name): Argument<Name, Point> {
  return {
    name,
    shape: { parser: { type: 'vec3' } },
    read: (input, { origin }) => readPoint(input, origin, false),
    suggest: (typed) => suggestRest(typed, 3),
  }
}

/** It may lie outside the world. */
export function blockPos<Name extends string>(name: Name): Argument<Name, BlockPos> {
  return {
    name,
    shape: { parser: { type: 'block_pos' } },
    read(input, { origin }) {
      const point = readPoint(input, origin, true)
      return point.ok ? ok(blockPosOf(point.value)) : point
    },
    suggest: (typed) => suggestRest(typed, 3),
  }
}

const wrapDegrees = (angle: number) => (((angle % 360) + 540) % 360) - 180

/** Yaw from -180 to 180, and pitch from -90 to 90. */
export function rotation<Name extends string>(name: Name): Argument<Name, Pick<Pose, 'yaw' | 'pitch'>> {
  return {
    name,
    shape: { parser: { type: 'rotation' } },
    read(input, { origin }) {
      const read = readCoordinates(input, 2)
      if (!read.ok) return read
      if (read.value.some(({ mark }) => mark === '^')) return problem('command-local-rotation')
      const angle = ({ mark, amount }: Coordinate, from: number) => wrapDegrees(amount + (mark ? from : 0))
      const pitch = angle(read.value[1]!, origin.pitch)
      return ok({ yaw: angle(read.value[0]!, origin.yaw), pitch: Math.min(90, Math.max(-90, pitch)) })
    },
    suggest: (typed) => (typed.startsWith('^') ? [] : suggestRest(typed, 2)),
  }
}
