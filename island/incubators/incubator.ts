import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import { type EntityClick, Target } from '../../survival/index.ts'
import {
  at,
  type BlockPos,
  type Box,
  centreOf,
  type Edit,
  type EntityCategory,
  type EntityRecord,
  type EntityTraits,
  type Equipment,
  TICKS_PER_SECOND,
  type Verdict,
} from '../../world/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { Brood, savedBrood } from './brood.ts'
import { EGG_PREFIX, INCUBATOR_LOOKS, INCUBATORS } from './data.ts'
import { onHead, ShownEgg } from './shown-egg.ts'

export const EGG_SLOTS = 3
export const SAVED_AS = 'incubator'

/** How far the stand is below the floor, for the block on its head to rest on it. */
const SUNK = 1.375
const WORN = onHead(INCUBATOR_LOOKS)

const saved = z.object({
  pos: z.object({ x: z.int(), y: z.int(), z: z.int() }),
  eggs: z.array(savedBrood.nullable()).length(EGG_SLOTS),
})

/** A placed incubator. To clients it is an unseen armour stand, sunk in the floor up to the block that it wears. */
export class Incubator extends Target {
  private readonly broods = new Array<Brood | undefined>(EGG_SLOTS).fill(undefined)
  private readonly pictures = new Map<Brood, ShownEgg>()
  /** An age of the world. */
  private nextLook = 0

  constructor(
    private readonly sky: Skyblock,
    readonly pos: BlockPos,
    uuid?: string,
  ) {
    super('armor_stand', sky.realm.game.ids, at(pos.x + 0.5, pos.y - SUNK, pos.z + 0.5), uuid)
  }

  /** Throws if the record is damaged. */
  static load(sky: Skyblock, { uuid, data }: EntityRecord): Incubator {
    const { pos, eggs } = saved.parse(data)
    const incubator = new Incubator(sky, pos, uuid)
    for (const [slot, egg] of eggs.entries()) if (egg) incubator.broods[slot] = new Brood(egg.mob, egg.uuids)
    return incubator
  }

  get slots(): readonly (Brood | undefined)[] {
    return this.broods
  }

  override get category(): EntityCategory {
    return 'decoration'
  }

  override get blocksBuilding(): boolean {
    return true
  }

  /** Only the part above the floor. */
  override get box(): Box {
    const { x, y, z } = this.pos
    return [x + 0.2, y, z + 0.2, x + 0.8, y + 0.6, z + 0.8]
  }

  traits(): EntityTraits {
    return { invisible: true, stand: { small: false, arms: false, basePlate: false } }
  }

  override equipment(): Equipment {
    return WORN
  }

  override save(): JsonObject {
    return { custom: SAVED_AS, pos: { ...this.pos }, eggs: this.broods.map((brood) => brood?.save() ?? null) }
  }

  /** Puts an egg in a slot, or with none empties it. The mobs of the egg that was there vanish. `edit` is nature's. */
  setEgg(edit: Edit, slot: number, mob: string | undefined): void {
    const before = this.broods[slot]
    edit.touch(this)
    if (before) this.release(edit, before)
    this.broods[slot] = mob === undefined ? undefined : new Brood(mob)
    this.nextLook = 0
  }

  override tick(edit: Edit): void {
    const { world } = edit
    if (world.age < this.nextLook) return
    this.nextLook = world.age + TICKS_PER_SECOND
    const { game, progression } = this.sky.realm
    for (const [slot, brood] of this.broods.entries()) {
      if (!brood) continue
      brood.tend({ game, edit, pos: this.pos, data: progression.of(INCUBATORS) })
      if (!this.pictures.has(brood)) this.show(edit, brood, slot)
    }
    if (this.pictures.size === 0 || world.viewerCount === 0) return
    const sparks = { particle: 'happy_villager', spread: at(0.3, 0.3, 0.3), speed: 0, count: 2 }
    world.announce({ kind: 'particles', at: centreOf(this.pos), ...sparks }, this.pos)
  }

  override use(click: EntityClick): Verdict {
    return this.sky.incubators.clicked(this, click)
  }

  /** Only its menu removes it. */
  protected suffer(): boolean {
    return false
  }

  private show(edit: Edit, brood: Brood, slot: number): void {
    const { game, progression } = this.sky.realm
    const looks = progression.items.get(EGG_PREFIX + brood.mob)?.looks ?? 'egg'
    const picture = new ShownEgg(game.ids, this.pos, (slot * 360) / EGG_SLOTS, looks)
    if (edit.spawn(picture).ok) this.pictures.set(brood, picture)
  }

  private release(edit: Edit, brood: Brood): void {
    const picture = this.pictures.get(brood)
    if (picture) edit.despawn(picture)
    this.pictures.delete(brood)
    brood.disperse(edit)
  }
}
