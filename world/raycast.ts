import type { BlockState, ShapeBox } from '../data/index.ts'
import { type BlockReader, type Box, eachBlockIn, shifted } from './collision.ts'
import type { BlockPos, Direction, Point } from './ports.ts'
import type { Axis } from './position.ts'

export interface RayHit {
  readonly pos: BlockPos
  readonly face: Direction
  readonly distance: number
}

const AXES: readonly Axis[] = ['x', 'y', 'z']
const ENTRY_FACES = [
  ['west', 'east'],
  ['down', 'up'],
  ['north', 'south'],
] as const

/** The first block that a ray meets. It tries every block around the ray, so keep that to a few blocks' length. */
export function raycast(
  world: BlockReader,
  from: Point,
  direction: Point,
  length: number,
  shapeOf: (state: BlockState) => readonly ShapeBox[],
): RayHit | undefined {
  let nearest: RayHit | undefined
  eachBlockIn(boxAlong(from, direction, length), (pos) => {
    for (const box of shapeOf(world.blockAt(pos))) {
      const entry = enterBox(shifted(box, pos), from, direction)
      if (entry && entry.distance <= length && entry.distance < (nearest?.distance ?? Infinity)) {
        nearest = { pos, ...entry }
      }
    }
  })
  return nearest
}

/** A box just large enough to hold the ray. */
export function boxAlong(from: Point, direction: Point, length: number): Box {
  const low = (axis: Axis) => from[axis] + Math.min(0, direction[axis] * length) - 0.01
  const high = (axis: Axis) => from[axis] + Math.max(0, direction[axis] * length) + 0.01
  return [low('x'), low('y'), low('z'), high('x'), high('y'), high('z')]
}

/** Where a ray enters the box; at distance 0 if it starts inside. One along a seam belongs to the box on the high side. */
export function enterBox(box: Box, from: Point, direction: Point): Omit<RayHit, 'pos'> | undefined {
  let [near, far] = [-Infinity, Infinity]
  let face: Direction = 'up'
  for (const [i, axis] of AXES.entries()) {
    const [low, high] = [box[i]! - from[axis], box[i + 3]! - from[axis]]
    if (direction[axis] === 0) {
      if (low > 0 || high <= 0) return undefined
      continue
    }
    const [a, b] = [low / direction[axis], high / direction[axis]]
    if (Math.min(a, b) > near) [near, face] = [Math.min(a, b), ENTRY_FACES[i]![a < b ? 0 : 1]]
    far = Math.min(far, Math.max(a, b))
  }
  return near <= far && far > 0 ? { face, distance: Math.max(0, near) } : undefined
}
