import type { JsonObject } from '../../data/index.ts'
import {
  at,
  type Cause,
  type Edit,
  type EntityCategory,
  type EntityTraits,
  type Equipment,
  NATURE,
  type Point,
  type Text,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { Damage, EntityClick } from '../entities/target.ts'
import { reportDeed } from '../events.ts'
import type { Game } from '../game.ts'
import { Living } from '../living/living.ts'
import { dropLoot } from './death.ts'
import type { MobDefinition, MobEvent, MobSound, MobStats } from './definition.ts'
import { useNameTag, useOwnEgg } from './handling.ts'
import { Head } from './head.ts'
import type { SpawnReason } from './kinds.ts'
import { Life } from './life.ts'
import { Lure } from './lure.ts'
import { Motion } from './motion.ts'
import { Navigator } from './paths/navigator.ts'
import { bodyOf, clearLine } from './senses.ts'

const NO_GEAR: Equipment = { mainhand: null, offhand: null, feet: null, legs: null, chest: null, head: null }
/** A death this soon after a player's blow is that player's kill. */
const KILL_CREDIT_TICKS = 100
/** What it has found out about seeing someone holds for this many ticks. */
const SIGHT_TICKS = 5

/** Any monster or animal. What makes it one kind is its definition; what it does each tick is in life.ts. */
export class Mob<State extends JsonObject = JsonObject> extends Living {
  readonly motion: Motion = new Motion(this)
  readonly navigator: Navigator = new Navigator(this)
  readonly head: Head = new Head(this)
  readonly lure = new Lure()
  /** Change these two with `update`. */
  state: State
  stats: MobStats
  /** Whom it is after. */
  target: Living | undefined
  /** Whom `retaliate` has yet to answer, and whether the wound was its own. */
  grudge: { readonly against: Living; readonly own: boolean } | undefined
  /** Never despawns, and counts towards no cap but `maxMobs`. */
  persistent = false
  customName: Text | null = null
  /** An age of the world. */
  playersKillUntil = 0
  /** Whose kill that would be. It is not saved. */
  private hunterId: string | undefined
  /** Ticks since it was hurt or had a player within 32 blocks. */
  lonelyTicks = 0
  private gear = NO_GEAR
  private shown: EntityTraits = { aggressive: false }
  private sighting: { readonly other: Living; readonly age: number; readonly seen: boolean } | undefined
  private readonly life: Life

  constructor(
    game: Game,
    readonly definition: MobDefinition<State>,
    position: Point,
    state: State,
    readonly reason: SpawnReason,
    uuid?: string,
  ) {
    super(game, definition.type, position, definition.stats(state).health, uuid)
    this.state = state
    this.stats = definition.stats(state)
    this.life = new Life(this)
  }

  override get category(): EntityCategory {
    return this.definition.category
  }

  get maxHealth(): number {
    return this.stats.health
  }

  override get naturalArmour(): number {
    return this.stats.armour ?? 0
  }

  override get fireImmune(): boolean {
    return this.definition.fireproof === true
  }

  override get breathesWater(): boolean {
    return this.definition.unliving === true || super.breathesWater
  }

  override knockBack(from: Point, strength: number): void {
    if (!this.definition.unliving) super.knockBack(from, strength)
  }

  override get ownCause(): Cause {
    return this.lure.cause
  }

  get speed(): number {
    return this.stats.speed * this.effects.speedFactor
  }

  get followRange(): number {
    return this.stats.followRange ?? 16
  }

  get stepHeight(): number {
    return this.stats.stepHeight ?? 0.6
  }

  override get width(): number {
    return super.width * (this.stats.scale ?? 1)
  }

  override get height(): number {
    return this.stats.height ?? super.height * (this.stats.scale ?? 1)
  }

  override get eyes(): Point {
    return at(this.position.x, this.position.y + (this.stats.eyeHeight ?? this.height * 0.85), this.position.z)
  }

  /** In fluid no deeper than this it walks rather than swims. */
  get wadingDepth(): number {
    return this.height < 0.47 ? 0 : 0.4
  }

  override get headYaw(): number {
    return this.head.yaw
  }

  /** Changes its saved state, and so its stats and looks. For a player's doing, ask the gate first. */
  update(world: World, changes: Partial<State>): void {
    this.state = { ...this.state, ...changes }
    this.stats = this.definition.stats(this.state)
    this.traitsChanged()
    world.markUnsaved()
  }

  /** Changes looks that are not saved, such as raised arms. It costs nothing if they are so already. */
  show(traits: EntityTraits): void {
    if (Object.entries(traits).every(([name, value]) => this.shown[name as keyof EntityTraits] === value)) return
    this.shown = { ...this.shown, ...traits }
    this.traitsChanged()
  }

  override traits(): EntityTraits {
    const { customName, definition, state, shown } = this
    return { ...super.traits(), customName, ...definition.traits?.(state), ...shown }
  }

  equip(changes: Partial<Equipment>): void {
    this.gear = { ...this.gear, ...changes }
    this.revisions.equipment++
  }

  override equipment(): Equipment {
    return this.gear
  }

  /** From eye to eye. */
  sees(world: World, other: Living): boolean {
    if (this.sighting?.other !== other || world.age - this.sighting.age >= SIGHT_TICKS) {
      this.sighting = { other, age: world.age, seen: clearLine(world, this.eyes, other.eyes) }
    }
    return this.sighting.seen
  }

  /** Puts it elsewhere at once, with no fall and no path. The caller finds a place where it fits. */
  teleport({ x, y, z }: Point): void {
    this.vehicle?.release(this)
    this.position.set(x, y, z)
    this.velocity.set(0, 0, 0)
    this.onGround = false
    this.fallDistance = 0
    this.navigator.stop()
  }

  eventWith(edit: Edit): MobEvent<State> {
    const { world } = edit
    return { mob: this, game: this.game, world, edit, random: world.random('mobs') }
  }

  override tick(edit: Edit): void {
    this.life.tick(this.eventWith(edit))
  }

  override use(click: EntityClick): Verdict | undefined {
    if (!this.alive) return undefined
    return click.player.edit((edit) => {
      const event = { ...this.eventWith(edit), ...click }
      return useNameTag(event) ?? useOwnEgg(event) ?? this.definition.use?.(event)
    })
  }

  override save(): JsonObject {
    const { reason, yaw, onGround, state, persistent, customName, gear, playersKillUntil } = this
    return {
      ...{ reason, yaw, onGround, state, vitals: this.saveVitals() },
      ...(persistent && { persistent }),
      ...(customName !== null && { name: customName }),
      ...(gear !== NO_GEAR && { gear }),
      ...(playersKillUntil > 0 && { playersKillUntil }),
    }
  }

  override soundOf(kind: MobSound): string {
    return this.definition.sound?.(kind, this.state) ?? `entity.${this.type}.${kind}`
  }

  protected override get voicePitch(): number {
    return this.stats.baby ? 1.5 : 1
  }

  protected override resists(effect: string): boolean {
    return super.resists(effect) || this.definition.immuneTo?.includes(effect) === true
  }

  protected override suffer(world: World, dealt: Damage): boolean {
    if (!this.alive) return false
    return world.edit(NATURE, (edit) => {
      const event = this.eventWith(edit)
      const damage = this.definition.defend ? this.definition.defend(event, dealt) : dealt
      if (!damage || !super.suffer(world, damage)) return false
      this.lonelyTicks = 0
      if (damage.attacker && damage.attacker !== this) this.grudge = { against: damage.attacker, own: true }
      if (this.alive) this.definition.wounded?.(event, damage)
      return true
    })
  }

  protected override wounded(world: World, { cause }: Damage): void {
    if (this.target?.category !== 'player') this.lure.follow(world, cause)
    if (cause.kind !== 'player') return
    this.playersKillUntil = world.age + KILL_CREDIT_TICKS
    this.hunterId = cause.playerId
  }

  /** The loot and the loss of its health fall in one tick, so a save holds both or neither. */
  protected die(world: World, damage: Damage): void {
    world.announceAbout({ kind: 'entityCue', id: this.id, cue: 'death' }, [this])
    world.edit(NATURE, (edit) => {
      const event = this.eventWith(edit)
      const loot = dropLoot(event, damage)
      this.definition.died?.(event, damage)
      const hunter = this.hunterId && world.age < this.playersKillUntil && bodyOf(world, this.hunterId)
      if (hunter) reportDeed(hunter.player, 'kill', this.type, { at: this.position.clone(), loot })
    })
  }
}
