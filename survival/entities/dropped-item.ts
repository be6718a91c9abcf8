import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import {
  above,
  axisOf,
  beside,
  blockPosOf,
  collides,
  type Direction,
  eachBlockIn,
  type Edit,
  Entity,
  type EntityRecord,
  type EntityTraits,
  grown,
  type ItemStack,
  itemStackSchema,
  maxStackOf,
  NATURE,
  NORMALS,
  type Point,
  sameKind,
  typeOf,
  weightOf,
  type World,
} from '../../world/index.ts'
import { currentAt, fluidHeight } from '../fluids/levels.ts'
import type { Game } from '../game.ts'
import { unpacked } from '../items/packed.ts'
import { AIR_DRAG, GRAVITY, groundFriction, inFlames, lostToVoid, moveEntity } from './physics.ts'
import { pressBlock } from './pressing.ts'

const saved = z.object({
  stack: itemStackSchema,
  pickupDelay: z.int().min(0),
  age: z.int().min(0),
  thrower: z.string().optional(),
})

/** Ticks between looks for a stack to join. An item also looks when it lands or slides into another block. */
const MERGE_TICKS = 40
/** Ticks between a resting item's looks at its surroundings. */
const WAKE_RESTING = 4
/** Slower than this, an item on the ground stops. */
const STILL = 0.003
/** Ticks of touching a cactus that destroy an item, so that one which only grazes it survives. */
const CACTUS_TICKS = 5
const WAYS_OUT: readonly Direction[] = ['north', 'south', 'west', 'east', 'up']

export class DroppedItem extends Entity {
  stack: ItemStack
  /** Ticks until it can be picked up. */
  pickupDelay: number
  private age: number
  private readonly thrower: string | undefined
  private pricked = 0

  constructor(
    private readonly game: Game,
    position: Point,
    state: z.infer<typeof saved>,
    uuid?: string,
  ) {
    super('item', game.ids, position, uuid)
    this.stack = state.stack
    this.pickupDelay = state.pickupDelay
    this.age = state.age
    this.thrower = state.thrower
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): DroppedItem {
    return new DroppedItem(game, position, saved.parse(data), uuid)
  }

  override get predictable(): boolean {
    return true
  }

  override get dataBytes(): number {
    return weightOf(this.stack)
  }

  override get leftBy(): string | undefined {
    return this.thrower
  }

  traits(): EntityTraits {
    return { item: this.stack }
  }

  override save(): JsonObject {
    const { stack, pickupDelay, age, thrower } = this
    return { stack, pickupDelay, age, ...(thrower && { thrower }) }
  }

  /** For use after the gate has allowed it. */
  setCount(count: number): void {
    this.stack = { ...this.stack, count }
    this.revisions.traits++
  }

  override tick(edit: Edit): void {
    const { world } = edit
    if (this.pickupDelay > 0) this.pickupDelay--
    if (++this.age >= this.game.itemDespawnTicks || lostToVoid(world, this)) return void edit.despawn(this)
    const resting = this.onGround && this.velocity.x === 0 && this.velocity.z === 0
    const turn = this.age + this.id
    if (resting && turn % WAKE_RESTING !== 0) return
    if (inFlames(world, this) && !typeOf(this.stack).fireResistant) {
      world.playSound('entity.generic.burn', this.position, { category: 'neutral', volume: 0.4, pitch: 2 })
      return this.perish(edit)
    }
    if (this.touchesCactus(world)) this.pricked += resting ? WAKE_RESTING : 1
    if (this.pricked >= CACTUS_TICKS) return this.perish(edit)
    const before = this.position.clone()
    const airborne = !this.onGround
    this.move(world)
    pressBlock(this.game, world, this)
    if (world.countOf('hopper') > 0) this.alertBlocks(edit)
    if (!before.equals(this.position)) {
      // One that floats bobs for as long as it lasts.
      if (this.onGround) edit.touch(this)
      else world.markUnsavedSoon()
    }
    const slid =
      Math.floor(before.x) !== Math.floor(this.position.x) || Math.floor(before.z) !== Math.floor(this.position.z)
    if (turn % MERGE_TICKS === 0 || slid || (airborne && this.onGround)) this.absorbNeighbours(edit)
  }

