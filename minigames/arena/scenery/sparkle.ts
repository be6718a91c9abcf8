import { at, type BlockPos, centreOf, type World } from '../../../world/index.ts'

/** Particles round the middle of a block. */
export function sparkle(
  world: World,
  particle: string,
  pos: BlockPos,
  { count = 12, speed = 0, spread = 0.4 } = {},
): void {
  const where = centreOf(pos)
  world.announce({ kind: 'particles', particle, at: where, spread: at(spread, 0.3, spread), speed, count }, where)
}
