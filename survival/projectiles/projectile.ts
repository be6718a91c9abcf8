import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import {
  type BlockPos,
  blockPosOf,
  type Cause,
  causeSchema,
  type Edit,
  Entity,
  grown,
  overlaps,
  type Point,
  type Verdict,
  type World,
} from '../../world/index.ts'
import { lostToVoid } from '../entities/physics.ts'
import { pressBlock } from '../entities/pressing.ts'
import type { Blow, Damage, Target } from '../entities/target.ts'
import { fluidHeight } from '../fluids/levels.ts'
import type { Game } from '../game.ts'
import { Living } from '../living/living.ts'
import { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'
import { type Impact, nextImpact } from './impact.ts'

/** Who sent a projectile. `shooter` is an entity's uuid. */
export const savedSender = z.object({ cause: causeSchema, shooter: z.string() })
export type Sender = z.infer<typeof savedSender>

export const AIR_INERTIA = 0.99
/** A projectile hits what it passes this close to, once it has flown a few ticks. */
const MAX_MARGIN = 0.3
const DEGREES = 180 / Math.PI

/** Something shot, thrown or cast. Whatever it does is put to the gate as the doing of whoever sent it. */
export abstract class Projectile extends Entity {
  readonly cause: Cause
  private readonly shooterUuid: string
  /** Lets clients know, so that they do not show it striking the one who sent it. */
  private shooterId: number | undefined
  /** As last found; they may have gone since. */
  private shooter: Living | undefined
  private leftShooter = false
  private ticksFlown = 0

  constructor(
    protected readonly game: Game,
    type: string,
    position: Point,
    sender: Sender,
    uuid?: string,
  ) {
    super(type, game.ids, position, uuid)
    this.cause = sender.cause
    this.shooterUuid = sender.shooter
  }

  override get predictable(): boolean {
    return true
  }

  override get leftBy(): string | undefined {
    return this.cause.kind === 'player' ? this.cause.playerId : undefined
  }

  protected get ownerId(): number {
    return this.shooterId ?? 0
  }

  /** Puts it in the world, flying at `velocity`. A dispenser's has no shooter. */
  launch(world: World, shooter: Living | undefined, { x, y, z }: Point): Verdict {
    const room = world.checkRoom(this.cause.kind === 'player' ? this.dataBytes : 0)
    if (!room.ok) return room
    this.shooterId = shooter?.id
    this.shooter = shooter
    this.velocity.set(x, y, z)
    this.faceMotion()
    return world.edit(this.cause, (edit) => edit.spawn(this, 'launch'))
  }

  /** Undefined once they have left this world. */
  shooterIn(world: World): Living | undefined {
    if (this.shooter && world.entities.has(this.shooter)) return this.shooter
    for (const entity of this.cause.kind === 'player' ? world.bodies() : world.entities) {
      if (entity.uuid === this.shooterUuid && entity instanceof Living) return (this.shooter = entity)
    }
    return undefined
  }

  playerIn(world: World): Player | undefined {
    const shooter = this.shooterIn(world)
    return shooter instanceof Body ? shooter.player : undefined
  }

  /** Tells a refusal to the player who sent it, if they are here. */
  accept(world: World, verdict: Verdict): boolean {
    if (!verdict.ok) this.playerIn(world)?.accept(verdict)
    return verdict.ok
  }

  /** Asks the gate about a push, fire or an effect. */
  mayHarm(world: World, entity: Entity, damageType: string): boolean {
    return this.accept(world, world.check(this.cause, { kind: 'hurt', entity, damageType }))
  }

  harm(world: World, target: Target, damage: Pick<Damage, 'type' | 'amount' | 'knockback' | 'from'>): Blow {
    const { cause, position, velocity } = this
    const from = position.minus(velocity)
    const blow = target.hurt(world, { from, ...damage, cause, attacker: this.shooterIn(world), direct: this })
    this.accept(world, blow)
    return blow
  }

  /** Makes one tick's move, which ends early at whatever is in the way. */
  protected fly(edit: Edit): Impact | undefined {
    const { world } = edit
    const margin = Math.max(0, Math.min(MAX_MARGIN, (++this.ticksFlown - 2) / 20))
    if (!this.leftShooter) {
      const shooter = this.shooterIn(world)
      this.leftShooter = !shooter || !overlaps(shooter.box, grown(this.box, 1))
    }
    const impact = nextImpact(world, this, margin, (target) => this.passes(target))
    const { x, y, z } = impact?.point ?? this.position.plus(this.velocity)
    this.position.set(x, y, z)
    this.faceMotion()
    if (lostToVoid(world, this)) edit.despawn(this)
    else edit.touch(this)
    if (impact?.pos) this.strikeBlock(world, impact.pos, impact)
    else pressBlock(this.game, world, this)
    return impact
  }

  protected passes(target: Target): boolean {
    return !this.leftShooter && target.uuid === this.shooterUuid
  }

  protected inWater(world: World): boolean {
    const pos = blockPosOf(this.position)
    return world.blockAt(pos).fluid === 'water' && this.position.y < pos.y + fluidHeight(world, pos)
  }

  protected saveSender(): JsonObject {
    return { cause: this.cause, shooter: this.shooterUuid }
  }

  private strikeBlock(world: World, pos: BlockPos, { point, face }: Impact): void {
    const { game } = this
    const state = world.blockAt(pos)
    const behaviour = game.behaviourOf(state)
    if (!behaviour.struck) return
    world.edit(this.cause, (edit) => behaviour.struck?.({ game, world, edit, pos, state, entity: this }, point, face))
  }

  /** Both angles of a projectile run the other way from those of a mob. */
  private faceMotion(): void {
    const { x, y, z } = this.velocity
    this.yaw = Math.atan2(x, z) * DEGREES
    this.pitch = Math.atan2(y, Math.hypot(x, z)) * DEGREES
  }
}