  /** A shulker box leaves what it held, as far as whoever threw it may drop that. */
  private perish(edit: Edit): void {
    const { game, position, thrower } = this
    const container = this.stack.components?.container
    if (!edit.despawn(this).ok || container === undefined) return
    edit.world.edit(thrower ? { kind: 'player', playerId: thrower } : NATURE, (spiller) => {
      const random = edit.world.random('drops')
      for (const stack of unpacked(container, 0).extra) {
        const item = new DroppedItem(game, position, { stack, pickupDelay: 0, age: 0, thrower })
        item.velocity.set(random.spread(0.1), 0.2, random.spread(0.1))
        spiller.spawn(item, 'drop')
      }
    })
  }

  private alertBlocks(edit: Edit): void {
    const { game } = this
    const { world } = edit
    const [west, bottom, north, east, top, south] = this.box
    eachBlockIn([west, bottom - 1, north, east, top, south], (pos) => {
      const state = world.blockAt(pos)
      if (!state.isAir) game.behaviourOf(state).itemNear?.({ game, world, edit, pos, state }, this)
    })
  }

  private touchesCactus(world: World): boolean {
    let touches = false
    eachBlockIn(this.box, (pos) => (touches ||= world.blockAt(pos).is('cactus')))
    return touches
  }

  private move(world: World): void {
    const { position, velocity } = this
    const pos = blockPosOf(position)
    const { fluid } = world.blockAt(pos)
    const depth = pos.y + fluidHeight(world, pos) + (fluid ? fluidHeight(world, above(pos)) : 0) - position.y
    if (fluid && depth > 0) {
      const [current, push] = [currentAt(world, pos, fluid), fluid === 'water' ? 0.014 : 0.0023]
      velocity.translate(current.x * push, 0, current.z * push)
    }
    if (fluid && depth > 0.1) {
      const drag = fluid === 'water' ? 0.99 : 0.95
      velocity.set(velocity.x * drag, velocity.y + (velocity.y < 0.06 ? 0.0005 : 0), velocity.z * drag)
    } else velocity.y -= GRAVITY

    if (collides(world, this.box)) this.squeezeOut(world)
    else moveEntity(world, this)

    const friction = AIR_DRAG * (this.onGround ? groundFriction(world, this) : 1)
    velocity.set(velocity.x * friction, velocity.y * AIR_DRAG, velocity.z * friction)
    if (this.onGround && !fluid && Math.hypot(velocity.x, velocity.z) < STILL) velocity.set(0, 0, 0)
  }

  /** An item that a block has formed round drifts through it to the nearest open side, or upwards. */
  private squeezeOut(world: World): void {
    const middle = this.position.offset(0, this.height / 2, 0)
    const pos = blockPosOf(middle)
    const distanceTo = (side: Direction) => {
      const axis = axisOf(side)
      return NORMALS[side][axis] > 0 ? pos[axis] + 1 - middle[axis] : middle[axis] - pos[axis]
    }
    const open = WAYS_OUT.filter((side) => world.blockAt(beside(pos, side)).boxes.length === 0)
    const way = open.sort((a, b) => distanceTo(a) - distanceTo(b))[0] ?? 'up'
    const axis = axisOf(way)
    this.velocity.scale(0.75)
    this.velocity.y = Math.max(0, this.velocity.y)
    this.velocity[axis] = NORMALS[way][axis] * (0.1 + world.random('drops').float() * 0.2)
    this.position.add(this.velocity)
    this.onGround = false
    this.revisions.velocity++
  }

  private absorbNeighbours(edit: Edit): void {
    const room = () => maxStackOf(this.stack) - this.stack.count
    if (room() <= 0) return
    for (const other of edit.world.entitiesIn(grown(this.box, 0.5, 0, 0.5))) {
      if (other === this || !(other instanceof DroppedItem)) continue
      if (other.stack.count > room() || !sameKind(other.stack, this.stack) || !edit.despawn(other).ok) continue
      this.setCount(this.stack.count + other.stack.count)
      this.pickupDelay = Math.max(this.pickupDelay, other.pickupDelay)
      this.age = Math.min(this.age, other.age)
    }
  }
}
