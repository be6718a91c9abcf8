import { z } from 'zod'
import { type JsonObject, potionColour } from '../../data/index.ts'
import {
  type BlockPos,
  blockPosOf,
  collides,
  type Edit,
  type EntityRecord,
  type EntityTraits,
  grown,
  itemStackSchema,
  overlaps,
  type Point,
  weightOf,
  type World,
} from '../../world/index.ts'
import { inFlames } from '../entities/physics.ts'
import { pressBlock } from '../entities/pressing.ts'
import type { Target } from '../entities/target.ts'
import { lightBlock } from '../fire/lighters.ts'
import type { Game } from '../game.ts'
import { Living } from '../living/living.ts'
import { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'
import { rainsAt } from '../sky/daylight.ts'
import { contentsOf, tipEffects } from './doses.ts'
import { AIR_INERTIA, Projectile, savedSender, type Sender } from './projectile.ts'

const saved = savedSender.extend({
  stack: itemStackSchema,
  /** Who can pick it up. One that cost nothing gives nothing back, and only a player in creative can clear it away. */
  pickUp: z.enum(['anyone', 'creative', 'nobody']),
  /** For each block a tick of speed. */
  damage: z.number().min(0),
  punch: z.number().min(0).default(0),
  critical: z.boolean().default(false),
  burning: z.boolean().default(false),
  /** It has glanced off something, and now only falls. */
  bounced: z.boolean().default(false),
  /** Null in flight. */
  ticksStuck: z.int().min(0).nullable().default(null),
  yaw: z.number().default(0),
  pitch: z.number().default(0),
})

type State = z.infer<typeof saved>
/** What a new arrow must be given. */
type Shot = Sender & Pick<State, 'stack' | 'pickUp' | 'damage'> & Partial<State>

const GRAVITY = 0.05
const WATER_INERTIA = 0.6
const LIFE_STUCK = 1200
/** It quivers this long after landing, and cannot be picked up. */
const QUIVER_TICKS = 7
/** Ticks between a stuck arrow's looks at its block. */
const CHECK_TICKS = 4
/** It rests this far short of the block, and stays while one is a little further away than that. */
const GAP = 0.05
const BURN_TICKS = 100

export class Arrow extends Projectile {
  private readonly state: State

  constructor(game: Game, position: Point, state: Shot, uuid?: string) {
    super(game, state.stack.item === 'spectral_arrow' ? 'spectral_arrow' : 'arrow', position, state, uuid)
    this.state = saved.parse(state)
    this.yaw = this.state.yaw
    this.pitch = this.state.pitch
    this.onGround = this.state.ticksStuck !== null
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): Arrow {
    return new Arrow(game, position, saved.parse(data), uuid)
  }

  override get dataBytes(): number {
    return this.state.stack.components ? weightOf(this.state.stack) : 0
  }

  traits(): EntityTraits {
    const { critical, burning, stack } = this.state
    const traits = { critical, onFire: burning, inGround: this.onGround, ownerId: this.ownerId }
    if (this.type !== 'arrow') return traits
    return { ...traits, effectColours: stack.item === 'tipped_arrow' ? [potionColour(contentsOf(stack))] : [] }
  }

  override save(): JsonObject {
    return { ...this.state, yaw: this.yaw, pitch: this.pitch }
  }

  override tick(edit: Edit): void {
    const { world } = edit
    if (this.state.ticksStuck !== null) return this.rest(edit, ++this.state.ticksStuck)
    const wet = this.inWater(world)
    if (wet) this.velocity.scale(WATER_INERTIA)
    this.catchOrLoseFire(world)
    const impact = this.fly(edit)
    if (impact?.pos) return this.stick(world, impact.pos)
    if (impact) this.strike(edit, impact.target)
    if (!wet) this.velocity.scale(AIR_INERTIA)
    this.velocity.y -= GRAVITY
  }

  protected override passes(target: Target): boolean {
    return this.state.bounced || super.passes(target)
  }

  private catchOrLoseFire(world: World): void {
    const { burning } = this.state
    if (burning ? !this.inWater(world) && !rainsAt(world, blockPosOf(this.position)) : !inFlames(world, this)) return
    this.state.burning = !burning
    this.revisions.traits++
  }

  private strike(edit: Edit, target: Target): void {
    const { world } = edit
    if (!this.mayHarm(world, target, 'arrow') || !this.wound(world, target)) {
      this.state.bounced = true
      this.velocity.scale(-0.1)
      this.revisions.velocity++
      return
    }
    if (target instanceof Living) tipEffects(world, target, this.state.stack, this)
    this.thud(world)
    edit.despawn(this)
  }

  /** The fire comes first, so that what the blow kills drops its meat cooked. */
  private wound(world: World, target: Target): boolean {
    const { damage, critical, burning, punch } = this.state
    const plain = Math.ceil(this.velocity.norm() * damage)
    const force = plain + (critical ? world.random('arrows').int(0, Math.floor(plain / 2) + 1) : 0)
    const amount = force * (1 + (this.playerIn(world)?.perks.damage ?? 0))
    const kindled = burning && target instanceof Living ? { target, before: target.fireTicks } : undefined
    kindled?.target.ignite(BURN_TICKS)
    const blow = this.harm(world, target, { type: 'arrow', amount, knockback: punch * 0.6 })
    const landed = blow.ok && blow.landed
    if (kindled && !landed) kindled.target.fireTicks = kindled.before
    return landed
  }

  private stick(world: World, pos: BlockPos): void {
    const { x, y, z } = this.velocity
    this.position.translate(-Math.sign(x) * GAP, -Math.sign(y) * GAP, -Math.sign(z) * GAP)
    this.velocity.set(0, 0, 0)
    this.state.critical = false
    this.setStuck(true)
    this.thud(world)
    pressBlock(this.game, world, this)
    if (!this.state.burning) return
    const site = { game: this.game, world, pos, state: world.blockAt(pos) }
    const verdict = world.edit(this.cause, (edit) => lightBlock({ ...site, edit }, this.shooterIn(world)))
    if (verdict) this.accept(world, verdict)
  }

  private setStuck(stuck: boolean): void {
    this.state.ticksStuck = stuck ? 0 : null
    this.onGround = stuck
    this.revisions.traits++
    this.revisions.velocity++
  }

  private rest(edit: Edit, ticks: number): void {
    const { world } = edit
    if (ticks >= LIFE_STUCK) return void edit.despawn(this)
    if (ticks % CHECK_TICKS === 0) {
      const { x, y, z } = this.position
      this.catchOrLoseFire(world)
      if (!collides(world, grown([x, y, z, x, y, z], GAP + 0.01))) {
        this.velocity.y = -GRAVITY
        return this.setStuck(false)
      }
    }
    if (ticks < QUIVER_TICKS || this.state.pickUp === 'nobody') return
    for (const body of world.bodies()) {
      if (!(body instanceof Body) || body.hidden || !body.alive) continue
      if (overlaps(grown(body.box, 1, 0.5, 1), this.box) && this.giveTo(body.player)) return
    }
  }

  private giveTo(player: Player): boolean {
    const { world, inventory, body } = player
    const { stack, pickUp } = this.state
    const fits = inventory.roomFor(stack) > 0 && inventory.canCarry(this.dataBytes)
    if (pickUp === 'anyone' ? !fits : player.gameMode !== 'creative') return false
    if (!world.check(player.cause, { kind: 'pickUp', entity: this }).ok) return false
    world.announceAbout({ kind: 'itemCollected', id: this.id, collectorId: body.id, count: 1 }, [this, body])
    player.edit((edit) => edit.despawn(this, 'pickUp'))
    if (pickUp === 'anyone') inventory.add(stack)
    return true
  }

  private thud(world: World): void {
    const pitch = 1.2 / (world.random('arrows').float() * 0.2 + 0.9)
    world.playSound('entity.arrow.hit', this.position, { category: 'neutral', pitch })
  }
}
