import { isFullCube } from '../../data/index.ts'
import {
  at,
  blockPosOf,
  type Box,
  boxAround,
  collides,
  distanceSquared,
  eachBlockIn,
  grown,
  obstaclesIn,
  overlaps,
  type Point,
  samePos,
  shifted,
  slide,
} from '../../world/index.ts'
import type { Intent } from '../ports.ts'
import { EFFORT } from '../vitals/hunger.ts'
import { AirTime } from './air-time.ts'
import { heightOf, type Stance } from './body.ts'
import type { Player } from './player.ts'

/** The longest single move, in blocks, as in vanilla. Falling tops out below 4. */
const MAX_STEP = 10
/** Level and upward travel earned each tick, and the most that can be saved up to catch up after lag. */
const TRAVEL_PER_TICK = 1.2
const TRAVEL_SAVED = 150
/** The share of its travel that counts against someone who was granted flight. */
const FLIGHT_EFFORT = 0.5
/** Beyond this from the middle, a client's own arithmetic starts to fail. */
const MAX_COORDINATE = 3e7
/** The ticks for which a push may go on carrying someone. Drag has taken most of it by then. */
const PUSH_TICKS = 40

/** A little smaller than the lowest stance, so that no disagreement about stance or rounding is held against anyone. */
const coreAt = (position: Point): Box => grown(boxAround(position, 0.6, 0.6), -0.1)

/**
 * Clients move themselves; this puts back only those who could not have got there: too fast, into or through a whole
 * block, or hanging in the air. Each bound is far beyond honest play.
 */
export class Movement {
  private travel = TRAVEL_SAVED
  private airTime = new AirTime()
  private footing: Point
  /** The speed of the last push, and the player's tick at which it has worn off. */
  private lastPush = { speed: 0, until: 0 }
  private pushDue = false
  private onLoadingScreen = false

  constructor(private readonly player: Player) {
    this.footing = player.body.pose
  }

  /** The player has been put somewhere, at rest. */
  reset(): void {
    const { body } = this.player
    this.airTime = new AirTime()
    this.footing = body.pose
    this.pushDue = false
    body.velocity.set(0, 0, 0)
    body.fallDistance = 0
  }

  arrived(): void {
    this.reset()
    this.onLoadingScreen = true
  }

  /** It counts once for each arrival, or it would be a way to forget a fall. */
  loaded(): void {
    if (this.onLoadingScreen) this.reset()
    this.onLoadingScreen = false
  }

  tick(): void {
    this.travel = Math.min(TRAVEL_SAVED, this.travel + TRAVEL_PER_TICK + this.extraSpeed)
    if (!this.pushDue) this.player.body.velocity.x = this.player.body.velocity.z = 0
  }

  /** The body's velocity has changed, and the client is to be told at the end of the tick. */
  pushed(): void {
    this.pushDue = true
  }

  sync(): void {
    const { body, client, ticks } = this.player
    if (!this.pushDue) return
    const { x, y, z } = body.velocity
    const left = ticks < this.lastPush.until ? this.lastPush.speed : 0
    this.lastPush = { speed: Math.max(left, Math.hypot(x, y, z)), until: ticks + PUSH_TICKS }
    this.airTime.end()
    this.pushDue = false
    client.push(at(x, y, z))
  }

  look(yaw: number, pitch: number): void {
    const { body } = this.player
    body.yaw = yaw % 360
    body.pitch = Math.max(-90, Math.min(90, pitch))
  }

  move({ position, look, onGround }: Intent & { kind: 'move' }): void {
    const { player } = this
    const { body } = player
    if (look) this.look(look.yaw, look.pitch)
    if (body.vehicle) return
    const stood = body.onGround
    body.onGround = onGround
    if (!position) return this.moved(at(0, 0, 0), stood)
    if (!this.canGet(position)) return this.refuseMove()
    if (this.hovers(position))
      return player.teleport({ ...body.pose, ...at(this.footing.x, this.footing.y, this.footing.z) })
    const step = at(position.x - body.position.x, position.y - body.position.y, position.z - body.position.z)
    if (!samePos(position, body.position)) {
      body.position.set(position.x, position.y, position.z)
      player.client.follow(position)
      if (body.stance !== 'standing' || body.sprinting) this.fitStance()
    }
    this.moved(step, stood)
  }

