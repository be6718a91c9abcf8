import { enchantmentLevel } from '../../recipes/index.ts'
import {
  blockPosOf,
  distanceSquared,
  type Edit,
  type Entity,
  type EntityTraits,
  grown,
  type ItemStack,
  type Point,
  type World,
} from '../../world/index.ts'
import { DroppedItem } from '../entities/dropped-item.ts'
import { moveEntity } from '../entities/physics.ts'
import { fluidHeight } from '../fluids/levels.ts'
import { Living } from '../living/living.ts'
import type { Player } from '../player/player.ts'
import { senderOf } from '../projectiles/aim.ts'
import { nextImpact } from '../projectiles/impact.ts'
import { Projectile } from '../projectiles/projectile.ts'
import { Bite } from './bite.ts'
import { isOpenWater } from './open-water.ts'

const LINE_LENGTH = 32
const GRAVITY = 0.03
const INERTIA = 0.92
const LIFE_ON_GROUND = 1200
/** Out of the water this long while a fish comes, it no longer counts as in open water. */
const MAX_TICKS_DRY = 10

/** The end of a player's line. It is not saved. */
export class Bobber extends Projectile {
  readonly bite: Bite
  readonly luck: number
  hooked: Entity | undefined
  /** Whether it has been in open water since the present fish set out. */
  inOpenWater = true
  private afloat = false
  private ticksDry = 0
  private ticksOnGround = 0
  /** The last thing that the gate would not let it hook. */
  private spared: Entity | undefined

  constructor(
    readonly player: Player,
    position: Point,
    rod: ItemStack,
  ) {
    super(player.game, 'fishing_bobber', position, senderOf(player.body))
    this.bite = new Bite(enchantmentLevel(rod, 'lure'))
    this.luck = enchantmentLevel(rod, 'luck_of_the_sea')
  }

  traits(): EntityTraits {
    return { ownerId: this.ownerId, hookedId: this.hooked?.id ?? null, biting: this.bite.biting }
  }

  /** Pulling a mob or a player is harm, and pulling an item is picking it up. */
  mayPull(world: World, entity: Entity): boolean {
    if (entity instanceof Living) return this.mayHarm(world, entity, 'thrown')
    return this.accept(world, world.check(this.cause, { kind: 'pickUp', entity }))
  }

  override tick(edit: Edit): void {
    const { world } = edit
    this.ticksOnGround = this.onGround ? this.ticksOnGround + 1 : 0
    if (!this.isHeld(world) || this.ticksOnGround >= LIFE_ON_GROUND) return void edit.despawn(this)
    if (!this.afloat && !this.hooked) this.tryToHook(world)
    if (this.hooked) return this.follow(world, this.hooked)

    const pos = blockPosOf(this.position)
    const depth = world.blockAt(pos).fluid === 'water' ? fluidHeight(world, pos) : 0
    if (this.afloat) this.bob(world, pos.y + depth, depth > 0)
    else if (depth > 0) return this.splashDown()
    if (depth === 0) this.velocity.y -= GRAVITY
    const { x, z } = this.velocity
    moveEntity(world, this)
    const stopped = !this.afloat && (this.onGround || x !== this.velocity.x || z !== this.velocity.z)
    this.velocity.scale(stopped ? 0 : INERTIA)
  }

  private isHeld(world: World): boolean {
    const { body, inventory } = this.player
    const hasRod = [inventory.heldItem('mainhand'), inventory.heldItem('offhand')].includes('fishing_rod')
    const present = world.entities.has(body) && body.alive && !body.hidden
    return hasRod && present && distanceSquared(body.position, this.position) <= LINE_LENGTH ** 2
  }

  private tryToHook(world: World): void {
    if (this.onGround) return
    const passes = (entity: Entity) => entity === this.player.body || entity === this.spared
    const caught =
      nextImpact(world, this, 0.3, (target) => passes(target) || !(target instanceof Living))?.target ??
      world.entitiesIn(grown(this.box, 0.3)).find((entity) => entity instanceof DroppedItem && !passes(entity))
    if (!caught) return
    if (this.mayPull(world, caught)) this.hook(caught)
    else this.spared = caught
  }

  private hook(entity: Entity | undefined): void {
    this.hooked = entity
    this.velocity.set(0, 0, 0)
    this.revisions.traits++
    this.revisions.velocity++
  }

  private follow(world: World, hooked: Entity): void {
    if (!world.entities.has(hooked) || hooked.hidden) return this.hook(undefined)
    const { x, y, z } = hooked.position
    this.position.set(x, y + hooked.height * 0.8, z)
  }

  private splashDown(): void {
    const { x, y, z } = this.velocity
    this.velocity.set(x * 0.3, y * 0.2, z * 0.3)
    this.afloat = true
  }

  private bob(world: World, surface: number, wet: boolean): void {
    const { velocity, position, bite } = this
    const random = world.random('ripples')
    const off = position.y + velocity.y - surface
    const pull = Math.abs(off) < 0.01 ? off + Math.sign(off) * 0.1 : off
    velocity.set(velocity.x * 0.9, velocity.y - pull * random.float() * 0.2, velocity.z * 0.9)
    this.ticksDry = Math.max(0, Math.min(MAX_TICKS_DRY, this.ticksDry + (wet ? -1 : 1)))
    this.inOpenWater =
      !bite.near || (this.inOpenWater && this.ticksDry < MAX_TICKS_DRY && isOpenWater(world, blockPosOf(position)))
    if (!wet) return

    const { biting } = bite
    if (biting) velocity.y -= 0.1 * random.float() * random.float()
    bite.tick(world, position)
    if (bite.biting === biting) return
    this.revisions.traits++
    if (bite.biting) velocity.y = -0.4 * (0.6 + random.float() * 0.4)
  }
}
