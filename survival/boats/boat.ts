import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import {
  ALLOWED,
  at,
  type Edit,
  type EntityRecord,
  type EntityTraits,
  grown,
  type ItemStack,
  itemStackSchema,
  lookVector,
  type Point,
  type Pose,
  samePos,
  type Slot,
  type Text,
  type Verdict,
  type World,
} from '../../world/index.ts'
import { byCreativePlayer, Decoration } from '../decorations/decoration.ts'
import { inFlames, lostToVoid } from '../entities/physics.ts'
import type { Damage, EntityClick } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { BLOCK_SLOTS } from '../inventory/blocks/contents.ts'
import { times } from '../inventory/layout.ts'
import type { Living } from '../living/living.ts'
import type { RidingIntent, Vehicle } from '../living/vehicle.ts'
import { isMob, isPlayer } from '../mobs/census.ts'
import type { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'
import { drift, isSunk } from './floating.ts'
import { Helm } from './helm.ts'
import { openHold } from './hold.ts'
import { landingOf } from './landing.ts'

/** Each half heart of a blow counts for 10, one wears off each tick, and beyond this it breaks. */
const MAX_DAMAGE = 40
const ROCKING_TICKS = 10
/** Under water for this long, it throws its riders out. */
const SUNK_TICKS = 60
/** Ticks between a resting boat's looks at the blocks and mobs round it. */
const WAKE_RESTING = 4
/** A seated player's feet are this far below the seat. */
const HIPS = 0.6
const NO_PADDLES = { left: false, right: false }

const saved = z.object({
  stack: itemStackSchema,
  yaw: z.number(),
  cargo: z.array(itemStackSchema.nullable()).max(BLOCK_SLOTS).default([]),
  /** The UUIDs of the mobs in it. A player is saved as having got out. */
  mobs: z.array(z.string()).max(2).default([]),
})

/** A boat or a raft, with or without a chest. To protection it is a decoration, and riding in it a `change`. */
export class Boat extends Decoration implements Vehicle {
  /** Empty without a chest. Replace it, once the gate has allowed a `handle`. */
  cargo: readonly Slot[]
  /** Front seat first. */
  private riders: readonly Living[] = []
  /** Those of a save, until its first tick has found them. */
  private awaited: readonly string[]
  private steering: { readonly body: Body; readonly helm: Helm; ticks: number } | undefined
  private paddles = NO_PADDLES
  private rocking = { ticks: 0, side: 1, damage: 0 }
  private sunkTicks = 0
  private resting = false

  constructor(game: Game, position: Point, state: z.input<typeof saved>, uuid?: string) {
    const { stack, yaw, cargo, mobs } = saved.parse(state)
    super(game, stack, position, uuid)
    this.yaw = yaw
    this.cargo = this.type.includes('_chest_') ? times(BLOCK_SLOTS, (slot) => cargo[slot] ?? null) : []
    this.awaited = mobs
  }

  static load(game: Game, { type, position, data, uuid }: EntityRecord): Boat {
    const state = saved.parse(data)
    if (state.stack.item !== type) throw new Error(`a ${type} that is made of ${state.stack.item}`)
    return new Boat(game, position, state, uuid)
  }

  override get blocksBuilding(): boolean {
    return true
  }

  traits(): EntityTraits {
    return { passengerIds: this.riders.map(({ id }) => id), paddles: this.paddles, rocking: this.rocking }
  }

  override save(): JsonObject {
    const { stack, yaw, cargo } = this
    const mobs = [...this.awaited, ...this.riders.filter(isMob).map(({ uuid }) => uuid)]
    return { stack, yaw, ...(this.contents.length > 0 && { cargo }), ...(mobs.length > 0 && { mobs }) }
  }

  /** Boats have no sounds of their own for being placed or broken. */
  override playSound(): void {}

  override use({ player }: EntityClick): Verdict | undefined {
    const { body, world } = player
    if (body.sneaking || body.vehicle === this || !this.hasSeat || isSunk(world, this)) return this.open(player)
    const verdict = this.mayRide(body)
    if (!verdict.ok) return verdict
    body.vehicle?.release(body)
    player.stopActing()
    player.movement.reset()
    this.seat(world, body)
    return verdict
  }

  act(player: Player, intent: RidingIntent): Verdict | undefined {
    if (intent.kind === 'openVehicle') return this.open(player)
    if (this.steering?.body !== player.body) return undefined
    if (intent.kind === 'moveVehicle') this.steer(player, intent.pose, intent.onGround)
    else this.paddle(intent)
    return undefined
  }

  exitFor(rider: Living): Pose {
    return isPlayer(rider) ? landingOf(rider.player.world, this, rider) : { ...this.deck, yaw: rider.yaw, pitch: 0 }
  }

  release(rider: Living): void {
    rider.vehicle = undefined
    this.reseat(this.riders.filter((other) => other !== rider))
  }

  setDown(rider: Living): void {
    const exit = this.exitFor(rider)
    this.release(rider)
    if (isPlayer(rider)) rider.player.teleport(exit)
    else rider.position.set(exit.x, exit.y, exit.z)
  }

  override tick(edit: Edit): void {
    const { world } = edit
    if (this.awaited.length > 0) this.findAwaited(world)
    this.reviewRiders(world)
    const { ticks, side, damage } = this.rocking
    if (ticks + damage > 0) this.rocking = { ticks: Math.max(0, ticks - 1), side, damage: Math.max(0, damage - 1) }
    if (!this.resting || (world.round + this.id) % WAKE_RESTING === 0) {
      if (lostToVoid(world, this)) return this.vanish(edit)
      if (inFlames(world, this)) return this.break(world)
      this.sunkTicks =
        this.riders.length > 0 && isSunk(world, this) ? this.sunkTicks + (this.resting ? WAKE_RESTING : 1) : 0
      if (this.sunkTicks >= SUNK_TICKS) this.empty()
      if (!this.steering) this.float(world)
    }
    this.carry()
  }

  protected override get contents(): readonly ItemStack[] {
    return this.cargo.filter((stack) => stack !== null)
  }

  protected struck(world: World, damage: Damage): boolean {
    this.rocking = { ticks: ROCKING_TICKS, side: -this.rocking.side, damage: this.rocking.damage + 10 * damage.amount }
    this.revisions.traits++
    if (this.rocking.damage > MAX_DAMAGE || byCreativePlayer(damage)) this.break(world, damage)
    return true
  }

  protected override break(world: World, damage?: Damage): void {
    this.empty()
    super.break(world, damage)
  }

  private get hasSeat(): boolean {
    return this.riders.length < (this.cargo.length > 0 ? 1 : 2)
  }

  private get deck(): Point {
    const { x, y, z } = this.position
    return at(x, y + this.height * (this.type.endsWith('_raft') ? 8 / 9 : 1 / 3), z)
  }

  /** Carrying a mob off is handling it. */
  private mayRide({ player: { world, cause } }: Body): Verdict {
    const verdicts = [
      world.check(cause, { kind: 'change', entity: this }),
      ...this.riders.filter(isMob).map((entity) => world.check(cause, { kind: 'handle', entity })),
    ]
    return verdicts.find(({ ok }) => !ok) ?? ALLOWED
  }

  private open(player: Player): Verdict | undefined {
    const title = (this.stack.components?.custom_name as Text | undefined) ?? {
      translate: `entity.minecraft.${this.type}`,
    }
    return this.cargo.length > 0 ? openHold(player, this, title) : undefined
  }

  /** A player sits in front of a mob. */
  private seat(world: World, rider: Living): void {
    rider.vehicle = this
    rider.fallDistance = 0
    this.reseat(isPlayer(rider) && !this.steering ? [rider, ...this.riders] : [...this.riders, rider])
    this.carry()
    world.markUnsaved()
  }

  private reseat(riders: readonly Living[]): void {
    const front = riders[0] && isPlayer(riders[0]) ? riders[0] : undefined
    this.riders = riders
    this.revisions.traits++
    if (front === this.steering?.body) return
    this.steering = front && { body: front, helm: new Helm(this), ticks: front.player.ticks }
    this.paddles = NO_PADDLES
    this.velocity.set(0, 0, 0)
    this.resting = false
  }

  private empty(): void {
    for (const rider of this.riders) this.setDown(rider)
  }

  private vanish(edit: Edit): void {
    this.empty()
    edit.despawn(this)
  }

  private findAwaited(world: World): void {
    const near = world.entitiesIn(grown(this.box, 2)).filter(isMob)
    for (const uuid of this.awaited) {
      const mob = near.find((each) => each.uuid === uuid && !each.vehicle)
      if (mob && this.hasSeat) this.seat(world, mob)
    }
    this.awaited = []
  }

  private reviewRiders(world: World): void {
    for (const rider of this.riders) {
      if (!world.entities.has(rider)) this.release(rider)
      else if (!rider.alive || (isPlayer(rider) && (rider.hidden || !this.mayRide(rider).ok))) this.setDown(rider)
    }
  }

  /** With no player in front, it takes in the mobs that touch it. */
  private float(world: World): void {
    const before = this.position.clone()
    drift(world, this)
    this.resting = samePos(before, this.position)
    if (!this.resting) world.markUnsavedSoon()
    if (!this.hasSeat || isSunk(world, this)) return
    for (const mob of world.entitiesIn(grown(this.box, 0.2, -0.01, 0.2)).filter(isMob)) {
      const free = mob.alive && !mob.vehicle && !mob.stats.still
      if (free && mob.width < this.width && this.hasSeat) this.seat(world, mob)
    }
  }

  private steer(player: Player, to: Pose, onGround: boolean): void {
    const { world, client, body, ticks } = player
    const steering = this.steering!
    steering.helm.earn(ticks - steering.ticks)
    steering.ticks = ticks
    const { x, y, z } = this.position
    if (!steering.helm.allows(world, to)) return client.correctVehicle({ x, y, z, yaw: this.yaw, pitch: 0 })
    if (!samePos(to, this.position)) world.markUnsavedSoon()
    this.position.set(to.x, to.y, to.z)
    this.yaw = to.yaw
    this.onGround = onGround
    this.carry()
    if (steering.helm.hangs) this.setDown(body)
  }

  private paddle({ left, right }: typeof NO_PADDLES): void {
    if (left === this.paddles.left && right === this.paddles.right) return
    this.paddles = { left, right }
    this.revisions.traits++
  }

  private carry(): void {
    const { riders } = this
    if (riders.length === 0) return
    const [{ x, y, z }, ahead] = [this.deck, lookVector(this.yaw, 0)]
    riders.forEach((rider, index) => {
      const along = riders.length > 1 ? [0.2, -0.6][index]! : this.cargo.length > 0 ? 0.15 : 0
      const seat = at(x + ahead.x * along, isPlayer(rider) ? y - HIPS : y, z + ahead.z * along)
      if (samePos(seat, rider.position)) return
      rider.position.set(seat.x, seat.y, seat.z)
      if (isPlayer(rider)) rider.player.client.follow(seat)
    })
  }
}
