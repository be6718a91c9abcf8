import { type BlockPos, distanceToBoxSquared, grown } from '../../world/index.ts'
import { Target } from '../entities/target.ts'
import type { Player } from './player.ts'

/** How far a client lets its player reach for a block. */
export const reachOf = (player: Player): number => (player.gameMode === 'creative' ? 5 : 4.5)

/** `slack` allows for the server's position being behind the client's. Vanilla gives 1, and 4 to keep a window open. */
export function canReach(player: Player, { x, y, z }: BlockPos, slack = 1): boolean {
  return distanceToBoxSquared(player.body.eyes, [x, y, z, x + 1, y + 1, z + 1]) < (reachOf(player) + slack) ** 2
}

/** The client's reach for entities, and as much again for lag, as in vanilla. */
const ENTITY_REACH = 6

/** The entity that a player has hit or clicked, if they can have. */
export function targetInReach({ world, body }: Player, entityId: number): Target | undefined {
  const entity = world.entitiesIn(grown(body.box, ENTITY_REACH)).find(({ id }) => id === entityId)
  return entity instanceof Target && entity !== body && !entity.hidden && !body.hidden ? entity : undefined
}

/** Adventure and spectator modes change no blocks. */
export const mayBuild = ({ gameMode }: Player): boolean => gameMode === 'survival' || gameMode === 'creative'
