import { type Cause, type Edit, Entity, type EntityTraits, NATURE, type Point, type World } from '../../world/index.ts'
import type { Game } from '../game.ts'
import type { Living } from '../living/living.ts'
import { canExplodeNow, detonate } from './blast.ts'
import { primeByBlast } from './primed-tnt.ts'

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
  /** Leaves fires where it may break blocks, as a bed does. */
  readonly burns?: boolean
  /** By default `explosion`, or `player_explosion` when someone is behind it. */
  readonly damageType?: string
}

/** Hurts and pushes entities, and breaks the blocks that the gate lets a blast break. In a busy tick it waits. */
export function explode(game: Game, world: World, explosion: Explosion): void {
  if (canExplodeNow(world)) detonate(game, world, explosion, primeByBlast)
  else world.edit(NATURE, (edit) => edit.spawn(new WaitingBlast(game, explosion)))
}

/** Holds an explosion's turn. Each stands for a creeper or a bed that is gone, so there are no more than those. */
class WaitingBlast extends Entity {
  override hidden = true
  private readonly explosion: Explosion

  constructor(
    private readonly game: Game,
    explosion: Explosion,
  ) {
    super('marker', game.ids, explosion.at)
    this.explosion = { ...explosion, at: this.position }
  }

  traits(): EntityTraits {
    return {}
  }

  override tick(edit: Edit): void {
    if (canExplodeNow(edit.world) && edit.despawn(this).ok) explode(this.game, edit.world, this.explosion)
  }
}
