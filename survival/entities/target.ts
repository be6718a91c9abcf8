import { type Cause, Entity, type ItemStack, type Point, type Verdict, type World } from '../../world/index.ts'
import type { Living } from '../living/living.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

export interface Damage {
  /** An id of the `damage_type` registry. Its tags say whether armour helps, whether it pushes, and so on. */
  readonly type: string
  /** In half hearts, before armour. A player's body scales mobs' blows and explosions by the difficulty. */
  readonly amount: number
  /** Whom the gate judges. */
  readonly cause: Cause
  /** Who is behind it, if they are still in the world. */
  readonly attacker?: Living | undefined
  /** What struck, if not the attacker: an arrow, primed TNT. */
  readonly direct?: Entity | undefined
  /** Where it came from, for knockback and shields. By default, where `direct` or the attacker is. */
  readonly from?: Point | undefined
  /** On top of the usual 0.4. */
  readonly knockback?: number
  readonly weapon?: ItemStack | null
}

/** Undefined for harm that comes from no side. */
export const originOf = ({ from, direct, attacker }: Damage): Point | undefined =>
  from ?? direct?.position ?? attacker?.position

/** `landed` is false for a blow that was allowed but did nothing: blocked, or within the pause after another. */
export type Blow = { readonly ok: true; readonly landed: boolean } | Exclude<Verdict, { ok: true }>

/** A right click on an entity. `at` is the point hit, from its position. */
export interface EntityClick {
  readonly player: Player
  readonly hand: Hand
  readonly at: Point
}

/** An entity that can be aimed at: hit, shot, blown up or clicked. */
export abstract class Target extends Entity {
  /** The one way to harm it. It asks the gate first. */
  hurt(world: World, damage: Damage): Blow {
    const verdict = world.check(damage.cause, { kind: 'hurt', entity: this, damageType: damage.type })
    if (!verdict.ok) return verdict
    const landed = world.entities.has(this) && this.suffer(world, damage)
    if (landed && this.save) world.markUnsaved()
    return { ok: true, landed }
  }

  /** Undefined lets the click go on to the other hand or the item; a refusal is told. Ask the gate with `handle`. */
  use?(click: EntityClick): Verdict | undefined

  /** Takes a blow that the gate has allowed. False if it did nothing. */
  protected abstract suffer(world: World, damage: Damage): boolean
}
