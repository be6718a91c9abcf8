import type { BlockState } from '../../data/index.ts'
import {
  at,
  type BlockPos,
  distanceSquared,
  type Entity,
  packPos,
  type Point,
  raycast,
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

/** Cast a block's length at a time, since a cast tries every cell round its ray. */
function inSight(world: World, from: Point, to: Point): boolean {
  const length = Math.sqrt(distanceSquared(from, to))
  const heading = at((to.x - from.x) / length, (to.y - from.y) / length, (to.z - from.z) / length)
  // Stopping short keeps the floor under a blast from hiding it.
  const end = length - 0.001
  for (let gone = 0; gone < end; gone++) {
    const start = at(from.x + heading.x * gone, from.y + heading.y * gone, from.z + heading.z * gone)
    if (raycast(world, start, heading, Math.min(1, end - gone), ({ boxes }) => boxes)) return false
  }
  return true
}

/** Offsets along one edge of a hitbox, a little under half a block apart. */
function samplesAlong(size: number, centred: boolean): number[] {
  const parts = size * 2 + 1
  const margin = centred ? (size * (1 - Math.floor(parts) / parts)) / 2 : 0
  return Array.from({ length: Math.floor(parts) + 1 }, (_, i) => margin + (size * i) / parts)
}

/** The share of an entity, from 0 to 1, that no block hides from a point. */
export function exposureOf(world: World, { box, width, height, position }: Entity, blast: Point): number {
  if (width <= SMALL && height <= SMALL) return Number(inSight(world, position.offset(0, height / 2, 0), blast))
  const [across, up] = [samplesAlong(width, true), samplesAlong(height, false)]
  let seen = 0
  for (const x of across) {
    for (const y of up)
      for (const z of across) if (inSight(world, at(box[0] + x, box[1] + y, box[2] + z), blast)) seen++
  }
  return seen / (across.length ** 2 * up.length)
}
