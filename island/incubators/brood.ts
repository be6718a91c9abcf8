import { z } from 'zod'
import { createMob, type Game, isMob, mayHold, type Mob, MOBS } from '../../survival/index.ts'
import { type BlockPos, type Edit, TICKS_PER_SECOND, type World } from '../../world/index.ts'
import { type IncubatorsData, MAX_MOBS_PER_EGG } from './data.ts'
import { nestAround, settle } from './nest.ts'

/** After a mob could not hatch. */
const RETRY_TICKS = 5 * TICKS_PER_SECOND
/** A larger slime would split into ones that no egg counts. */
const BORN_WITH: Readonly<Record<string, { size: number }>> = { slime: { size: 1 }, magma_cube: { size: 1 } }

export const savedBrood = z.object({ mob: z.string().max(64), uuids: z.array(z.string()).max(MAX_MOBS_PER_EGG) })

/** An incubator's surroundings in one tick. `edit` is nature's. */
export interface Site {
  readonly game: Game
  readonly edit: Edit
  readonly pos: BlockPos
  readonly data: IncubatorsData
}

export type Hindrance = 'unknown' | 'peaceful' | 'too-many-mobs' | 'no-room'

/** One egg and its living mobs. They are saved in the same record of the world, so a save never has one without the other. */
export class Brood {
  /** Why the last mob that was due did not hatch. */
  hindrance: Hindrance | undefined
  private mobs: Mob[] = []
  /** The age of the world at which the next one hatches. It is not saved, since a load refills the brood. */
  private dueAt: number | undefined

  /** `uuids` are those of a save, whose mobs the first `tend` finds. */
  constructor(
    readonly mob: string,
    private uuids?: readonly string[],
  ) {}

  get size(): number {
    return this.mobs.length
  }

  secondsLeft({ age }: World): number | undefined {
    return this.dueAt === undefined ? undefined : Math.max(1, Math.ceil((this.dueAt - age) / TICKS_PER_SECOND))
  }

  save(): z.infer<typeof savedBrood> {
    return { mob: this.mob, uuids: [...(this.uuids ?? this.mobs.map(({ uuid }) => uuid))] }
  }

  tend(site: Site): void {
    const { age } = site.edit.world
    const { mobsPerEgg, seconds } = site.data
    const loaded = this.uuids !== undefined
    this.count(site.edit.world)
    this.fetchStrays(site)
    const missing = mobsPerEgg - this.size
    if (missing > 0 && (loaded || age >= (this.dueAt ?? Infinity))) {
      this.hindrance = this.hatch(site, loaded ? missing : 1)
      this.dueAt = this.hindrance && age + RETRY_TICKS
    }
    if (this.size >= mobsPerEgg) this.dueAt = this.hindrance = undefined
    else this.dueAt = Math.min(this.dueAt ?? Infinity, age + seconds * TICKS_PER_SECOND)
  }

  /** Its mobs vanish without loot, so that an egg never has more than its number, wherever it goes next. */
  disperse(edit: Edit): void {
    this.count(edit.world)
    for (const mob of this.mobs.splice(0)) {
      puff(edit.world, mob)
      if (edit.despawn(mob).ok) mob.definition.discarded?.(mob.eventWith(edit))
    }
  }

  private count(world: World): void {
    const { uuids } = this
    if (uuids) this.mobs = [...world.entities].filter(isMob).filter(({ uuid }) => uuids.includes(uuid))
    this.uuids = undefined
    this.mobs = this.mobs.filter((mob) => mob.alive && world.entities.has(mob))
  }

  private hatch({ game, edit, pos, data }: Site, count: number): Hindrance | undefined {
    const { world } = edit
    const definition = MOBS.get(this.mob)
    if (!definition || !Object.hasOwn(data.mobs, this.mob)) return 'unknown'
    const nest = nestAround(game, world, pos, data.radius)
    for (let i = 0; i < count; i++) {
      const room = mayHold(game, world, definition)
      if (!room.ok) return room.reason === 'peaceful' ? 'peaceful' : 'too-many-mobs'
      const mob = createMob(game, world, definition, pos, 'egg', BORN_WITH[this.mob])
      mob.persistent = true
      if (!settle(world, mob, nest) || !edit.spawn(mob).ok) return 'no-room'
      this.mobs.push(mob)
      puff(world, mob)
      world.playSound('entity.turtle.egg_hatch', mob.position, { category: 'neutral' })
    }
    return undefined
  }

  /** Height does not count, so a drop to a collecting floor works. One on a lead stays where it is. */
  private fetchStrays({ game, edit, pos, data }: Site): void {
    const { world } = edit
    let nest: BlockPos[] | undefined
    for (const mob of this.mobs) {
      const distance = Math.hypot(mob.position.x - pos.x - 0.5, mob.position.z - pos.z - 0.5)
      if (distance <= data.range || typeof mob.traits().leashHolderId === 'number') continue
      nest ??= nestAround(game, world, pos, data.radius)
      const double = createMob(game, world, mob.definition, pos, 'egg', mob.state)
      if (!settle(world, double, nest) || !edit.touch(mob).ok) continue
      mob.teleport(double.position)
      puff(world, mob)
    }
  }
}

function puff(world: World, mob: Mob): void {
  const at = mob.position.offset(0, mob.height / 2, 0)
  const spread = { x: 0.3, y: 0.4, z: 0.3 }
  world.announce({ kind: 'particles', particle: 'poof', at, spread, speed: 0.02, count: 12 }, at)
}
