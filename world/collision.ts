import type { BlockState } from '../data/index.ts'
import { carriedBy } from './carried.ts'
import type { BlockEntity, BlockPos, Point } from './ports.ts'
import { at } from './position.ts'

/** minX, minY, minZ, maxX, maxY, maxZ, in world coordinates. */
export type Box = readonly [number, number, number, number, number, number]

export interface BlockReader {
  blockAt(pos: BlockPos): BlockState
  blockEntityAt?(pos: BlockPos): BlockEntity | undefined
}

/** Boxes that overlap by less than this only touch. */
const EPSILON = 1e-7

export function boxAround({ x, y, z }: Point, width: number, height: number): Box {
  return [x - width / 2, y, z - width / 2, x + width / 2, y + height, z + width / 2]
}

export function shifted(box: Box, { x, y, z }: Point): Box {
  return [box[0] + x, box[1] + y, box[2] + z, box[3] + x, box[4] + y, box[5] + z]
}

/** Wider on every side; negative amounts shrink. */
export function grown(box: Box, x: number, y = x, z = x): Box {
  return [box[0] - x, box[1] - y, box[2] - z, box[3] + x, box[4] + y, box[5] + z]
}

const overlapsOn = (a: Box, b: Box, axis: number): boolean =>
  a[axis]! < b[axis + 3]! - EPSILON && b[axis]! < a[axis + 3]! - EPSILON

export const overlaps = (a: Box, b: Box): boolean => overlapsOn(a, b, 0) && overlapsOn(a, b, 1) && overlapsOn(a, b, 2)

/** A block's collision boxes at a position. */
export const boxesAt = (pos: BlockPos, state: BlockState): Box[] => state.boxes.map((box) => shifted(box, pos))

/** Calls `visit` for each block position that the box reaches into. */
export function eachBlockIn(box: Box, visit: (pos: BlockPos) => void): void {
  for (let y = Math.floor(box[1]); y < box[4]; y++) {
    for (let z = Math.floor(box[2]); z < box[5]; z++) {
      for (let x = Math.floor(box[0]); x < box[3]; x++) visit(at(x, y, z))
    }
  }
}

/** The collision boxes that overlap `box`, from the blocks that `counts` accepts. */
export function obstaclesIn(world: BlockReader, box: Box, counts?: (state: BlockState) => boolean): Box[] {
  const found: Box[] = []
  // Fences and walls reach half a block into the cell above them.
  eachBlockIn([box[0], box[1] - 0.5, box[2], box[3], box[4], box[5]], (pos) => {
    const state = world.blockAt(pos)
    const solid = state.name === 'moving_piston' ? (carriedBy(world.blockEntityAt?.(pos)) ?? state) : state
    if (solid.boxes.length === 0 || counts?.(state) === false) return
    for (const obstacle of boxesAt(pos, solid)) if (overlaps(obstacle, box)) found.push(obstacle)
  })
  return found
}

export const collides = (world: BlockReader, box: Box): boolean => obstaclesIn(world, box).length > 0

/** How much of `motion` the box can make: along Y first, then X and Z, sliding along what it meets. */
export function slide(world: BlockReader, box: Box, motion: Point): Point {
  const [x, y, z] = [motion.x / 2, motion.y / 2, motion.z / 2]
  const obstacles = obstaclesIn(world, grown(shifted(box, at(x, y, z)), Math.abs(x), Math.abs(y), Math.abs(z)))
  if (obstacles.length === 0) return at(motion.x, motion.y, motion.z)
  const dy = clip(box, obstacles, 1, motion.y)
  const dx = clip(shifted(box, at(0, dy, 0)), obstacles, 0, motion.x)
  return at(dx, dy, clip(shifted(box, at(dx, dy, 0)), obstacles, 2, motion.z))
}

function clip(box: Box, obstacles: readonly Box[], axis: number, distance: number): number {
  for (const obstacle of obstacles) {
    if (!overlapsOn(box, obstacle, (axis + 1) % 3) || !overlapsOn(box, obstacle, (axis + 2) % 3)) continue
    const [ahead, behind] = [obstacle[axis]! - box[axis + 3]!, obstacle[axis + 3]! - box[axis]!]
    if (distance > 0 && ahead >= -EPSILON) distance = Math.min(distance, Math.max(0, ahead))
    if (distance < 0 && behind <= EPSILON) distance = Math.max(distance, Math.min(0, behind))
  }
  return distance
}

/** The squared distance from a point to the nearest point of a box. */
export function distanceToBoxSquared({ x, y, z }: Point, box: Box): number {
  const gap = (value: number, axis: number) => Math.max(box[axis]! - value, 0, value - box[axis + 3]!)
  return gap(x, 0) ** 2 + gap(y, 1) ** 2 + gap(z, 2) ** 2
}
