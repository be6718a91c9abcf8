import type { BlockState } from '../../data/index.ts'
import {
  at,
  type BlockPos,
  type Box,
  enterBox,
  type Entity,
  obstaclesIn,
  packPos,
  type Point,
  type World,
} from '../../world/index.ts'

const RAY_STEP = 0.3
/** The strength that a ray loses with each step, even in air. */
const FADING = 0.225
const FLUID_RESISTANCE = 100
/** Entities no wider than this, such as items and orbs, are exposed or hidden as a whole. */
const SMALL = 0.5

/** Unit vectors through the 1,352 outer cells of a cube of 16. */
const RAYS: readonly Point[] = Array.from({ length: 4096 }, (_, i) => [i & 15, (i >> 4) & 15, i >> 8])
  .filter((cell) => cell.some((part) => part === 0 || part === 15))
  .map((cell) => cell.map((part) => part - 7.5) as [number, number, number])
  .map(([x, y, z]) => at(x / Math.hypot(x, y, z), y / Math.hypot(x, y, z), z / Math.hypot(x, y, z)))

const absorbedBy = ({ isAir, fluid, type }: BlockState): number =>
  isAir ? 0 : (Math.max(type.resistance, fluid ? FLUID_RESISTANCE : 0) + 0.3) * RAY_STEP

/** The cells, air included, that a blast reaches with strength to spare. */
export function cellsReached(world: World, from: Point, power: number): BlockPos[] {
  const random = world.random('explosions')
  const reached = new Map<number, BlockPos>()
  for (const ray of RAYS) {
    let strength = power * (0.7 + random.float() * 0.6)
    for (let gone = 0; strength > 0; gone += RAY_STEP, strength -= FADING) {
      const pos = at(
        Math.floor(from.x + ray.x * gone),
        Math.floor(from.y + ray.y * gone),
        Math.floor(from.z + ray.z * gone),
      )
      if (!world.contains(pos)) break
      strength -= absorbedBy(world.blockAt(pos))
      if (strength > 0) reached.set(packPos(pos), pos)
    }
  }
  return [...reached.values()]
}

function inSight(obstacles: readonly Box[], from: Point, to: Point): boolean {
  const way = at(to.x - from.x, to.y - from.y, to.z - from.z)
  // Stopping short keeps the floor under a blast from hiding it.
  return !obstacles.some((obstacle) => (enterBox(obstacle, from, way)?.distance ?? 1) < 0.9999)
}

/** Offsets along one edge of a hitbox, a little under half a block apart. */
function samplesAlong(size: number, centred: boolean): number[] {
  const parts = size * 2 + 1
  const margin = centred ? (size * (1 - Math.floor(parts) / parts)) / 2 : 0
  return Array.from({ length: Math.floor(parts) + 1 }, (_, i) => margin + (size * i) / parts)
}

/** The share of an entity, from 0 to 1, that no block hides from a point. */
export function exposureOf(world: World, { box, width, height, position }: Entity, blast: Point): number {
  const between: Box = [
    Math.min(box[0], blast.x),
    Math.min(box[1], blast.y),
    Math.min(box[2], blast.z),
    Math.max(box[3], blast.x),
    Math.max(box[4], blast.y),
    Math.max(box[5], blast.z),
  ]
  const obstacles = obstaclesIn(world, between)
  if (obstacles.length === 0) return 1
  if (width <= SMALL && height <= SMALL) return Number(inSight(obstacles, position.offset(0, height / 2, 0), blast))
  const [across, up] = [samplesAlong(width, true), samplesAlong(height, false)]
  const points = up.flatMap((y) => across.flatMap((x) => across.map((z) => at(box[0] + x, box[1] + y, box[2] + z))))
  return points.filter((point) => inSight(obstacles, point, blast)).length / points.length
}
