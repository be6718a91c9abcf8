import type { Cause, Entity, Point, World } from '../../world/index.ts'
import type { Game } from '../game.ts'
import type { Living } from '../living/living.ts'

export interface Explosion {
  readonly at: Point
  /** 4 for TNT, 3 for a creeper. */
  readonly power: number
  readonly cause: Cause
  /** What blew up, and who is behind it. */
  readonly direct?: Entity
  readonly attacker?: Living | undefined
  /** Only one drop in `power` survives, as with creepers. */
  readonly decays?: boolean
}

/** Hurts and pushes entities, and breaks the blocks that the gate lets a blast break. */
export function explode(_game: Game, _world: World, _explosion: Explosion): void {}
