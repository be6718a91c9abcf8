import { at, blockPosOf, collides, shifted, type World } from '../../world/index.ts'
import { groundFriction, stepEntity } from '../entities/physics.ts'
import type { Mob } from './mob.ts'
import { NOWHERE, type Surroundings, surroundingsOf } from './surroundings.ts'

const GRAVITY = 0.08
const JUMP_SPEED = 0.42
const JUMP_PAUSE = 10
/** Slower than this along an axis, it stops. */
const STILL = 0.003
/** Ticks between a resting mob's looks at what it stands in and on. */
const WAKE_RESTING = 5
const SLOW_GROUND = new Set(['soul_sand', 'honey_block'])

const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(limit, value))

/** A mob's legs, and vanilla's physics for them. What is asked of them holds for one tick. */
export class Motion {
  /** Times its speed: 1 is a walk. */
  pace = 0
  /** The share of that pace to go ahead, and to its left; -1 to 1. */
  forward = 1
  sideways = 0
  /** Jump, or swim up. */
  jumping = false
  /** Its last move ended at a wall. */
  hitWall = false
  /** What it stood in before its last move. */
  around: Surroundings = NOWHERE
  private nextJump = 0

  constructor(private readonly mob: Mob) {}

  /** Moves it by one tick. False if it rested instead. */
  tick(world: World): boolean {
    const awake = !this.resting || (world.round + this.mob.id) % WAKE_RESTING === 0
    if (this.mob.stats.still || this.mob.vehicle) this.mob.velocity.set(0, 0, 0)
    else if (awake) this.travel(world)
    this.pace = this.sideways = 0
    this.forward = 1
    this.jumping = false
    return awake
  }

  private get resting(): boolean {
    const { onGround, velocity } = this.mob
    const still = velocity.x === 0 && velocity.z === 0 && velocity.y <= 0
    return onGround && still && this.pace === 0 && !this.jumping && !this.around.fluid
  }

  private travel(world: World): void {
    const { velocity, position } = this.mob
    const { fluid, current } = (this.around = surroundingsOf(world, this.mob))
    velocity.translate(current.x, 0, current.z)
    if (this.jumping) this.jump(world)
    const from = position.y
    if (fluid) this.swim(world)
    else this.walk(world)
    if (Math.abs(velocity.x) < STILL) velocity.x = 0
    if (Math.abs(velocity.z) < STILL) velocity.z = 0
    if (this.mob.alive && !this.mob.definition.fallsSlowly) this.mob.fall(world, position.y - from)
  }

  private jump(world: World): void {
    const { mob, around } = this
    if (around.fluid && (!mob.onGround || around.depth > mob.wadingDepth)) mob.velocity.y += 0.04
    else if (mob.onGround && world.age >= this.nextJump) {
      mob.velocity.y = Math.max(
        mob.velocity.y,
        (mob.stats.jumpSpeed ?? JUMP_SPEED) + 0.1 * mob.effects.level('jump_boost'),
      )
      this.nextJump = world.age + JUMP_PAUSE
    }
  }

  private walk(world: World): void {
    const { mob } = this
    const { velocity, definition } = mob
    const grip = mob.onGround ? groundFriction(world, mob) : 1
    this.accelerate(mob.onGround ? (this.pace * mob.speed * 0.216) / grip ** 3 : 0.02)
    const climbing = this.around.ladder || (definition.climbsWalls === true && this.hitWall)
    if (climbing) velocity.set(clamp(velocity.x, 0.15), Math.max(velocity.y, -0.15), clamp(velocity.z, 0.15))
    if (climbing) mob.fallDistance = 0
    this.move(world)
    if (climbing && (this.hitWall || this.jumping)) velocity.y = 0.2
    const gravity = velocity.y <= 0 && mob.effects.level('slow_falling') > 0 ? 0.01 : GRAVITY
    const drag = 0.91 * grip * (mob.onGround && this.onSlowGround(world) ? 0.4 : 1)
    velocity.set(velocity.x * drag, (velocity.y - gravity) * 0.98, velocity.z * drag)
    if (definition.fallsSlowly && !mob.onGround && velocity.y < 0) velocity.y *= 0.6
  }

  private swim(world: World): void {
    const { velocity, position } = this.mob
    const from = position.y
    this.accelerate(0.02)
    this.move(world)
    if (this.hitWall && this.around.ladder) velocity.y = 0.2
    const [drag, sinking] = this.around.fluid === 'water' ? [0.8, GRAVITY / 16] : [0.5, GRAVITY / 4]
    velocity.set(velocity.x * drag, velocity.y * drag - sinking, velocity.z * drag)
    if (!this.hitWall) return
    const raised = shifted(this.mob.box, at(velocity.x, velocity.y + 0.6 - position.y + from, velocity.z))
    const clear = !world.blockAt(blockPosOf(at(position.x, raised[1], position.z))).fluid && !collides(world, raised)
    if (clear) velocity.y = 0.3
  }

  /** As in vanilla, the speed counts twice on the ground: once as the input, and once in `rate`. */
  private accelerate(rate: number): void {
    if (this.pace === 0) return
    const { mob, forward, sideways } = this
    const amount = Math.min(1, this.pace * mob.speed * 0.98) * rate
    const [sin, cos] = [Math.sin((mob.yaw * Math.PI) / 180), Math.cos((mob.yaw * Math.PI) / 180)]
    mob.velocity.translate((sideways * cos - forward * sin) * amount, 0, (forward * cos + sideways * sin) * amount)
  }

  private move(world: World): void {
    const { velocity } = this.mob
    const { snare } = this.around
    if (snare) velocity.set(velocity.x * snare.x, velocity.y * snare.y, velocity.z * snare.z)
    this.hitWall = stepEntity(world, this.mob, this.mob.stepHeight)
    if (snare) velocity.set(0, 0, 0)
  }

  private onSlowGround(world: World): boolean {
    const { x, y, z } = this.mob.position
    return SLOW_GROUND.has(world.blockAt(blockPosOf(at(x, y - 0.5, z))).name)
  }
}
