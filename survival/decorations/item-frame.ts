import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import {
  beside,
  type EntityRecord,
  type EntityTraits,
  type ItemStack,
  itemStackSchema,
  NATURE,
  type Slot,
  type Verdict,
  weightOf,
  type World,
} from '../../world/index.ts'
import type { Damage, EntityClick } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { defineItems } from '../items/behaviour.ts'
import { useUp } from '../items/held.ts'
import { wakeComparators } from '../redstone/waking.ts'
import { Hanging, hasRoomToHang, savedHanging, slabIn } from './hanging.ts'
import { checkCell, placeDecoration } from './placing.ts'

const TURNS = 8
const INSET = 2 / 16

const saved = savedHanging.extend({
  item: itemStackSchema.nullable(),
  rotation: z
    .int()
    .min(0)
    .max(TURNS - 1),
})

export class ItemFrame extends Hanging {
  private item: Slot
  private rotation: number

  constructor(game: Game, state: z.infer<typeof saved>, uuid?: string) {
    super(game, state, slabIn(state, INSET), uuid)
    this.item = state.item
    this.rotation = state.rotation
  }

  static load(game: Game, { type, uuid, data }: EntityRecord): ItemFrame {
    return new ItemFrame(game, saved.refine(({ stack }) => stack.item === type).parse(data), uuid)
  }

  protected override get contents(): readonly ItemStack[] {
    return this.item ? [this.item] : []
  }

  /** What a comparator reads through the block that it hangs on. */
  get reading(): number {
    return this.item ? this.rotation + 1 : 0
  }

  override traits(): EntityTraits {
    return { ...super.traits(), item: this.item, rotation: this.rotation }
  }

  override save(): JsonObject {
    return { stack: this.stack, ...this.mount, item: this.item, rotation: this.rotation }
  }

  override use({ player, hand }: EntityClick): Verdict | undefined {
    const { inventory, world } = player
    if (this.item) {
      const verdict = this.handle(player)
      if (verdict.ok) this.show(world, this.item, (this.rotation + 1) % TURNS, 'rotate_item')
      return verdict
    }
    const held = inventory.held(hand)
    if (!held) return undefined
    const item = { ...held, count: 1 }
    const verdict = this.handle(player, weightOf(item))
    if (!verdict.ok) return verdict
    this.show(world, item, this.rotation, 'add_item')
    useUp({ player, hand })
    return verdict
  }

  /** The first blow pops the item, and the next breaks the frame. */
  protected override struck(world: World, damage: Damage): boolean {
    if (!this.item) return super.struck(world, damage)
    this.drop(world, [this.item])
    this.show(world, null, this.rotation, 'remove_item')
    return true
  }

  protected override break(world: World, damage?: Damage): void {
    super.break(world, damage)
    this.tellComparators(world)
  }

  private tellComparators(world: World): void {
    world.edit(NATURE, (edit) => wakeComparators({ world, edit }, this.mount.anchor))
  }

  private show(world: World, item: Slot, rotation: number, sound: string): void {
    this.item = item
    this.rotation = rotation
    this.revisions.traits++
    this.playSound(world, sound)
    this.tellComparators(world)
  }
}

export const frames = defineItems(['item_frame', 'glow_item_frame'], {
  useOn(click) {
    const { game, world, edit, clicked, face: facing, stack } = click
    const mount = { anchor: beside(clicked, facing), facing }
    const verdict = checkCell(edit, mount.anchor)
    if (!verdict.ok) return verdict
    if (!hasRoomToHang(world, stack.item, slabIn(mount, INSET), facing)) return undefined
    const frame = new ItemFrame(game, { stack: { ...stack, count: 1 }, ...mount, item: null, rotation: 0 })
    return placeDecoration(edit, click, frame)
  },
})
