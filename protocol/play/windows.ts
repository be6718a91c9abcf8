import { itemTypes } from '../../data/index.ts'
import type { Hand, Offers, WindowValue } from '../../survival/ports.ts'
import type { Slot, Text } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'
import { Echoes } from '../items/creative.ts'
import { encodeSlot, sameSlot, withinBudget } from '../items/stacks.ts'
import { MAX_COMPONENT_BYTES } from '../items/values.ts'
import type { Tags } from '../options.ts'
import type { HashedSlot, WindowClick } from '../wire/serverbound.ts'
import { encodeText } from '../wire/text.ts'
import { knownId } from '../wire/registries.ts'
import { encodeValue, OWN_RESULTS } from './menus.ts'
import { encodeOffers } from './offers.ts'

const INVENTORY = 0
const FIRST_HOTBAR_SLOT = 36
const HOTBAR = [0, 1, 2, 3, 4, 5, 6, 7, 8]
const OFFHAND_SLOT = 45
/** A crafting result is slot 0, and its grid follows. */
const RESULT_SLOT = 0
const GRID_SLOTS = new Map([
  ['inventory', 4],
  ['crafting', 9],
])

/** For the heavy stacks that one window shows whole: enough for the largest in both hands. */
const HEAVY_BYTES = 2 * MAX_COMPONENT_BYTES

/** What a window needs to know of its client. */
interface Owner {
  readonly tags: Tags
  readonly heldSlot: number
}

/** Undefined where we cannot tell, which equals nothing and so is sent again. */
type Belief = Slot | undefined

function claimed(claim: HashedSlot | undefined): Belief {
  if (!claim || claim.itemCount <= 0) return null
  const item = itemTypes[claim.itemId]?.name
  const hashed = claim.components.length + claim.removeComponents.length > 0
  return item === undefined || hashed ? undefined : { item, count: claim.itemCount }
}

const agrees = (belief: Belief, slot: Slot) => belief !== undefined && sameSlot(belief, slot)

/** The open window of one client, and what the client believes to be in it. */
export class Windows {
  readonly echoes = new Echoes()
  id = INVENTORY
  private menu = 'inventory'
  private lastId = 0
  private stateId = 0
  /** What the game last showed in this window. */
  private shown: { slots: readonly Slot[]; cursor: Slot } | undefined
  /** Undefined when the whole window is to be sent. */
  private believed: Belief[] | undefined
  private believedCursor: Belief
  private values: readonly number[] = []
  private believedValues: number[] = []
  /** A merchant's list as it was last sent. */
  private offers: Buffer | undefined
  private offersDoubtful = false
  /** Beliefs have changed since they were last compared with `shown`. */
  private doubtful = false

  /** The held slot when heavy stacks were last weighed, if there were any. */
  private weighedFor: number | undefined
  private readonly heavyBytes: number

  constructor(
    private readonly connection: Connection,
    private readonly owner: Owner,
    unsentBytes: number,
  ) {
    this.heavyBytes = Math.min(HEAVY_BYTES, unsentBytes / 4)
  }

  open(menu: string, title: Text): void {
    const windowId = (this.lastId % 100) + 1
    this.connection.send('play/open_window', {
      windowId,
      inventoryType: knownId('menu', menu),
      windowTitle: encodeText(title),
    })
    this.reset((this.lastId = windowId), menu)
  }

  close(): void {
    if (this.id !== INVENTORY) this.connection.send('play/close_window', { windowId: this.id })
    this.reset()
  }

  /** False if that window is no longer the open one. */
  closedByClient(windowId: number): boolean {
    if (windowId !== this.id) return false
    this.reset()
    return true
  }

  reset(id = INVENTORY, menu = 'inventory'): void {
    this.id = id
    this.menu = menu
    this.values = []
    this.believedValues = []
    this.shown = this.believed = this.weighedFor = this.offers = undefined
  }

  show(slots: readonly Slot[], cursor: Slot, force: boolean): void {
    // Vanilla sends the result after every change of the grid, even if it is the same, and bots wait for that.
    if (this.gridDiffers(slots)) this.believe(RESULT_SLOT, undefined)
    this.shown = { slots: [...slots], cursor }
    if (force) this.believed = undefined
    this.doubtful = true
    this.correctSlots()
  }

  showValues(values: readonly WindowValue[]): void {
    this.values = values.map((value, property) => encodeValue(this.menu, property, value))
    this.correctValues()
  }

  showOffers(offers: Offers): void {
    this.connection.sendPacket((this.offers = encodeOffers(this.id, offers)))
    this.offersDoubtful = false
  }

  /** False if that window is not the open one. */
  pressedButton(windowId: number): boolean {
    return windowId === this.id && windowId !== INVENTORY && this.worked(this.menu)
  }

  /** For input that names no window. False if the open one is of another kind. */
  worked(menu: string): boolean {
    if (menu === this.menu) this.doubtResult()
    return menu === this.menu
  }

