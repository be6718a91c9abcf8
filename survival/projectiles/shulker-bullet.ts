import type { JsonObject } from '../../data/index.ts'
import type { Edit, EntityRecord, EntityTraits, Point, Verdict, World } from '../../world/index.ts'
import type { Game } from '../game.ts'
import { Living } from '../living/living.ts'
import { senderOf } from './aim.ts'
import { Projectile, savedSender, type Sender } from './projectile.ts'

const SPEED = 0.2
/** The share of its course that it corrects each tick. */
const TURNING = 0.1
const LIFE_TICKS = 200
const DAMAGE = 4
const LEVITATION_TICKS = 200

/** It curves after its target. That is not saved, so one that is loaded flies straight on. */
export class ShulkerBullet extends Projectile {
  private target: Living | undefined
  private ticksLeft = LIFE_TICKS

  constructor(game: Game, position: Point, sender: Sender, uuid?: string) {
    super(game, 'shulker_bullet', position, sender, uuid)
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): ShulkerBullet {
    return new ShulkerBullet(game, position, savedSender.parse(data), uuid)
  }

  static shoot(world: World, shooter: Living, target: Living): Verdict {
    const bullet = new ShulkerBullet(shooter.game, shooter.eyes, senderOf(shooter))
    bullet.target = target
    return bullet.launch(world, shooter, bullet.courseTo(target))
  }

  override get predictable(): boolean {
    return false
  }

  traits(): EntityTraits {
    return {}
  }

  override save(): JsonObject {
    return this.saveSender()
  }

  override tick(edit: Edit): void {
    const { world } = edit
    const { target, velocity } = this
    if (target?.alive && world.entities.has(target))
      velocity.add(this.courseTo(target).subtract(velocity).scale(TURNING))
    const impact = this.fly(edit)
    if (impact?.target) {
      const victim = impact.target
      const blow = this.harm(world, victim, { type: 'mob_projectile', amount: DAMAGE })
      if (blow.ok && blow.landed && victim instanceof Living) victim.addEffect(world, 'levitation', LEVITATION_TICKS)
    }
    if (!impact && --this.ticksLeft > 0) return
    world.playSound('entity.shulker_bullet.hit', this.position, { category: 'hostile' })
    if (world.entities.has(this)) edit.despawn(this)
  }

  private courseTo({ position, height }: Living) {
    return position
      .offset(0, height / 2, 0)
      .subtract(this.position)
      .normalize()
      .scale(SPEED)
  }
}
