import type { Language } from '../../data/index.ts'
import { ALLOWED, type ItemStack, refuse, type Slot, type Text, type Verdict } from '../../world/index.ts'
import { giveItem } from '../entities/drops.ts'
import type { Player } from '../player/player.ts'
import type { Click, GameData, Offers } from '../ports.ts'
import type { Draft } from './draft.ts'
import { CURSOR_SLOT, HOTBAR_SLOTS, SLOT_COUNT } from './inventory.ts'
import { ItemWindow } from './item-window.ts'
import type { Layout } from './layout.ts'
import type { Window } from './window.ts'
import { OWN_HOTBAR, OWN_LAYOUT } from './windows/own.ts'

/** With this many stacks waiting for room, no window opens, so that chests cannot be emptied into the queue. */
export const MAX_WAITING_STACKS = 27

/** The window that a player has open, or their inventory when there is none, and what their client was shown of it. */
export class Screen {
  private own: Window
  private opened: Window | undefined
  private due: 'nothing' | 'changes' | 'everything' = 'everything'
  private shown: { revision: number; stored?: readonly Slot[]; slots: readonly Slot[]; cursor: Slot }
  /** The recipes behind the result slot that was shown. */
  private shownData: GameData
  /** That of the lent and custom items. */
  private shownLanguage: Language | undefined
  private shownOffers: Offers | undefined

  constructor(private readonly player: Player) {
    this.own = new ItemWindow(player, OWN_LAYOUT)
    this.shown = { revision: -1, slots: [], cursor: null }
    this.shownData = player.game.data
  }

  /** The open window, if it is one of buttons. */
  get menu(): Window | undefined {
    return this.opened?.isMenu ? this.opened : undefined
  }

  /** Replaces any open window. `menu` is the game's name for the screen, such as `generic_9x3`. */
  open(menu: string, title: Text, window: Window): Verdict {
    if (this.player.inventory.waitingStacks >= MAX_WAITING_STACKS) return refuse('items-waiting')
    this.closedByClient()
    this.opened = window
    window.source?.opened?.()
    this.player.client.openWindow(menu, title)
    return ALLOWED
  }

  click(click: Click): void {
    const window = this.forInput()
    if (window) this.player.accept(window.click(click))
  }

  press(button: number): void {
    this.forInput()?.press?.(button)
  }

  rename(name: string): void {
    this.forInput()?.rename?.(name)
  }

  selectTrade(index: number): void {
    this.forInput()?.selectTrade?.(index)
  }

  setBeacon(primary: string | null, secondary: string | null): void {
    this.forInput()?.setBeacon?.(primary, secondary)
  }

  /** Moves items in the current window as a click would: all or nothing. Does nothing in a window of another kind. */
  rearrange(work: (draft: Draft, layout: Layout) => void): void {
    const window = this.forInput()
    if (window instanceof ItemWindow) this.player.accept(window.rearrange(work))
  }

  closedByClient(): void {
    this.end((stack) => giveItem(this.player, stack))
  }

  /** The cursor and the crafting grid go back to the inventory; what does not fit is thrown. */
  close(): void {
    if (this.opened) this.player.client.closeWindow()
    this.closedByClient()
  }

  /** Like `close`, but nothing is thrown. For before a player quits or changes world. */
  putAway(): void {
    if (this.opened) this.player.client.closeWindow()
    this.end((stack) => this.player.inventory.keep(stack))
  }

  /** Has the next `sync` send every slot, whatever the client is thought to believe. */
  resend(): void {
    this.due = 'everything'
  }

  /** Ends a tick. */
  sync(): void {
    const { game, client } = this.player
    this.closeIfUnusable()
    if (game.data !== this.shownData) {
      this.shownData = game.data
      this.opened?.reloaded?.()
      this.resend()
    }
    this.followLanguage()
    const offers = this.opened?.offers?.()
    if (offers && offers !== this.shownOffers) client.showOffers((this.shownOffers = offers))
    this.syncSlots()
    const values = this.opened?.values?.()
    if (values?.length) client.showWindowValues(values)
  }

  private followLanguage(): void {
    const { language } = this.player
    if (language !== this.shownLanguage && this.due === 'nothing') this.due = 'changes'
    this.shownLanguage = language
  }

  private dressed(stack: Slot): Slot {
    return stack?.components?.custom_data ? this.player.game.customItems.dress(stack, this.player) : stack
  }

  /** The window's slots, with the lent items drawn over its hotbar. */
  private slots(): Slot[] {
    const { player, opened } = this
    const slots = (opened ?? this.own).slots().map((stack) => this.dressed(stack))
    const hotbar = opened ? slots.length - HOTBAR_SLOTS : OWN_HOTBAR
    for (const [slot, { looks }] of player.inventory.lent) slots[hotbar + slot] = looks[player.language]
    return slots
  }

  private syncSlots(): void {
    const { inventory, client } = this.player
    const { shown } = this
    const stored = this.opened?.source?.items?.()
    if (this.due === 'nothing' && inventory.revision === shown.revision && stored === shown.stored) return

    inventory.admitWaiting()
    const slots = this.slots()
    const cursor = this.dressed(inventory.get(CURSOR_SLOT))
    const changed = cursor !== shown.cursor || slots.some((stack, slot) => stack !== shown.slots[slot])
    if (changed || this.due !== 'nothing') client.showSlots(slots, cursor, this.due === 'everything')
    this.shown = { revision: inventory.revision, stored, slots, cursor }
    this.due = 'nothing'
  }

  /** The window that the player's input goes to, if they may work it. */
  private forInput(): Window | undefined {
    if (this.closeIfUnusable()) return undefined
    if (this.player.gameMode === 'spectator') return void this.resend()
    if (this.due === 'nothing') this.due = 'changes'
    return this.opened ?? this.own
  }

  private closeIfUnusable(): boolean {
    const unusable = this.opened?.source?.isUsable() === false
    if (unusable) this.close()
    return unusable
  }

  private end(giveBack: (stack: ItemStack) => void): void {
    const { inventory } = this.player
    const ended = this.opened
    this.opened = this.shownOffers = undefined
    // A new window forgets an unfinished drag.
    this.own = new ItemWindow(this.player, OWN_LAYOUT)
    this.resend()
    for (let slot = CURSOR_SLOT; slot < SLOT_COUNT; slot++) {
      const stack = inventory.get(slot)
      if (!stack) continue
      inventory.set(slot, null)
      giveBack(stack)
    }
    ended?.source?.closed?.()
  }
}
