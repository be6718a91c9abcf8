import type { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import {
  type Edit,
  type EntityRecord,
  type EntityTraits,
  type ItemStack,
  itemStackSchema,
  type Point,
  weightOf,
  type World,
} from '../../world/index.ts'
import type { Game } from '../game.ts'
import type { Impact } from './impact.ts'
import { AIR_INERTIA, Projectile, savedSender } from './projectile.ts'

const saved = savedSender.extend({ stack: itemStackSchema })

const WATER_INERTIA = 0.8

/** The end of a thrown item's flight. */
export interface Landing {
  readonly game: Game
  readonly world: World
  readonly thrown: Thrown
  readonly impact: Impact
}

/** A kind of thing that is thrown, and breaks where it lands. */
export interface Throwable {
  /** The entity type. */
  readonly type: string
  readonly items: readonly string[]
  readonly sound: string
  /** Slow things are lobbed: thrown 20 degrees above the line of sight. */
  readonly flight: { readonly speed: number; readonly gravity: number; readonly lift: number }
  /** Ticks before a player can throw another. */
  readonly cooldown?: number
  land(landing: Landing): void
}

export const STRAIGHT: Throwable['flight'] = { speed: 1.5, gravity: 0.03, lift: 0 }

export class Thrown extends Projectile {
  readonly stack: ItemStack

  constructor(
    game: Game,
    private readonly kind: Throwable,
    position: Point,
    state: z.infer<typeof saved>,
    uuid?: string,
  ) {
    super(game, kind.type, position, state, uuid)
    this.stack = state.stack
  }

  static load(game: Game, kind: Throwable, { position, uuid, data }: EntityRecord): Thrown {
    return new Thrown(game, kind, position, saved.parse(data), uuid)
  }

  override get dataBytes(): number {
    return this.stack.components ? weightOf(this.stack) : 0
  }

  traits(): EntityTraits {
    return { item: this.stack, ownerId: this.ownerId }
  }

  override save(): JsonObject {
    return { ...this.saveSender(), stack: this.stack }
  }

  override tick(edit: Edit): void {
    const { world } = edit
    this.velocity.y -= this.kind.flight.gravity
    this.velocity.scale(this.inWater(world) ? WATER_INERTIA : AIR_INERTIA)
    const impact = this.fly(edit)
    if (!impact) return
    this.kind.land({ game: this.game, world, thrown: this, impact })
    edit.despawn(this)
  }
}
