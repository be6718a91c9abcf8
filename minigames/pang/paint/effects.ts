import { BALL_RADII, FIELD_TOP, HERO_HEIGHT, SCREEN_WIDTH, type GameEvent, type Run } from '../core/index.ts'
import type { Canvas } from './canvas.ts'
import { PENS } from './font.ts'
import { inks, OUTLINE, WHITE } from './palette.ts'
import { icon } from './sprites.ts'
import { BALL_COLOURS } from './things.ts'
import { BLOCK_COLOURS } from './walls.ts'

/** Beyond this many at once, a new effect replaces the oldest. */
const MAX_EFFECTS = 16
const LIFETIMES = { burst: 6, rubble: 10, points: 14, flash: 2 }
const SPARKS = inks('snow3 gold3 gold3')
const SHIELD = inks('snow3 diamond3 lapis3')
const SHARDS = 8

class Effect {
  kind: keyof typeof LIFETIMES = 'flash'
  age = LIFETIMES.flash
  x = 0
  y = 0
  /** A radius, or the points to show. */
  amount = 0
  colours: readonly number[] = SPARKS
}

function paintBurst(canvas: Canvas, { x, y, age, amount: radius, colours }: Effect): void {
  if (age === 0) return canvas.oval(x, y, radius * 0.75, radius * 0.75, WHITE)
  const reach = radius * 0.7 + age * 2.5
  const size = Math.max((radius > 8 ? 4.5 : 3) - age * 0.6, 1)
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = ((shard + 0.5) * 2 * Math.PI) / SHARDS
    const colour = shard & 1 ? WHITE : colours[1]!
    canvas.oval(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, size, size, colour)
  }
}

function paintRubble(canvas: Canvas, { x, y, age, amount: radius, colours }: Effect): void {
  const size = age < 6 ? 4 : 2
  for (let shard = 0; shard < SHARDS; shard++) {
    const spread = (shard * 2 + 1) / SHARDS - 1
    const left = x + spread * (radius + age * 1.5) - 2
    const top = y - 3 + (shard % 3) * 2 - age * (2.5 - (shard % 3)) + age * age * 0.35
    canvas.rect(left - 1, top - 1, size + 2, size + 2, OUTLINE)
    canvas.rect(left, top, size, size, colours[shard % 3]!)
  }
}

function paintPoints(canvas: Canvas, { x, y, age, amount }: Effect): void {
  const left = Math.min(Math.max(x - (amount < 100 ? 6 : 9), 10), SCREEN_WIDTH - 34)
  const pen = amount < 200 ? PENS.plain : PENS.accent
  pen.number(canvas, amount, left, Math.max(y - 8 - Math.min(age, 6) * 2, FIELD_TOP + 10))
}

/** Pops, rubble and rising points. They are only for show, and are no part of a save. */
export class Effects {
  private readonly pool = Array.from({ length: MAX_EFFECTS }, () => new Effect())
  private next = 0

  /** Call once after each step. */
  follow(run: Run): void {
    for (const effect of this.pool) effect.age++
    for (const event of run.events) this.show(event, run)
  }

  paint(canvas: Canvas): void {
    for (let index = 0; index < MAX_EFFECTS; index++) {
      const effect = this.pool[(this.next + index) % MAX_EFFECTS]!
      if (effect.age >= LIFETIMES[effect.kind]) continue
      if (effect.kind === 'burst') paintBurst(canvas, effect)
      else if (effect.kind === 'rubble') paintRubble(canvas, effect)
      else if (effect.kind === 'points') paintPoints(canvas, effect)
      else canvas.centre(icon('flash'), effect.x, effect.y)
    }
  }

  private show(event: GameEvent, { board: { hero } }: Run): void {
    switch (event.type) {
      case 'fire':
        return this.add('flash', hero.x, hero.y - HERO_HEIGHT, 0)
      case 'pop':
        this.add('burst', event.x, event.y, BALL_RADII[event.size], BALL_COLOURS[event.size])
        return this.add('points', event.x, event.y, event.points)
      case 'pickup':
        this.add('burst', event.x, event.y - 6, 4)
        return this.add('points', event.x, event.y - HERO_HEIGHT, event.points)
      case 'break': {
        const { x, y, width, height } = event.block
        return this.add('rubble', x + width / 2, y + height / 2, width / 2, BLOCK_COLOURS)
      }
      case 'shield-lost':
        return this.add('burst', hero.x, hero.y - HERO_HEIGHT / 2, 16, SHIELD)
      case 'hurt':
        return this.add('burst', event.x, event.y, 8)
      case 'clink':
      case 'stick':
        return this.add('flash', event.x, event.y + 4, 0)
      default:
    }
  }

  private add(kind: Effect['kind'], x: number, y: number, amount: number, colours: readonly number[] = SPARKS): void {
    const effect = this.pool[this.next]!
    this.next = (this.next + 1) % MAX_EFFECTS
    effect.kind = kind
    effect.age = 0
    effect.x = x
    effect.y = y
    effect.amount = amount
    effect.colours = colours
  }
}
