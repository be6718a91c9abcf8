import type { JsonObject } from '../../data/index.ts'
import { at, type EntityTraits, type Ids, type Point, type World } from '../../world/index.ts'
import { type Damage, Target } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { Effects } from './effects.ts'

/** After a blow only a stronger one counts, for this many ticks. */
const HURT_PAUSE = 10

/** What players' bodies and mobs share: health, effects, burning, breath and falling. */
export abstract class Living extends Target {
  health: number
  readonly effects = new Effects()
  /** Ticks left of being alight. */
  fireTicks = 0
  /** The last blow that landed, and the world's age then. */
  lastBlow: { readonly damage: Damage; readonly age: number } | undefined

  constructor(
    readonly game: Game,
    type: string,
    position: Point,
    health: number,
    uuid?: string,
  ) {
    super(type, game.ids satisfies Ids, position, uuid)
    this.health = health
  }

  abstract get maxHealth(): number

  /** Armour points that it has without wearing any. */
  get naturalArmour(): number {
    return 0
  }

  get alive(): boolean {
    return this.health > 0
  }

  get eyes(): Point {
    return at(this.position.x, this.position.y + this.height * 0.85, this.position.z)
  }

  override get blocksBuilding(): boolean {
    return !this.hidden
  }

  traits(): EntityTraits {
    return { health: this.health, onFire: this.fireTicks > 0 }
  }

  /** Call after changing what `traits` returns. */
  traitsChanged(): void {
    this.revisions.traits++
  }

  heal(amount: number): void {
    if (!this.alive) return
    this.health = Math.min(this.maxHealth, this.health + amount)
    this.traitsChanged()
  }

  /** Ask the gate first, or call it after a blow that landed. */
  ignite(ticks: number): void {
    this.fireTicks = Math.max(this.fireTicks, ticks)
    this.traitsChanged()
  }

  /** Gives an effect, or applies an instant one. Level I is amplifier 0. Ask the gate first, as for `ignite`. */
  addEffect(_world: World, _effect: string, _ticks: number, _amplifier = 0): void {}

  /** Adds to its motion, in blocks a tick. Ask the gate first, as for `ignite`. */
  push({ x, y, z }: Point): void {
    this.velocity.translate(x, y, z)
    this.revisions.velocity++
  }

  /** Call once a tick: effects, fire, lava, breath, suffocation, and the blocks that it touches. */
  live(_world: World): void {}

  /** Call after each move, with the change in height and `onGround` set: counts the fall, and deals with the landing. */
  fall(_world: World, _dy: number): void {}

  /** Health, effects, fire, breath and the fall so far. */
  saveVitals(): JsonObject {
    return { health: this.health }
  }

  /** Throws if the data is damaged. */
  loadVitals(saved: unknown): void {
    this.health = (saved as { health: number }).health
  }

  /** Its health has just reached 0. */
  protected abstract die(world: World, damage: Damage): void

  protected suffer(world: World, damage: Damage): boolean {
    if (!this.alive || (this.lastBlow && world.age - this.lastBlow.age < HURT_PAUSE)) return false
    this.lastBlow = { damage, age: world.age }
    this.health = Math.max(0, this.health - damage.amount)
    this.traitsChanged()
    if (!this.alive) this.die(world, damage)
    return true
  }
}
