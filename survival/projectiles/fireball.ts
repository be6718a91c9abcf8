import type { JsonObject } from '../../data/index.ts'
import {
  at,
  beside,
  type Edit,
  type EntityRecord,
  type EntityTraits,
  type Point,
  stackOf,
  type Verdict,
  type World,
} from '../../world/index.ts'
import { kindle } from '../fire/flames.ts'
import type { Game } from '../game.ts'
import { Living } from '../living/living.ts'
import { senderOf, triangle } from './aim.ts'
import type { Impact } from './impact.ts'
import { Projectile, savedSender, type Sender } from './projectile.ts'

/** It gains this much speed along its way each tick, and clients assume the same. */
const THRUST = 0.1
const INERTIA = { air: 0.95, water: 0.8 }
const DAMAGE = 5
const ALIGHT_TICKS = 100
const LOOKS = stackOf('fire_charge')

/** A blaze's shot, or a dispensed fire charge. It flies straight, and ends where the world does. */
export class SmallFireball extends Projectile {
  constructor(game: Game, position: Point, sender: Sender, uuid?: string) {
    super(game, 'small_fireball', position, sender, uuid)
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): SmallFireball {
    return new SmallFireball(game, position, savedSender.parse(data), uuid)
  }

  traits(): EntityTraits {
    return { item: LOOKS, ownerId: this.ownerId }
  }

  override save(): JsonObject {
    return this.saveSender()
  }

  override tick(edit: Edit): void {
    const { world } = edit
    const speed = this.velocity.norm()
    if (speed === 0 || !world.contains(this.position.floored())) return void edit.despawn(this)
    this.velocity.scale((1 + THRUST / speed) * (this.inWater(world) ? INERTIA.water : INERTIA.air))
    const impact = this.fly(edit)
    if (!impact) return
    this.strike(world, impact)
    edit.despawn(this)
  }

  /** It starts a fire only where a blast could break a block. */
  private strike(world: World, { target, pos, face }: Impact): void {
    if (target) {
      const blow = this.harm(world, target, { type: 'fireball', amount: DAMAGE })
      if (blow.ok && blow.landed && target instanceof Living) target.ignite(ALIGHT_TICKS)
      return
    }
    const block = world.blockAt(pos)
    if (!world.check(this.cause, { kind: 'blast', pos, from: block, to: block }).ok) return
    world.edit(this.cause, (edit) => kindle({ game: this.game, edit }, beside(pos, face)))
  }
}

/** It strays more, the further away the target is. */
export function shootFireball(world: World, shooter: Living, target: Living): Verdict {
  const random = world.random('aim')
  const from = shooter.position.offset(0, shooter.height / 2 + 0.5, 0)
  const way = target.position.offset(0, target.height / 2, 0).minus(from)
  const stray = () => triangle(random, 2.297 * 0.5 * Math.sqrt(way.norm()))
  const { x, y, z } = way.offset(stray(), 0, stray()).normalize().scale(THRUST)
  return new SmallFireball(shooter.game, from, senderOf(shooter)).launch(world, shooter, at(x, y, z))
}
