import {
  type Equipment,
  type ItemStack,
  maxStackOf,
  sameKind,
  type Slot,
  weightOfAll,
  withCount,
} from '../../world/index.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Hand } from '../ports.ts'
import type { LentItem } from './lent.ts'

/** Hotbar 0 to 8 and main 9 to 35 are the storage slots. */
export const STORAGE_SLOTS = 36
export const HOTBAR_SLOTS = 9
export const WORN_SLOTS = { feet: 36, legs: 37, chest: 38, head: 39, offhand: 40 } as const
/** The slots from here on hold items only while a window is in use: the cursor, then a crafting grid of up to nine. */
export const CURSOR_SLOT = 41
export const GRID_SLOT = 42
export const SLOT_COUNT = GRID_SLOT + 9

const MAX_CARRIED_BYTES = 4 * 1024 * 1024

/** Every item that a player has, wherever on the screen it is, so that one record saves them all. */
export class Inventory {
  /** Rises with every change. */
  revision = 0
  private readonly slots = new Array<Slot>(SLOT_COUNT).fill(null)
  /** Items with nowhere to go. They enter the first storage slot that frees. `Screen` keeps the list short. */
  private waiting: ItemStack[]
  private selected: number
  private covers: ReadonlyMap<number, LentItem> = new Map()

  constructor(saved: { inventory: readonly Slot[]; loose: readonly ItemStack[]; heldSlot: number }) {
    saved.inventory.slice(0, CURSOR_SLOT).forEach((stack, slot) => (this.slots[slot] = stack))
    this.waiting = [...saved.loose]
    this.selected = saved.heldSlot
    this.admitWaiting()
  }

  get heldSlot(): number {
    return this.selected
  }

  get waitingStacks(): number {
    return this.waiting.length
  }

  select(hotbarSlot: number): void {
    this.selected = hotbarSlot
    this.revision++
  }

  /** By hotbar slot. What the player has in those slots is parked: out of every rule's reach, but saved where it is. */
  get lent(): ReadonlyMap<number, LentItem> {
    return this.covers
  }

  /** Replaces whatever was lent before. */
  lend(items: ReadonlyMap<number, LentItem>): void {
    this.covers = items
    this.revision++
  }

  /** A lent slot reads as empty. */
  get(slot: number): Slot {
    return this.covers.has(slot) ? null : (this.slots[slot] ?? null)
  }

  /** A stack meant for a lent slot is kept elsewhere. */
  set(slot: number, stack: Slot): void {
    if (!this.covers.has(slot)) this.slots[slot] = stack
    else if (stack) this.keep(stack)
    this.revision++
  }

  isFree(slot: number): boolean {
    return !this.slots[slot] && !this.covers.has(slot)
  }

  slotOf(hand: Hand): number {
    return hand === 'mainhand' ? this.selected : WORN_SLOTS.offhand
  }

  held(hand: Hand = 'mainhand'): Slot {
    return this.get(this.slotOf(hand))
  }

  /** What rules go by when the held item does something: a custom item counts as none. */
  heldItem(hand: Hand): string | undefined {
    return plainItemOf(this.held(hand))
  }

  setHeld(hand: Hand, stack: Slot): void {
    this.set(this.slotOf(hand), stack)
  }

  consumeHeld(hand: Hand, count = 1): void {
    const stack = this.held(hand)
    if (stack) this.setHeld(hand, withCount(stack, stack.count - count))
  }

  /** Whether that much more item data may be carried. The record is written whenever its player moves. */
  canCarry(bytes: number): boolean {
    return bytes <= 0 || this.dataBytes + bytes <= MAX_CARRIED_BYTES
  }

  get dataBytes(): number {
    return weightOfAll(this.slots)
  }

  /** How many of that kind `add` would take. */
  roomFor(kind: ItemStack): number {
    let room = this.spaceIn(WORN_SLOTS.offhand, kind)
    for (let slot = 0; slot < STORAGE_SLOTS; slot++)
      room += this.isFree(slot) ? maxStackOf(kind) : this.spaceIn(slot, kind)
    return room
  }

  /** Tops up matching stacks (held, off hand, then in order), then fills empty slots. Returns what did not fit. */
  add(stack: ItemStack): Slot {
    let left = stack.count
    const put = (slot: number, space: number) => {
      const moved = Math.min(left, space)
      if (moved > 0) this.set(slot, withCount(stack, (this.get(slot)?.count ?? 0) + moved))
      left -= moved
    }
    for (const slot of [this.selected, WORN_SLOTS.offhand]) put(slot, this.spaceIn(slot, stack))
    for (let slot = 0; slot < STORAGE_SLOTS; slot++) put(slot, this.spaceIn(slot, stack))
    for (let slot = 0; slot < STORAGE_SLOTS; slot++) if (this.isFree(slot)) put(slot, maxStackOf(stack))
    return withCount(stack, left)
  }

  /** Like `add`, but what does not fit waits for room and is saved with the player. For items already theirs. */
  keep(stack: ItemStack): void {
    const left = this.add(stack)
    if (left) this.waiting.push(left)
    this.revision++
  }

  /** Destroys up to `most` matching items, those on the cursor and those waiting included. Returns how many. */
  discard(matches: (stack: ItemStack) => boolean, most: number): number {
    let count = 0
    const thinned = (stack: Slot): Slot => {
      if (!stack || !matches(stack)) return stack
      const taken = Math.min(stack.count, most - count)
      count += taken
      return withCount(stack, stack.count - taken)
    }
    this.slots.forEach((stack, slot) => (this.slots[slot] = thinned(stack)))
    this.waiting = this.waiting.flatMap((stack) => thinned(stack) ?? [])
    this.revision++
    return count
  }

  admitWaiting(): void {
    if (this.waiting.length > 0) this.waiting = this.waiting.flatMap((stack) => this.add(stack) ?? [])
  }

  /** The same slots, to try a change on. `adopt` makes the change real. */
  copy(): Inventory {
    const copy = new Inventory({ inventory: [], loose: [], heldSlot: this.selected })
    this.slots.forEach((stack, slot) => copy.set(slot, stack))
    copy.lend(this.covers)
    return copy
  }

  adopt(copy: Inventory): void {
    copy.slots.forEach((stack, slot) => stack === this.slots[slot] || this.set(slot, stack))
    for (const stack of copy.waiting) this.keep(stack)
  }

  equipment(): Equipment {
    const { feet, legs, chest, head, offhand } = WORN_SLOTS
    const worn = { feet: this.get(feet), legs: this.get(legs), chest: this.get(chest), head: this.get(head) }
    return { mainhand: this.held(), offhand: this.get(offhand), ...worn }
  }

  save(): { inventory: Slot[]; loose: ItemStack[]; heldSlot: number } {
    const loose = [...this.slots.slice(CURSOR_SLOT).filter((stack) => stack !== null), ...this.waiting]
    return { inventory: this.slots.slice(0, CURSOR_SLOT), loose, heldSlot: this.selected }
  }

  /** Room on top of a matching stack; none in an empty slot. */
  private spaceIn(slot: number, kind: ItemStack): number {
    const present = this.get(slot)
    return present && sameKind(present, kind) ? Math.max(0, maxStackOf(kind) - present.count) : 0
  }
}
