import { AIR } from '../../data/index.ts'
import {
  type BlockPos,
  blockPosOf,
  type EntityCategory,
  type ItemStack,
  NATURE,
  type Point,
  type Slot,
  type Verdict,
  weightOf,
  type World,
} from '../../world/index.ts'
import { spillItems } from '../entities/drops.ts'
import { type Damage, Target } from '../entities/target.ts'
import type { Game } from '../game.ts'
import { damageIs } from '../living/defence.ts'
import { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'

export const weightOfSlot = (stack: Slot): number => (stack ? weightOf(stack) : 0)

export const byCreativePlayer = (damage: Damage | undefined): boolean =>
  damage?.attacker instanceof Body && damage.attacker.player.gameMode === 'creative'

/** A frame, a painting or an armour stand. */
export abstract class Decoration extends Target {
  /** `stack` is the one item that it was placed from, and drops as, name and all. */
  constructor(
    protected readonly game: Game,
    protected stack: ItemStack,
    position: Point,
    uuid?: string,
  ) {
    super(stack.item, game.ids, position, uuid)
  }

  override get category(): EntityCategory {
    return 'decoration'
  }

  override get dataBytes(): number {
    return this.contents.reduce((sum, stack) => sum + weightOf(stack), weightOf(this.stack))
  }

  /** The items put into it. */
  protected get contents(): readonly ItemStack[] {
    return []
  }

  protected get dropsAt(): BlockPos {
    return blockPosOf(this.position)
  }

  playSound(world: World, event: string): void {
    world.playSound(`entity.${this.type}.${event}`, this.position, { category: 'neutral' })
  }

  /** Asks the gate about a right click that adds so many bytes, and has the change saved if it is allowed. */
  protected handle(player: Player, bytes = 0): Verdict {
    const verdict = player.edit((edit) => edit.touch(this, 'handle'))
    return verdict.ok ? player.world.checkRoom(bytes) : verdict
  }

  /** An explosion breaks it only where it may break blocks. */
  protected suffer(world: World, damage: Damage): boolean {
    if (!damageIs(this.game, damage, 'is_explosion')) return this.struck(world, damage)
    const pos = this.dropsAt
    const { ok } = world.check(damage.cause, { kind: 'blast', pos, from: world.blockAt(pos), to: AIR })
    if (ok) this.break(world, damage)
    return ok
  }

  /** Takes an allowed blow that is no explosion. False if it did nothing. */
  protected abstract struck(world: World, damage: Damage): boolean

  /** What it holds always drops, and so does it, unless a player in creative broke it. */
  protected break(world: World, damage?: Damage): void {
    world.edit(NATURE, (edit) => edit.despawn(this))
    this.drop(world, byCreativePlayer(damage) ? this.contents : [this.stack, ...this.contents])
    this.playSound(world, 'break')
  }

  protected drop(world: World, stacks: readonly ItemStack[]): void {
    world.edit(NATURE, (edit) => spillItems(this.game, edit, this.dropsAt, stacks))
  }
}