  /** Picks the stance that the client does: by the keys, then by the room overhead. */
  fitStance(): void {
    const { body, world, flying, gameMode } = this.player
    if (body.sleepingAt) return
    const wet = (point: Point) => world.blockAt(blockPosOf(point)).fluid === 'water'
    const swims = body.sprinting && !flying && wet(body.position) && (body.stance === 'swimming' || wet(body.eyes))
    const wanted: Stance = swims ? 'swimming' : body.sneaking && !flying ? 'crouching' : 'standing'
    const fits = (stance: Stance) => !collides(world, boxAround(body.position, 0.6, heightOf(stance)))
    const choices: Stance[] = gameMode === 'spectator' ? [] : [wanted, 'crouching', 'swimming']
    const stance = choices.find(fits) ?? wanted
    if (stance === body.stance) return
    body.stance = stance
    body.revisions.traits++
  }

  /** Blocks a tick that effects and pushes may add to anyone's own pace. */
  private get extraSpeed(): number {
    const { body, ticks, perks } = this.player
    const { effects } = body
    const lift = 0.1 * effects.level('jump_boost') + 0.05 * effects.level('levitation')
    const pace = Math.max(0, effects.speedFactor * (1 + perks.speed) - 1)
    return pace + lift + (ticks < this.lastPush.until ? this.lastPush.speed : 0)
  }

  /** What a step costs in food, and does to a fall. `stood` is whether it began on the ground. */
  private moved({ x, y, z }: Point, stood: boolean): void {
    const { body, world, hunger, flying } = this.player
    if (!this.pushDue) body.velocity.y = body.onGround ? 0 : y
    if (stood && !body.onGround && y > 0) hunger.exhaust(body.sprinting ? EFFORT.sprintJump : EFFORT.jump)
    if (body.inWater) hunger.exhaust(EFFORT.swim * Math.hypot(x, z))
    else if (body.onGround && body.sprinting) hunger.exhaust(EFFORT.sprint * Math.hypot(x, z))
    if (flying || y > 0) body.fallDistance = 0
    else body.fall(world, y)
    if (body.onGround || body.inWater) this.player.landsSoftly = false
  }

  /** Unlike other teleports it forgets nothing, or a bad move would be a way to end a fall and to begin a flight anew. */
  private refuseMove(): void {
    const { player, airTime, footing } = this
    const { fallDistance, pose } = player.body
    player.teleport(pose)
    this.airTime = airTime
    this.footing = footing
    player.body.fallDistance = fallDistance
  }

  private canGet(to: Point): boolean {
    const { body, world, gameMode, mayFly } = this.player
    const from = body.position
    if (Math.max(Math.abs(to.x), Math.abs(to.y), Math.abs(to.z)) > MAX_COORDINATE) return false
    if (gameMode === 'spectator') return true
    const length = Math.sqrt(distanceSquared(from, to))
    if (length > MAX_STEP + this.extraSpeed) return false
    const share = gameMode === 'creative' ? 0 : mayFly ? FLIGHT_EFFORT : 1
    const effort = share * Math.hypot(to.x - from.x, Math.max(0, to.y - from.y), to.z - from.z)
    if (effort > this.travel) return false
    this.travel -= effort

    // Someone whom a block was put into may stay in it and walk out.
    if (obstaclesIn(world, coreAt(to), isFullCube).some((cube) => !overlaps(cube, coreAt(from)))) return false
    return length < 1 || this.wayIsOpen(from, to) || this.wayIsOpen(to, from)
  }

  private wayIsOpen(from: Point, to: Point): boolean {
    const motion = at(to.x - from.x, to.y - from.y, to.z - from.z)
    return distanceSquared(slide(this.player.world, coreAt(from), motion), motion) < 1
  }

  private hovers(to: Point): boolean {
    const { body, world, mayFly } = this.player
    let near = mayFly || world.blockAt(blockPosOf(at(to.x, to.y - 0.5, to.z))).id !== 0
    if (!near) {
      const around = grown(shifted(boxAround(to, 0.6, body.height), at(0, -0.3, 0)), 0.1, 0.3, 0.1)
      eachBlockIn(around, (pos) => (near ||= !world.blockAt(pos).isAir))
    }
    if (near) this.footing = to
    if (near || body.effects.level('levitation') > 0) this.airTime.end()
    else this.airTime.count(to.y - body.position.y, body.effects.level('slow_falling') > 0)
    return this.airTime.isTooLong(1 + body.effects.level('jump_boost'))
  }
}
