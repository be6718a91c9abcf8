import { type JsonObject, registryId } from '../../data/index.ts'
import { at, type Cause, type EntityTraits, NATURE, type Point, type World } from '../../world/index.ts'
import { lostToVoid } from '../entities/physics.ts'
import { type Damage, originOf, Target } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { afterDefences, damageIs } from './defence.ts'
import { type EffectSource, healOrHarm, pulseEffects } from './effect-actions.ts'
import { Effects } from './effects.ts'
import { countFall } from './falling.ts'
import { armourStat, wornLevels } from './gear.ts'
import { releaseEffects } from './parting-effects.ts'
import { restoreVitals, vitalsOf } from './saved-vitals.ts'
import { breathe, burn, FULL_AIR, touchBlocks } from './surroundings.ts'
import type { Vehicle } from './vehicle.ts'

/** After a blow only a stronger one counts, for this many ticks. */
const HURT_PAUSE = 10
const KNOCKBACK = 0.4

/** What players' bodies and mobs share: health, effects, burning, breath and falling. */
export abstract class Living extends Target {
  health: number
  /** The golden hearts, which are lost first. */
  absorption = 0
  readonly effects = new Effects()
  /** Ticks left of being alight. */
  fireTicks = 0
  air = FULL_AIR
  fallDistance = 0
  /** As of the last `live`. */
  inWater = false
  inLava = false
  /** What it sits in. Only the vehicle sets this. */
  vehicle: Vehicle | undefined
  /** The last blow that landed, and the world's age then. */
  lastBlow: { readonly damage: Damage; readonly age: number } | undefined
  /** The strongest blow of the present pause, and the world's age when that began. */
  protected hurtPause: { amount: number; readonly age: number } | undefined

  constructor(
    readonly game: Game,
    type: string,
    position: Point,
    health: number,
    uuid?: string,
    id?: number,
  ) {
    super(type, id === undefined ? game.ids : { ...game.ids, entityId: () => id }, position, uuid)
    this.health = health
  }

  /** Without Health Boost. */
  abstract get maxHealth(): number

  get fullHealth(): number {
    return this.maxHealth + 4 * this.effects.level('health_boost')
  }

  /** Armour points that it has without wearing any. */
  get naturalArmour(): number {
    return 0
  }

  get fireImmune(): boolean {
    return false
  }

  /** Healed by harming and harmed by healing, and proof against poison and regeneration. */
  get undead(): boolean {
    return this.game.data.tags.has('entity_type', 'undead', this.type)
  }

  get breathesWater(): boolean {
    const helped = this.effects.level('water_breathing') + this.effects.level('conduit_power') > 0
    return helped || this.game.data.tags.has('entity_type', 'can_breathe_under_water', this.type)
  }

  /** Whom the gate judges for its shots, its blast and what its feet do to blocks. */
  get ownCause(): Cause {
    return NATURE
  }

  get alive(): boolean {
    return this.health > 0
  }

  get eyes(): Point {
    return at(this.position.x, this.position.y + this.height * 0.85, this.position.z)
  }

  override get blocksBuilding(): boolean {
    return !this.hidden && this.alive
  }

  traits(): EntityTraits {
    const { health, effects } = this
    const invisible = effects.level('invisibility') > 0
    return { health, onFire: this.fireTicks > 0, invisible, effectColours: effects.colours }
  }

  /** Call after changing what `traits` returns. */
  traitsChanged(): void {
    this.revisions.traits++
  }

  heal(amount: number): void {
    if (!this.alive || this.health >= this.fullHealth) return
    this.health = Math.min(this.fullHealth, this.health + amount)
    this.traitsChanged()
  }

  /** True if it landed. */
  hurtByNature(world: World, type: string, amount: number): boolean {
    const blow = this.hurt(world, { type, amount, cause: NATURE })
    return blow.ok && blow.landed
  }

  /** Ask the gate first, or call it after a blow that landed. */
  ignite(ticks: number): void {
    const shortened = Math.ceil(ticks * (1 - 0.15 * wornLevels(this.equipment(), 'fire_protection')))
    if (this.fireImmune || shortened <= this.fireTicks) return
    if (this.fireTicks === 0) this.traitsChanged()
    this.fireTicks = shortened
  }

  extinguish(): void {
    if (this.fireTicks > 0) this.traitsChanged()
    this.fireTicks = 0
  }

  /**
   * Gives an effect, or applies an instant one. Level I is amplifier 0, and -1 ticks have no end. Ask the gate first, as
   * for `ignite`. False if it is immune, or has as much already.
   */
  addEffect(world: World, effect: string, ticks: number, amplifier = 0, source: EffectSource = {}): boolean {
    if (!this.alive || this.resists(effect)) return false
    if (effect === 'instant_health' || effect === 'instant_damage') {
      healOrHarm(this, world, effect === 'instant_health', amplifier, source)
      return true
    }
    if (effect === 'absorption') this.absorption = Math.max(this.absorption, 4 * (amplifier + 1))
    const changed = this.effects.add({ effect, ticks, amplifier, ...(source.hidden && { hidden: true }) })
    this.effectsChanged()
    if (this.save) world.markUnsaved()
    return changed
  }

  /** One effect, or all. False if there was none. */
  removeEffect(effect?: string): boolean {
    const removed = this.effects.remove(effect)
    if (removed) this.effectsChanged()
    return removed
  }

