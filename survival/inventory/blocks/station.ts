import type { BlockSite } from '../../blocks/behaviour.ts'
import type { Player } from '../../player/player.ts'
import { canReach } from '../../player/reach.ts'

const WINDOW_SLACK = 4

/** Whether the block that a window was opened on still stands, with the player near enough to go on using it. */
export function staysAt(player: Player, { world, pos, state }: Omit<BlockSite, 'game'>): boolean {
  return player.world === world && world.blockAt(pos).type === state.type && canReach(player, pos, WINDOW_SLACK)
}
