import { type BlockPos, distanceToBoxSquared } from '../../world/index.ts'
import type { Player } from './player.ts'

/** How far a client lets its player reach for a block. */
export const reachOf = (player: Player): number => (player.gameMode === 'creative' ? 5 : 4.5)

/** `slack` allows for the server's position being behind the client's. Vanilla gives 1, and 4 to keep a window open. */
export function canReach(player: Player, { x, y, z }: BlockPos, slack = 1): boolean {
  return distanceToBoxSquared(player.body.eyes, [x, y, z, x + 1, y + 1, z + 1]) < (reachOf(player) + slack) ** 2
}

/** Adventure and spectator modes change no blocks. */
export const mayBuild = ({ gameMode }: Player): boolean => gameMode === 'survival' || gameMode === 'creative'
