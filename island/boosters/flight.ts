import type { Player } from '../../survival/index.ts'
import { blockPosOf } from '../../world/index.ts'
import type { IslandPlace } from '../island.ts'
import { inBuildArea } from '../protection/island-policy.ts'
import { canResumeAt, safeArrival } from '../travel/safe-spot.ts'

/** Someone who has lost flight in mid-air drops to the ground if it is near, and is otherwise set down on the nearest. */
export function land(player: Player, { world, island, spawn }: IslandPlace): void {
  const { pose, alive } = player.body
  if (player.mayFly || !player.landsSoftly || !alive || canResumeAt(world, pose, false)) return
  player.teleport(safeArrival(world, inBuildArea(blockPosOf(pose), island.record.size) ? pose : spawn))
  player.say('hint', 'booster-landed')
}
