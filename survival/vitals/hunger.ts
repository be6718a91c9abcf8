import type { Food } from '../../data/index.ts'
import type { Player } from '../player/player.ts'

export const FULL_FOOD = 20
export const FIRST_SATURATION = 5
export const MAX_EXHAUSTION = 40
/** The exhaustion that costs a point of saturation, or else of food. */
const EXHAUSTION_PER_POINT = 4
const EXHAUSTION_PER_HEALTH = 6
const HEALS_FROM = 18
const SLOW_TICKS = 80
const FAST_TICKS = 10
/** The health that starving leaves. */
const STARVES_TO = { peaceful: 10, easy: 10, normal: 1, hard: 0 }

/** What things cost: walking is free, and `sprint` and `swim` are for each block. */
export const EFFORT = { sprint: 0.1, swim: 0.01, jump: 0.05, sprintJump: 0.2, blow: 0.1, wound: 0.1, dig: 0.005 }

/** A player's food, and the healing and starving that follow from it. */
export class Hunger {
  food = FULL_FOOD
  saturation = FIRST_SATURATION
  exhaustion = 0
  private timer = 0

  constructor(private readonly player: Player) {}

  private get applies(): boolean {
    return this.player.world.conditions.hunger && !this.player.invulnerable
  }

  canEat({ always = false }: Food): boolean {
    return always || this.food < FULL_FOOD || this.player.invulnerable
  }

  eat({ nutrition, saturation }: Food): void {
    this.food = Math.min(FULL_FOOD, this.food + nutrition)
    this.saturation = Math.min(this.food, this.saturation + saturation)
  }

  exhaust(amount: number): void {
    if (this.applies) this.exhaustion = Math.min(MAX_EXHAUSTION, this.exhaustion + amount)
  }

  tick(): void {
    const { body, game, ticks } = this.player
    const sated = body.effects.level('saturation')
    if (sated > 0) this.eat({ nutrition: sated, saturation: 2 * sated })
    this.exhaust(0.005 * body.effects.level('hunger'))
    if (this.applies && this.exhaustion > EXHAUSTION_PER_POINT) this.digest()
    if (game.difficulty === 'peaceful' && ticks % FAST_TICKS === 0) this.rest(ticks % (2 * FAST_TICKS) === 0)

    const wounded = body.health < body.fullHealth
    // Where food costs nothing, the fast healing would never end.
    if (wounded && this.food === FULL_FOOD && this.saturation > 0 && this.applies) {
      if (this.isDue(FAST_TICKS)) this.mend(Math.min(1, this.saturation / EXHAUSTION_PER_HEALTH))
    } else if (wounded && this.food >= HEALS_FROM) {
      if (this.isDue(SLOW_TICKS)) this.mend(1)
    } else if (this.food === 0 && this.applies) {
      if (this.isDue(SLOW_TICKS)) this.starve()
    } else this.timer = 0
  }

  private isDue(period: number): boolean {
    if (++this.timer < period) return false
    this.timer = 0
    return true
  }

  private digest(): void {
    this.exhaustion -= EXHAUSTION_PER_POINT
    if (this.saturation > 0) this.saturation = Math.max(0, this.saturation - 1)
    else if (this.player.game.difficulty !== 'peaceful') this.food = Math.max(0, this.food - 1)
  }

  private rest(heals: boolean): void {
    this.eat({ nutrition: 1, saturation: heals ? 1 : 0 })
    if (heals) this.player.body.heal(1)
  }

  private mend(health: number): void {
    this.player.body.heal(health)
    this.exhaust(health * EXHAUSTION_PER_HEALTH)
  }

  private starve(): void {
    const { body, game, world } = this.player
    if (body.health > STARVES_TO[game.difficulty]) body.hurtByNature(world, 'starve', 1)
  }
}