  /** Adds to its motion, in blocks a tick. Ask the gate first, as for `ignite`. */
  push({ x, y, z }: Point): void {
    this.velocity.translate(x, y, z)
    this.revisions.velocity++
  }

  /** Throws it away from a point, as a blow does. Ask the gate first, as for `ignite`. */
  knockBack(from: Point, strength: number): void {
    const { position, velocity } = this
    const force = strength * (1 - armourStat(this.equipment(), 'knockback_resistance'))
    const [dx, dz] = [position.x - from.x, position.z - from.z]
    const scale = force / (Math.hypot(dx, dz) || 1)
    const lift = this.onGround ? Math.min(0.4, velocity.y / 2 + force) - velocity.y : 0
    if (force > 0) this.push(at(dx * scale - velocity.x / 2, lift, dz * scale - velocity.z / 2))
  }

  /** Call once a tick: effects, fire, lava, breath, suffocation, the void, and the blocks that it touches. */
  live(world: World): void {
    if (!this.alive) return
    if (this.effects.shown.length > 0) {
      pulseEffects(this, world)
      if (this.effects.countDown()) this.effectsChanged()
    }
    if (this.hidden) return
    touchBlocks(this, world)
    burn(this, world)
    breathe(this, world)
    if (lostToVoid(world, this) && this.category !== 'player') this.hurtByNature(world, 'out_of_world', 4)
  }

  /** Call after each move, with the change in height and `onGround` set: counts the fall, and deals with the landing. */
  fall(world: World, dy: number): void {
    countFall(this, world, dy)
  }

  /** Plays a sound where it is, if the game has that sound. */
  makeSound(world: World, sound: string): void {
    if (registryId('sound_event', sound) === undefined) return
    const category = this.category === 'monster' ? 'hostile' : 'neutral'
    world.playSound(sound, this.position, { category, pitch: this.voicePitch + world.random('voices').spread(0.2) })
  }

  /** Health, effects, fire, breath and the fall so far. */
  saveVitals(): JsonObject {
    return vitalsOf(this)
  }

  /** Throws if the data is damaged. */
  loadVitals(saved: unknown): void {
    restoreVitals(this, saved)
  }

  protected get voicePitch(): number {
    return 1
  }

  /** For the blow in `lastBlow`. */
  protected soundOf(event: 'hurt' | 'death'): string {
    return `entity.${this.type}.${event}`
  }

  protected resists(effect: string): boolean {
    return (effect === 'poison' || effect === 'regeneration') && this.undead
  }

  /** A blow has got as far as its armour, which leaves `lost` of it. It may still be saved from death here. */
  protected wounded?(world: World, damage: Damage, amount: number, lost: number): void

  /** Its health has just reached 0. The sound has been played; the `death` cue has not been shown. */
  protected abstract die(world: World, damage: Damage): void

  protected suffer(world: World, damage: Damage): boolean {
    if (!this.alive || this.shrugsOff(damage)) return false
    const pause = this.hurtPause && world.age - this.hurtPause.age < HURT_PAUSE ? this.hurtPause : undefined
    if (pause && damage.amount <= pause.amount) return false
    const amount = damage.amount - (pause?.amount ?? 0)
    this.hurtPause = { amount: damage.amount, age: pause?.age ?? world.age }
    this.lastBlow = { damage, age: world.age }

    const lost = afterDefences(this, damage, amount)
    const absorbed = Math.min(this.absorption, lost)
    this.absorption -= absorbed
    if (absorbed > 0 && this.absorption === 0) this.removeEffect('absorption')
    // Clients hold health as a 32-bit float, and must agree on when none is left.
    this.health = Math.max(0, Math.fround(this.health - Math.fround(lost - absorbed)))
    this.traitsChanged()
    this.wounded?.(world, damage, amount, lost - absorbed)

    if (!pause) this.flinch(world, damage)
    if (!pause || !this.alive) this.makeSound(world, this.soundOf(this.alive ? 'hurt' : 'death'))
    if (this.alive) return true
    releaseEffects(this, world)
    this.die(world, damage)
    return true
  }

  private shrugsOff(damage: Damage): boolean {
    const { game } = this
    if (damageIs(game, damage, 'burn_from_stepping') && wornLevels(this.equipment(), 'frost_walker') > 0) return true
    if (damageIs(game, damage, 'is_fire')) return this.fireImmune || this.effects.level('fire_resistance') > 0
    return damageIs(game, damage, 'is_fall') && game.data.tags.has('entity_type', 'fall_damage_immune', this.type)
  }

  private flinch(world: World, damage: Damage): void {
    const { type: damageType, attacker, direct = attacker, knockback = 0 } = damage
    const names = { attackerId: attacker?.id, directId: direct?.id }
    world.announceAbout({ kind: 'entityHurt', id: this.id, damageType, ...names }, [this])
    const from = originOf(damage)
    if (from && !damageIs(this.game, damage, 'no_knockback')) this.knockBack(from, KNOCKBACK)
    if (from && knockback > 0) this.knockBack(from, knockback)
  }

  private effectsChanged(): void {
    this.absorption = Math.min(this.absorption, 4 * this.effects.level('absorption'))
    this.health = Math.min(this.health, this.fullHealth)
    this.traitsChanged()
  }
}
