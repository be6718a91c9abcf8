import { z } from 'zod'
import { type JsonObject, potionColour } from '../../data/index.ts'
import {
  causeSchema,
  type Edit,
  Entity,
  type EntityRecord,
  type EntityTraits,
  itemStackSchema,
  NATURE,
  type Point,
  weightOf,
  type World,
} from '../../world/index.ts'
import type { Game } from '../game.ts'
import { Living } from '../living/living.ts'
import { bodyOf } from '../mobs/senses.ts'
import { contentsOf, dosesOf } from '../projectiles/doses.ts'
import { outside } from '../projectiles/missiles.ts'
import { burst, splashPotion } from '../projectiles/splash.ts'
import type { Throwable } from '../projectiles/thrown.ts'

const RADIUS = 3
const LEAST_RADIUS = 0.5
/** It waits, and then shrinks to nothing over its life, and by a step for each one whom it doses. */
const WAIT_TICKS = 10
const LIFE_TICKS = 600
const RADIUS_PER_DOSE = 0.5
const LOOK_TICKS = 5
const TICKS_BETWEEN_DOSES = 20
const HEIGHT = 0.5
/** Of an instant effect. */
const SHARE = 0.5

const saved = z.object({
  stack: itemStackSchema,
  cause: causeSchema,
  age: z.int().min(0),
  radius: z.number().min(0).max(RADIUS),
})
type State = z.infer<typeof saved>

/** What a lingering potion leaves. Each dose is put to the gate as the doing of whoever threw it. */
export class Cloud extends Entity {
  /** The cloud's age at each one's last dose. */
  private readonly dosed = new WeakMap<Living, number>()

  constructor(
    game: Game,
    position: Point,
    private readonly state: State,
    uuid?: string,
  ) {
    super('area_effect_cloud', game.ids, position, uuid)
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): Cloud {
    return new Cloud(game, position, saved.parse(data), uuid)
  }

  /** Only its middle: the whole is wider than an entity may be. */
  override get width(): number {
    return 1
  }

  override get dataBytes(): number {
    return weightOf(this.state.stack)
  }

  override get leftBy(): string | undefined {
    const { cause } = this.state
    return cause.kind === 'player' ? cause.playerId : undefined
  }

  traits(): EntityTraits {
    const { stack, radius, age } = this.state
    return { cloud: { radius, colour: potionColour(contentsOf(stack)), waiting: age < WAIT_TICKS } }
  }

  override save(): JsonObject {
    return { ...this.state }
  }

  override tick(edit: Edit): void {
    const { state } = this
    if (++state.age < WAIT_TICKS || state.age % LOOK_TICKS !== 0) return
    state.radius -= (RADIUS * LOOK_TICKS) / LIFE_TICKS
    for (const living of this.within(edit.world)) if (state.radius >= LEAST_RADIUS) this.dose(edit.world, living)
    if (state.radius < LEAST_RADIUS) return void edit.despawn(this)
    this.revisions.traits++
    edit.world.markUnsavedSoon()
  }

  private within(world: World): Living[] {
    const { x, y, z } = this.position
    const { radius } = this.state
    return world
      .entitiesIn([x - radius, y, z - radius, x + radius, y + HEIGHT, z + radius])
      .filter((entity) => entity instanceof Living)
      .filter(({ alive, hidden, position }) => alive && !hidden && Math.hypot(position.x - x, position.z - z) <= radius)
  }

  private dose(world: World, living: Living): void {
    const { state, leftBy } = this
    const { cause } = state
    const doses = dosesOf(state.stack, 1)
    if (doses.length === 0 || state.age - (this.dosed.get(living) ?? -Infinity) < TICKS_BETWEEN_DOSES) return
    if (!world.check(cause, { kind: 'hurt', entity: living, damageType: 'indirect_magic' }).ok) return
    const source = {
      cause,
      attacker: leftBy === undefined ? undefined : bodyOf(world, leftBy),
      direct: this,
      share: SHARE,
    }
    for (const { effect, ticks, amplifier } of doses) living.addEffect(world, effect, ticks, amplifier, source)
    this.dosed.set(living, state.age)
    state.radius -= RADIUS_PER_DOSE
    world.markUnsaved()
  }
}

export const lingeringPotion: Throwable = {
  type: 'lingering_potion',
  items: ['lingering_potion'],
  sound: 'entity.lingering_potion.throw',
  flight: splashPotion.flight,
  land(landing) {
    const { game, world, thrown, impact } = landing
    const { stack, cause } = thrown
    burst(landing)
    if (dosesOf(stack, 1).length === 0) return
    const cloud = new Cloud(game, impact.target?.position ?? outside(impact, 0.01), {
      stack,
      cause,
      age: 0,
      radius: RADIUS,
    })
    // It takes the place of the bottle, which the gate and the limit on entities have let in.
    world.edit(NATURE, (edit) => edit.spawn(cloud))
  },
}
