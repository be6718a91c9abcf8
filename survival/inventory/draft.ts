import { ALLOWED, inFullStacks, type ItemStack, refuse, sameKind, type Slot, type Verdict } from '../../world/index.ts'
import { warnIfUnsimulated } from '../blocks/unsimulated.ts'
import { throwItem } from '../entities/drops.ts'
import { reportDeed } from '../events.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Player } from '../player/player.ts'
import { ARMOUR_SLOTS, playEquipSound } from './armour.ts'
import { CURSOR_SLOT, type Inventory } from './inventory.ts'
import type { WindowSource } from './window.ts'

/** Items that a window shows and that are not the player's. */
export interface Container extends WindowSource {
  items(): readonly Slot[]
  /** Asks the gate whether the player may leave these in it, and changes nothing. */
  check(items: readonly Slot[]): Verdict
  /** Only for what `check` has just allowed. */
  store(items: readonly Slot[]): void
}

/** The items that a window's slots read: the real ones, or a draft's. */
export interface Holdings {
  readonly player: Player
  readonly inventory: Inventory
  readonly stored: readonly Slot[]
}

/** One click's work, done on copies, so that the gate can allow or refuse all of it. */
export class Draft implements Holdings {
  readonly inventory: Inventory
  readonly stored: Slot[]
  private readonly effects: (() => void)[] = []
  private readonly thrown: { kind: ItemStack; count: number }[] = []
  /** Items made, by recipe. */
  private readonly crafted = new Map<string, number>()

  constructor(
    readonly player: Player,
    private readonly container?: Container,
  ) {
    this.inventory = player.inventory.copy()
    this.stored = [...(container?.items() ?? [])]
  }

  get cursor(): Slot {
    return this.inventory.get(CURSOR_SLOT)
  }

  set cursor(stack: Slot) {
    this.inventory.set(CURSOR_SLOT, stack)
  }

  /** What one click throws leaves in as few stacks as hold it. */
  throw(stack: Slot): void {
    if (!stack) return
    const heap = this.thrown.find(({ kind }) => sameKind(kind, stack))
    if (heap) heap.count += stack.count
    else this.thrown.push({ kind: stack, count: stack.count })
  }

  /** Into the inventory; what does not fit is thrown. */
  give(stack: ItemStack): void {
    this.throw(this.inventory.add(stack))
  }

  /** For what a click does besides moving items. Effects run in order, and only if the gate allows the click. */
  afterCommit(effect: () => void): void {
    this.effects.push(effect)
  }

  /** Notes one use of a recipe. A click is one deed for each recipe, however often it uses that. */
  made(recipeId: string, result: ItemStack): void {
    const earlier = this.crafted.get(recipeId)
    this.crafted.set(recipeId, (earlier ?? 0) + result.count)
    if (earlier !== undefined) return
    this.afterCommit(() => {
      if (plainItemOf(result)) warnIfUnsimulated(this.player, result.item)
      this.player.recipeBook.used(recipeId)
      reportDeed(this.player, 'craft', result, { recipeId, count: this.crafted.get(recipeId)! })
    })
  }

  /**
   * Makes it all real, or none of it. The first thrown stack decides for the others: should the world fill up with
   * entities after it, the rest stay with the player.
   */
  commit(): Verdict {
    const { player, container, stored } = this
    const [first, ...others] = this.thrown.flatMap(({ kind, count }) => inFullStacks(kind, count))
    let verdict = container?.check(stored) ?? ALLOWED
    const { inventory } = player
    if (!inventory.canCarry(this.inventory.dataBytes - inventory.dataBytes)) return refuse('too-much-data')
    if (verdict.ok && first) verdict = throwItem(player, first)
    if (!verdict.ok) return verdict

    for (const slot of ARMOUR_SLOTS) playEquipSound(player, player.inventory.get(slot), this.inventory.get(slot))
    player.inventory.adopt(this.inventory)
    container?.store(stored)
    for (const stack of others) if (!throwItem(player, stack).ok) player.inventory.keep(stack)
    for (const effect of this.effects) effect()
    return verdict
  }
}
