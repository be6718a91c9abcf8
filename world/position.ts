import type { BlockPos, Dimension, Direction, Point } from './ports.ts'

/** Every world stores 17 x 17 chunks: blocks -128 to 143 in X and Z. Beyond them is only air. */
export const CHUNK_RADIUS = 8
export const MIN_BLOCK = -CHUNK_RADIUS * 16
export const MAX_BLOCK = CHUNK_RADIUS * 16 + 15

export const DIMENSIONS: Readonly<Record<Dimension['name'], Dimension>> = {
  overworld: { name: 'overworld', minY: -64, height: 384, hasSkyLight: true },
  the_nether: { name: 'the_nether', minY: 0, height: 256, hasSkyLight: false },
  the_end: { name: 'the_end', minY: 0, height: 256, hasSkyLight: true },
}

export type Horizontal = Exclude<Direction, 'up' | 'down'>
export type Axis = 'x' | 'y' | 'z'

/** In the game's order, where a direction's index with the low bit flipped is its opposite. */
export const DIRECTIONS: readonly Direction[] = ['down', 'up', 'north', 'south', 'west', 'east']

/** Clockwise from above. */
export const HORIZONTALS: readonly Horizontal[] = ['north', 'east', 'south', 'west']

export const at = (x: number, y: number, z: number): Point => ({ x, y, z })

export const NORMALS: Readonly<Record<Direction, Point>> = {
  down: at(0, -1, 0),
  up: at(0, 1, 0),
  north: at(0, 0, -1),
  south: at(0, 0, 1),
  west: at(-1, 0, 0),
  east: at(1, 0, 0),
}

const OPPOSITES = { down: 'up', up: 'down', north: 'south', south: 'north', west: 'east', east: 'west' } as const

export const opposite = <D extends Direction>(direction: D): (typeof OPPOSITES)[D] => OPPOSITES[direction]
export const clockwise = (side: Horizontal): Horizontal => HORIZONTALS[(HORIZONTALS.indexOf(side) + 1) % 4]!
export const counterClockwise = (side: Horizontal): Horizontal => opposite(clockwise(side))
export const axisOf = (direction: Direction): Axis => (NORMALS[direction].x ? 'x' : NORMALS[direction].y ? 'y' : 'z')

export function beside(pos: BlockPos, direction: Direction, distance = 1): BlockPos {
  const { x, y, z } = NORMALS[direction]
  return at(pos.x + x * distance, pos.y + y * distance, pos.z + z * distance)
}

export const above = (pos: BlockPos): BlockPos => at(pos.x, pos.y + 1, pos.z)
export const below = (pos: BlockPos): BlockPos => at(pos.x, pos.y - 1, pos.z)
export const blockPosOf = ({ x, y, z }: Point): BlockPos => at(Math.floor(x), Math.floor(y), Math.floor(z))
export const centreOf = ({ x, y, z }: BlockPos): Point => at(x + 0.5, y + 0.5, z + 0.5)
export const samePos = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y && a.z === b.z
export const distanceSquared = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2

/** The side that someone with this yaw faces. */
export const facingOf = (yaw: number): Horizontal => HORIZONTALS[(Math.floor(yaw / 90 + 0.5) + 2) & 3]!

/** The unit vector along a line of sight. */
export function lookVector(yaw: number, pitch: number): Point {
  const [y, p] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180]
  return at(-Math.sin(y) * Math.cos(p), -Math.sin(p), Math.cos(y) * Math.cos(p))
}

/** A position as one 27-bit number, for keys and queues. Covers X and Z from -256 to 255, and Y from -128 to 383. */
export const pack = (x: number, y: number, z: number): number => ((x + 256) << 18) | ((z + 256) << 9) | (y + 128)
export const packPos = ({ x, y, z }: BlockPos): number => pack(x, y, z)
export const packedX = (key: number): number => (key >> 18) - 256
export const packedY = (key: number): number => (key & 511) - 128
export const packedZ = (key: number): number => ((key >> 9) & 511) - 256
export const unpack = (key: number): BlockPos => at(packedX(key), packedY(key), packedZ(key))

/** A block's index within its section. */
export const cellOf = (x: number, y: number, z: number): number => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15)
