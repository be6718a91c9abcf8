import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import {
  blockPosOf,
  collides,
  distanceSquared,
  type Edit,
  Entity,
  type EntityRecord,
  type EntityTraits,
  grown,
  NATURE,
  type Point,
  type World,
} from '../../world/index.ts'
import { currentAt, fluidHeight } from '../fluids/levels.ts'
import type { Game } from '../game.ts'
import { AIR_DRAG, groundFriction, inFlames, lostToVoid, moveEntity } from './physics.ts'

const saved = z.object({
  points: z.int().min(1),
  count: z.int().min(1),
  age: z.int().min(0),
  thrower: z.string().optional(),
})

const LARGEST = 2477
const SIZES = [LARGEST, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1]
/** All that a player can hold. */
const MAX_AWARD = 2 ** 31 - 1
const LIFE_TICKS = 6000
const GRAVITY = 0.03
const PULL_RANGE = 8
const PULL = 0.1
/** Ticks between looks for a player to follow and for orbs to join. */
const LOOK_TICKS = 10
/** As in vanilla, only orbs whose ids agree modulo this merge, so a heap stays a heap. */
const MERGE_GROUPS = 40
/** Slower than this, an orb on the ground stops. */
const STILL = 0.003

/**
 * Makes new points, times the world's `experience`, in vanilla's sizes of orb. Those of the largest size start as one
 * entity, however many they are. `thrower` is the id of the player out of whose bottle they come.
 */
export function awardExperience(game: Game, world: World, position: Point, points: number, thrower?: string): void {
  const random = world.random('orbs')
  const worth = random.round(points * (world.conditions.experience ?? 1))
  for (let left = Math.min(worth, MAX_AWARD); left >= 1;) {
    const size = SIZES.find((each) => each <= left)!
    const count = size === LARGEST ? Math.floor(left / size) : 1
    const orb = new ExperienceOrb(game, position, { points: size, count, age: 0, thrower })
    orb.velocity.set(random.spread(0.2), random.float() * 0.4, random.spread(0.2))
    world.edit(NATURE, (edit) => edit.spawn(orb))
    left -= size * count
  }
}

export class ExperienceOrb extends Entity {
  readonly points: number
  /** How many orbs of that worth this one stands for. Lower it only after the gate has allowed that. */
  count: number
  private age: number
  private readonly thrower: string | undefined
  private followed: Entity | undefined

  constructor(game: Game, position: Point, state: z.infer<typeof saved>, uuid?: string) {
    super('experience_orb', game.ids, position, uuid)
    this.points = state.points
    this.count = state.count
    this.age = state.age
    this.thrower = state.thrower
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): ExperienceOrb {
    return new ExperienceOrb(game, position, saved.parse(data), uuid)
  }

  override get predictable(): boolean {
    return true
  }

  /** Not in the tick of its birth: a client plays the sound of a pickup only for an orb that it has been shown. */
  get collectable(): boolean {
    return this.age > 1
  }

  override get leftBy(): string | undefined {
    return this.thrower
  }

  traits(): EntityTraits {
    return { experience: this.points }
  }

  override save(): JsonObject {
    const { points, count, age, thrower } = this
    return { points, count, age, ...(thrower && { thrower }) }
  }

  override tick(edit: Edit): void {
    const { world } = edit
    const looks = this.age % LOOK_TICKS === 0
    if (++this.age >= LIFE_TICKS || lostToVoid(world, this)) return void edit.despawn(this)
    if (looks) this.lookAround(edit)
    if (this.followed && !this.isDrawnTo(world, this.followed)) this.followed = undefined
    if (!looks && !this.followed && this.onGround && this.velocity.norm() === 0) return

    if (inFlames(world, this)) return void edit.despawn(this)
    const pos = blockPosOf(this.position)
    const afloat = this.position.y < pos.y + fluidHeight(world, pos)
    const before = this.position.clone()
    if (afloat) this.float(world)
    else this.velocity.y -= GRAVITY
    if (this.followed) this.driftTo(this.followed)
    this.move(world)
    if (!before.equals(this.position)) world.markUnsavedSoon()
  }

  private isDrawnTo(world: World, body: Entity): boolean {
    if (body.hidden || !world.entities.has(body)) return false
    if (distanceSquared(body.position, this.position) > PULL_RANGE ** 2) return false
    return world.check({ kind: 'player', playerId: body.uuid }, { kind: 'pickUp', entity: this }).ok
  }

  private lookAround(edit: Edit): void {
    const { world } = edit
    const distanceTo = (other: Entity) => distanceSquared(other.position, this.position)
    this.followed ??= [...world.bodies()]
      .filter((other) => this.isDrawnTo(world, other))
      .sort((a, b) => distanceTo(a) - distanceTo(b))[0]
    for (const other of world.entitiesIn(grown(this.box, 0.5))) {
      if (other === this || !(other instanceof ExperienceOrb) || other.points !== this.points) continue
      if ((other.id - this.id) % MERGE_GROUPS !== 0 || !edit.despawn(other).ok) continue
      this.count += other.count
      this.age = Math.min(this.age, other.age)
    }
  }

  private float(world: World): void {
    const { x, y, z } = this.velocity
    const current = currentAt(world, blockPosOf(this.position), 'water')
    this.velocity.set((x + current.x * 0.014) * 0.99, Math.min(y + 0.0005, 0.06), (z + current.z * 0.014) * 0.99)
  }

  private driftTo({ position, height }: Entity): void {
    // Half the height of the eyes.
    const way = position.offset(0, height * 0.45, 0).subtract(this.position)
    const strength = Math.max(0, 1 - way.norm() / PULL_RANGE) ** 2 * PULL
    this.velocity.add(way.normalize().scale(strength))
  }

  private move(world: World): void {
    const { velocity } = this
    const falling = velocity.y
    if (collides(world, this.box)) {
      // A block has formed round it, and it rises out of that.
      velocity.y = 0
      this.position.y += 0.1
      this.revisions.velocity++
    } else moveEntity(world, this)
    velocity.scale(AIR_DRAG * (this.onGround ? groundFriction(world, this) : 1))
    if (!this.onGround) return
    if (falling < -2 * GRAVITY) velocity.y = -falling * 0.4
    else if (velocity.norm() < STILL) velocity.set(0, 0, 0)
  }
}
