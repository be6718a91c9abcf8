/** Where an incubator's mobs may stand. */
import { checkBuildArea, fits, type Game, isSpawnGround, type Mob } from '../../survival/index.ts'
import { above, at, beside, type BlockPos, packPos, type World } from '../../world/index.ts'

const SIDES = ['north', 'east', 'south', 'west'] as const
/** Blocks above and below the incubator. */
const MAX_CLIMB = 2

const isOpen = (world: World, pos: BlockPos) => world.blockAt(pos).boxes.length === 0

/** The ground that one could walk to from `origin` within the radius, so that a fence or a wall keeps the mobs in. */
export function nestAround(game: Game, world: World, origin: BlockPos, radius: number): BlockPos[] {
  const isNear = ({ x, y, z }: BlockPos) =>
    Math.max(Math.abs(x - origin.x), Math.abs(z - origin.z)) <= radius && Math.abs(y - origin.y) <= MAX_CLIMB
  const isGround = (pos: BlockPos) =>
    isNear(pos) && isOpen(world, pos) && isSpawnGround(game, world, pos) && checkBuildArea(world, pos).ok

  const reached = new Map([[packPos(origin), origin]])
  for (const from of reached.values()) {
    for (const side of SIDES) {
      const next = beside(from, side)
      const steps = isOpen(world, next) ? [next, at(next.x, next.y - 1, next.z)] : [above(next)]
      const ground = steps.find(isGround)
      if (ground) reached.set(packPos(ground), ground)
    }
  }
  return [...reached.values()].slice(1)
}

/** Moves a mob that is in no world yet to a free cell of the nest, chosen by chance. False if it fits on none. */
export function settle(world: World, mob: Mob, nest: readonly BlockPos[]): boolean {
  if (nest.length === 0) return false
  const first = world.random('incubators').int(0, nest.length - 1)
  for (const { x, y, z } of [...nest.slice(first), ...nest.slice(0, first)]) {
    mob.position.set(x + 0.5, y, z + 0.5)
    if (fits(world, mob)) return true
  }
  return false
}
