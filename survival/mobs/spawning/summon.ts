import { ADMIN, blockPosOf, type Point, refuse, type Verdict, type World } from '../../../world/index.ts'
import type { Game } from '../../game.ts'
import { MOBS } from '../definitions.ts'
import { spawnMob } from '../spawn.ts'

/** An operator's mob. `type` must be one of `game.mobs.names`. */
export function summonMob(game: Game, world: World, type: string, position: Point): Verdict {
  if (!world.contains(blockPosOf(position))) return refuse('outside-world')
  return world.edit(ADMIN, (edit) => spawnMob({ game, edit }, MOBS.get(type)!, position, 'command'))
}
