import {
  at,
  type BlockPos,
  type Cause,
  type EntityTraits,
  type EntityCategory,
  type Equipment,
  NATURE,
  type Point,
  type Pose,
  type Slot,
  type World,
} from '../../world/index.ts'
import { type Damage, originOf } from '../entities/target.ts'
import { damageIs } from '../living/defence.ts'
import { Living } from '../living/living.ts'
import { blockWithShield } from '../vitals/shield.ts'
import { byDifficulty, prickAttacker, spendTotem, strain } from '../vitals/wounds.ts'
import type { Player } from './player.ts'

const STANCES = {
  standing: { height: 1.8, eyes: 1.62 },
  crouching: { height: 1.5, eyes: 1.27 },
  swimming: { height: 0.6, eyes: 0.4 },
  sleeping: { height: 0.2, eyes: 0.2 },
}
export type Stance = keyof typeof STANCES

export const heightOf = (stance: Stance): number => STANCES[stance].height

const HURT_SOUNDS = [
  ['is_fire', 'hurt_on_fire'],
  ['is_drowning', 'hurt_drown'],
] as const

/** As in vanilla, these spare whoever may fly. */
const LANDINGS = ['fall', 'stalagmite']

/** A player as the world holds them. */
export class Body extends Living {
  /** The sneak key is down. */
  sneaking = false
  sprinting = false
  stance: Stance = 'standing'
  /** The player's tick of their last swing. Others are shown one a tick. */
  lastSwing = -1
  private shown: { revision: number; equipment: Slot[] } = { revision: -1, equipment: [] }

  constructor(
    readonly player: Player,
    pose: Pose,
  ) {
    // A client keeps one entity id for as long as it is connected.
    super(player.game, 'player', pose, 20, player.id, player.original?.body.id)
    this.moveTo(pose)
  }

  override get category(): EntityCategory {
    return 'player'
  }

  get maxHealth(): number {
    return 20 + this.player.perks.health
  }

  override get ownCause(): Cause {
    return this.player.cause
  }

  override get breathesWater(): boolean {
    return this.player.invulnerable || super.breathesWater
  }

  /** Nobody is shown alight where the flames could not hurt them. */
  get canBurn(): boolean {
    const { world, invulnerable } = this.player
    return !invulnerable && world.check(NATURE, { kind: 'hurt', entity: this, damageType: 'on_fire' }).ok
  }

  /** The head of the bed that they lie in. */
  get sleepingAt(): BlockPos | undefined {
    return this.player.sleeping.head
  }

  override get height(): number {
    return heightOf(this.stance)
  }

  override get eyes(): Point {
    return at(this.position.x, this.position.y + STANCES[this.stance].eyes, this.position.z)
  }

  get pose(): Pose {
    const { x, y, z } = this.position
    return { x, y, z, yaw: this.yaw, pitch: this.pitch }
  }

  moveTo({ x, y, z, yaw, pitch }: Pose): void {
    this.position.set(x, y, z)
    this.yaw = yaw
    this.pitch = pitch
  }

  override traits(): EntityTraits {
    const { skinParts, leftHanded } = this.player.client.options
    const { sneaking, sprinting, stance: pose, air, absorption, sleepingAt = null } = this
    const usingHand = this.player.using.active?.hand ?? null
    return {
      ...super.traits(),
      sneaking,
      sprinting,
      pose,
      air,
      absorption,
      sleepingAt,
      usingHand,
      skinParts,
      leftHanded,
    }
  }

  fitVisibility(): void {
    const { gameMode, life, away } = this.player
    this.hidden = gameMode === 'spectator' || life.unseen || away !== undefined
  }

  /** Blows are timed by the world's age, so they mean nothing in another world or another life. */
  forgetBlows(): void {
    this.lastBlow = this.hurtPause = undefined
  }

  override ignite(ticks: number): void {
    if (this.alive && this.canBurn) super.ignite(ticks)
  }

  override push(motion: Point): void {
    super.push(motion)
    this.player.movement.pushed()
  }

  /** The player's own client makes these sounds by itself. */
  override makeSound(world: World, sound: string): void {
    world.playSound(sound, this.position, { category: 'player', except: this })
  }

  /** Has viewers told if what the player holds or wears has changed. */
  noticeEquipment(): void {
    const { revision } = this.player.inventory
    if (revision === this.shown.revision) return
    const equipment = Object.values(this.equipment())
    if (equipment.some((stack, i) => stack !== this.shown.equipment[i])) this.revisions.equipment++
    this.shown = { revision, equipment }
  }

  override equipment(): Equipment {
    const { inventory } = this.player
    const lent = inventory.lent.get(inventory.heldSlot)
    return lent ? { ...inventory.equipment(), mainhand: lent.looks[this.player.language] } : inventory.equipment()
  }

  protected override soundOf(event: 'hurt' | 'death'): string {
    const { damage } = this.lastBlow!
    const special = event === 'hurt' ? HURT_SOUNDS.find(([tag]) => damageIs(this.game, damage, tag)) : undefined
    return `entity.player.${special?.[1] ?? event}`
  }

  protected override suffer(world: World, blow: Damage): boolean {
    const { player, game } = this
    if (player.away) return false
    if ((player.invulnerable || player.life.loading) && !damageIs(game, blow, 'bypasses_invulnerability')) return false
    if ((player.mayFly || player.landsSoftly) && LANDINGS.includes(blow.type)) return false
    const damage = { ...blow, amount: byDifficulty(player, blow) }
    if (damage.amount <= 0 || blockWithShield(player, damage) || !super.suffer(world, damage)) return false
    if (this.hurtPause?.age === world.age) this.showDirection(damage)
    prickAttacker(player, damage)
    return true
  }

  private showDirection(damage: Damage): void {
    const from = originOf(damage)
    if (!from || damageIs(this.game, damage, 'no_knockback')) return
    const bearing = (Math.atan2(from.z - this.position.z, from.x - this.position.x) * 180) / Math.PI
    this.player.client.showFlinch(bearing - this.yaw)
  }

  protected override wounded(_world: World, damage: Damage, amount: number, lost: number): void {
    const { player } = this
    player.wake()
    strain(player, damage, amount, lost > 0)
    player.life.struck(damage)
    if (!this.alive) spendTotem(player, damage)
  }

  protected die(_world: World, damage: Damage): void {
    this.player.life.die(damage)
  }
}
