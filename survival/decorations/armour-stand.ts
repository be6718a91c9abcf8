import { z } from 'zod'
import { blockState, type JsonObject } from '../../data/index.ts'
import {
  at,
  beside,
  blockPosOf,
  boxAround,
  collides,
  type Edit,
  type EntityRecord,
  type EntityTraits,
  type Equipment,
  type ItemStack,
  itemStackSchema,
  type Point,
  refuse,
  type Slot,
  type Text,
  typeOf,
  type Verdict,
  weightOf,
  withComponent,
  type World,
} from '../../world/index.ts'
import { AIR_DRAG, lostToVoid, moveEntity } from '../entities/physics.ts'
import type { Damage, EntityClick } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { defineItems } from '../items/behaviour.ts'
import { useUp } from '../items/held.ts'
import { plainItemOf } from '../items/plain.ts'
import { damageIs } from '../living/defence.ts'
import { byCreativePlayer, Decoration, weightOfSlot } from './decoration.ts'
import { checkCell, placeDecoration } from './placing.ts'

const piece = itemStackSchema.nullable()
const saved = z.object({
  stack: itemStackSchema.refine(({ item }) => item === 'armor_stand'),
  yaw: z.number(),
  worn: z.object({ feet: piece, legs: piece, chest: piece, head: piece }),
})
type Worn = z.infer<typeof saved>['worn']

/** The heights at which an empty hand takes each piece. Where two overlap, the first that is worn wins. */
const ZONES: readonly [keyof Worn, number, number][] = [
  ['feet', 0.1, 0.55],
  ['chest', 0.9, 1.6],
  ['legs', 0.4, 1.2],
  ['head', 1.6, Infinity],
]
/** A second blow breaks it if it comes within this many ticks. */
const WOBBLE_TICKS = 5
/** Ticks between a standing one's looks at its footing. */
const CHECK_TICKS = 4
const GRAVITY = 0.08
const PLAIN = { small: false, arms: false, basePlate: true }

export class ArmourStand extends Decoration {
  private worn: Worn
  private lastBlow = -Infinity

  constructor(game: Game, position: Point, state: z.infer<typeof saved>, uuid?: string) {
    super(game, state.stack, position, uuid)
    this.yaw = state.yaw
    this.worn = state.worn
  }

  static load(game: Game, { position, uuid, data }: EntityRecord): ArmourStand {
    return new ArmourStand(game, position, saved.parse(data), uuid)
  }

  override get blocksBuilding(): boolean {
    return true
  }

  protected override get contents(): readonly ItemStack[] {
    return Object.values(this.worn).filter((stack) => stack !== null)
  }

  traits(): EntityTraits {
    return { stand: PLAIN, customName: (this.stack.components?.custom_name as Text | undefined) ?? null }
  }

  override equipment(): Equipment {
    return { mainhand: null, offhand: null, ...this.worn }
  }

  override save(): JsonObject {
    return { stack: this.stack, yaw: this.yaw, worn: this.worn }
  }

  override tick(edit: Edit): void {
    const { world } = edit
    if (this.onGround && (world.round + this.id) % CHECK_TICKS !== 0) return
    const before = this.position.y
    // It only ever falls, so it stays within the build area whatever pushes it.
    this.velocity.set(0, (Math.min(0, this.velocity.y) - GRAVITY) * AIR_DRAG, 0)
    moveEntity(world, this)
    if (lostToVoid(world, this)) edit.despawn(this)
    else if (this.position.y !== before) edit.touch(this)
  }

  override use(click: EntityClick): Verdict | undefined {
    const held = click.player.inventory.held(click.hand)
    const item = plainItemOf(held)
    if (held && !item) return undefined
    if (held && item === 'name_tag') return this.name(click, held)
    const { y } = click.at
    const zone = ZONES.find(([slot, low, high]) =>
      held ? slot === typeOf(held).equipSlot : this.worn[slot] && y >= low && y < high,
    )
    return zone && this.swap(click, zone[0], held)
  }

  /** Replaces what it wears on that part. Ask the gate first. */
  dress(part: keyof Worn, stack: Slot): void {
    this.worn = { ...this.worn, [part]: stack }
    this.revisions.equipment++
  }

  protected struck(world: World, damage: Damage): boolean {
    const outright = damageIs(this.game, damage, 'always_kills_armor_stands')
    if (!outright && !damageIs(this.game, damage, 'can_break_armor_stand')) return false
    if (outright || byCreativePlayer(damage) || world.age - this.lastBlow <= WOBBLE_TICKS) {
      world.announce(
        { kind: 'blockBroken', pos: blockPosOf(this.position), block: blockState('oak_planks') },
        this.position,
      )
      this.break(world, damage)
    } else {
      this.lastBlow = world.age
      world.announceAbout({ kind: 'entityCue', id: this.id, cue: 'wobble' }, [this])
    }
    return true
  }

  private swap({ player, hand }: EntityClick, slot: keyof Worn, held: Slot): Verdict | undefined {
    const { inventory, world } = player
    const [taken, given] = [this.worn[slot], held && { ...held, count: 1 }]
    if (taken && held && held.count > 1) return undefined
    const added = weightOfSlot(given) - weightOfSlot(taken)
    const verdict = inventory.canCarry(-added) ? this.handle(player, added) : refuse('too-much-data')
    if (!verdict.ok) return verdict
    this.dress(slot, given)
    if (taken) inventory.setHeld(hand, taken)
    else useUp({ player, hand })
    if (given) world.playSound('item.armor.equip_generic', this.position, { category: 'neutral' })
    return verdict
  }

  private name({ player, hand }: EntityClick, tag: ItemStack): Verdict | undefined {
    const name = tag.components?.custom_name
    if (name === undefined) return undefined
    const verdict = this.handle(player, weightOf(name))
    if (!verdict.ok) return verdict
    this.stack = withComponent(this.stack, 'custom_name', name)
    this.revisions.traits++
    useUp({ player, hand })
    return verdict
  }
}

export const armourStand = defineItems('armor_stand', {
  useOn(click) {
    const { game, world, edit, clicked, face, state, stack, player } = click
    if (face === 'down') return undefined
    const pos = game.data.tags.has('block', 'replaceable', state.name) ? clicked : beside(clicked, face)
    const verdict = checkCell(edit, pos)
    if (!verdict.ok) return verdict
    const feet = at(pos.x + 0.5, pos.y, pos.z + 0.5)
    const box = boxAround(feet, 0.5, 1.975)
    if (collides(world, box) || world.entitiesIn(box).some(({ blocksBuilding }) => blocksBuilding)) return undefined
    const yaw = Math.round((player.body.yaw - 180) / 45) * 45
    const worn = { feet: null, legs: null, chest: null, head: null }
    return placeDecoration(edit, click, new ArmourStand(game, feet, { stack: { ...stack, count: 1 }, yaw, worn }))
  },
})