  /** The client has moved the payment from its inventory by itself, and does not tell. */
  selectedTrade(): boolean {
    if (this.menu === 'merchant') this.believed = undefined
    return this.worked('merchant')
  }

  /** Notes what the client says that its click did. False if the click was not in the open window. */
  clicked({ windowId, stateId, slot, changedSlots, cursorItem }: WindowClick): boolean {
    if (windowId !== this.id) return false
    if (stateId !== this.stateId) this.believed = undefined
    for (const { location, item } of changedSlots) this.believe(location, claimed(item))
    this.believedCursor = claimed(cursorItem)
    // An enchanting table's client forgets the offers when it thinks that the item has gone.
    if (OWN_RESULTS.has(this.menu) || this.menu === 'enchantment') this.doubtResult()
    // A merchant's client counts the trade that it thinks it made.
    if (slot === OWN_RESULTS.get(this.menu)) this.offersDoubtful = true
    this.doubtful = true
    return slot < (this.shown?.slots.length ?? Infinity)
  }

  /** The client has changed a slot of its inventory by itself. With a window open, closing that resends it anyway. */
  changedByClient(slot: number, belief: Belief): void {
    if (this.id === INVENTORY) this.believe(slot, belief)
  }

  /** The client predicts what dropping or using an item leaves in the hand, and does not tell. */
  usedHand(hand: Hand, heldSlot: number): void {
    this.changedByClient(hand === 'offhand' ? OFFHAND_SLOT : FIRST_HOTBAR_SLOT + heldSlot, undefined)
  }

  /** Sends whatever the client has wrong. */
  correct(): void {
    this.correctSlots()
    this.correctValues()
    if (this.offersDoubtful && this.offers) this.connection.sendPacket(this.offers)
    this.offersDoubtful = false
  }

  private doubtResult(): void {
    this.believe(OWN_RESULTS.get(this.menu) ?? -1, undefined)
    this.believedValues = []
  }

  private correctValues(): void {
    for (const [property, value] of this.values.entries()) {
      if (value === this.believedValues[property]) continue
      this.connection.send('play/craft_progress_bar', { windowId: this.id, property, value })
      this.believedValues[property] = value
    }
  }

  private correctSlots(): void {
    const { connection, believed, id: windowId, owner } = this
    if (!this.shown || (!this.doubtful && (this.weighedFor ?? owner.heldSlot) === owner.heldSlot)) return
    const cursor = this.shown.slots.length
    const real = [...this.shown.slots, this.shown.cursor]
    const slots = withinBudget(real, this.nearestSlots(cursor), this.heavyBytes)
    this.weighedFor = slots === real ? undefined : owner.heldSlot
    const encode = (slot: number) => {
      this.echoes.remember(real[slot]!, slots[slot])
      return encodeSlot(slots[slot]!, owner.tags)
    }
    const inputs = slots.slice(0, OWN_RESULTS.get(this.menu) ?? 0)
    if (inputs.some((stack, slot) => !agrees(believed?.[slot], stack))) this.doubtResult()
    this.doubtful = false
    if (believed?.length !== cursor) {
      const items = this.shown.slots.map((_, slot) => encode(slot))
      connection.send('play/window_items', { windowId, stateId: this.nextState(), items, carriedItem: encode(cursor) })
    } else {
      for (let slot = 0; slot < cursor; slot++) {
        if (agrees(believed[slot], slots[slot]!)) continue
        connection.send('play/set_slot', { windowId, stateId: this.nextState(), slot, item: encode(slot) })
      }
      if (!agrees(this.believedCursor, slots[cursor]!))
        connection.send('play/set_cursor_item', { contents: encode(cursor) })
    }
    this.believed = slots.slice(0, cursor)
    this.believedCursor = slots[cursor]
  }

  /** The hands, then the hotbar: a book is read from the client's own copy. */
  private nearestSlots(size: number): number[] {
    const hotbar = this.id === INVENTORY ? FIRST_HOTBAR_SLOT : size - HOTBAR.length
    const offhand = this.id === INVENTORY ? [OFFHAND_SLOT] : []
    return [hotbar + this.owner.heldSlot, ...offhand, ...HOTBAR.map((slot) => hotbar + slot)]
  }

  private gridDiffers(slots: readonly Slot[]): boolean {
    const before = this.shown?.slots ?? slots
    return slots.slice(1, 1 + (GRID_SLOTS.get(this.menu) ?? 0)).some((stack, cell) => !agrees(before[1 + cell], stack))
  }

  private believe(slot: number, belief: Belief): void {
    if (this.believed && slot >= 0 && slot < this.believed.length) this.believed[slot] = belief
    this.doubtful = true
  }

  private nextState(): number {
    return (this.stateId = (this.stateId + 1) & 0x7fff)
  }
}
