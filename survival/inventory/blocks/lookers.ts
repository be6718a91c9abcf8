import { type BlockPos, packPos, type World } from '../../../world/index.ts'
import type { Player } from '../../player/player.ts'

/** Who has each container open. It is never saved, as no window outlasts its world. */
const byWorld = new WeakMap<World, Map<number, Set<Player>>>()

export const isLooking = (player: Player, world: World, pos: BlockPos): boolean =>
  byWorld.get(world)?.get(packPos(pos))?.has(player) ?? false

export const lookersAt = (world: World, pos: BlockPos): number => byWorld.get(world)?.get(packPos(pos))?.size ?? 0

export function startLooking(player: Player, world: World, pos: BlockPos): void {
  const blocks = byWorld.get(world) ?? new Map<number, Set<Player>>()
  const key = packPos(pos)
  byWorld.set(world, blocks.set(key, (blocks.get(key) ?? new Set<Player>()).add(player)))
}

/** False if the block that they looked into is gone. */
export function stopLooking(player: Player, world: World, pos: BlockPos): boolean {
  const looked = byWorld.get(world)?.get(packPos(pos))?.delete(player) ?? false
  if (lookersAt(world, pos) === 0) forgetLookers(world, pos)
  return looked
}

/** For when the block goes. Its windows then close, even if another like it takes its place within the tick. */
export function forgetLookers(world: World, pos: BlockPos): void {
  byWorld.get(world)?.delete(packPos(pos))
}
