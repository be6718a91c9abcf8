import type { BlockState, ShapeBox } from '../data/index.ts'
import { type BlockReader, type Box, eachBlockIn, shifted } from './collision.ts'
import type { BlockPos, Direction, Point } from './ports.ts'

export interface RayHit {
  readonly pos: BlockPos
  readonly face: Direction
  readonly distance: number
}

const ENTRY_FACES = [
  ['west', 'east'],
  ['down', 'up'],
  ['north', 'south'],
] as const

/** The first block that a ray meets. For rays as short as a player's reach: it tries every block around the ray. */
export function raycast(
  world: BlockReader,
  from: Point,
  direction: Point,
  length: number,
  shapeOf: (state: BlockState) => readonly ShapeBox[],
): RayHit | undefined {
  const origin = [from.x, from.y, from.z]
  const heading = [direction.x, direction.y, direction.z]
  const low = (axis: number) => origin[axis]! + Math.min(0, heading[axis]! * length) - 0.01
  const high = (axis: number) => origin[axis]! + Math.max(0, heading[axis]! * length) + 0.01
  let nearest: RayHit | undefined
  eachBlockIn([low(0), low(1), low(2), high(0), high(1), high(2)], (pos) => {
    for (const box of shapeOf(world.blockAt(pos))) {
      const entry = enter(shifted(box, pos), origin, heading)
      if (entry && entry.distance <= length && entry.distance < (nearest?.distance ?? Infinity)) {
        nearest = { pos, ...entry }
      }
    }
  })
  return nearest
}

/** Where the ray enters the box; at distance 0 if it starts inside. */
function enter(box: Box, origin: number[], heading: number[]): Omit<RayHit, 'pos'> | undefined {
  let [near, far] = [-Infinity, Infinity]
  let face: Direction = 'up'
  for (let axis = 0; axis < 3; axis++) {
    const [a, b] = [(box[axis]! - origin[axis]!) / heading[axis]!, (box[axis + 3]! - origin[axis]!) / heading[axis]!]
    if (Math.min(a, b) > near) [near, face] = [Math.min(a, b), ENTRY_FACES[axis]![a < b ? 0 : 1]]
    far = Math.min(far, Math.max(a, b))
  }
  return near <= far && far > 0 ? { face, distance: Math.max(0, near) } : undefined
}
