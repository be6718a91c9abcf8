import { isDeepStrictEqual } from 'node:util'
import { ALLOWED, type Slot, type Verdict } from '../../world/index.ts'
import { STORAGE, times } from '../inventory/layout.ts'
import type { Window, WindowSource } from '../inventory/window.ts'
import type { Player } from '../player/player.ts'
import type { Click } from '../ports.ts'
import { type Icon, shownAs } from './icon.ts'

export const MENU_WIDTH = 9
/** An open menu is drawn again this often, and after each click. */
const REDRAW_TICKS = 10

export interface Button {
  readonly icon: Icon
  /** Calls the same use case as the matching command, which checks permission again. Absent for a mere label. */
  readonly press?: ((how: { readonly right: boolean; readonly shift: boolean }) => void) | undefined
}

/** By slot, row by row from the top left. */
export type Buttons = Readonly<Record<number, Button | undefined>>

/** A window of buttons, which is a function of the game's state. No click moves any item while one is open. */
export interface Menu {
  readonly title: string
  readonly rows: 1 | 2 | 3 | 4 | 5 | 6
  buttons(): Buttons
  /** Asked each tick and before each click. False closes it. */
  stillAllowed?(): boolean
}

/** Replaces whatever window is open. `player.screen.close()` closes it. */
export function openMenu(player: Player, menu: Menu): void {
  player.accept(player.screen.open(`generic_9x${menu.rows}`, menu.title, new MenuWindow(player, menu)))
}

class MenuWindow implements Window, WindowSource {
  readonly isMenu = true
  readonly source: WindowSource = this
  private shown: { buttons: Buttons; icons: readonly Slot[] } = { buttons: {}, icons: [] }
  private drawnAt = -Infinity

  constructor(
    private readonly player: Player,
    private readonly menu: Menu,
  ) {}

  isUsable(): boolean {
    return this.menu.stillAllowed?.() ?? true
  }

  items(): readonly Slot[] {
    if (this.player.ticks - this.drawnAt >= REDRAW_TICKS) this.draw()
    return this.shown.icons
  }

  slots(): Slot[] {
    const holdings = { player: this.player, inventory: this.player.inventory, stored: [] }
    return [...this.items(), ...STORAGE.map((slot) => slot.get(holdings))]
  }

  /** The button is the one that was shown, whatever has changed since. */
  click(click: Click): Verdict {
    const { player } = this
    player.screen.resend()
    if (click.type !== 'pick' && click.type !== 'shift') return ALLOWED
    const press = click.slot < this.shown.icons.length ? this.shown.buttons[click.slot]?.press : undefined
    if (!press) return ALLOWED
    const sound = { sound: 'ui.button.click', category: 'master', volume: 0.3, pitch: 1 } as const
    player.client.see({ kind: 'sound', ...sound, at: player.body.eyes })
    this.drawnAt = -Infinity
    press({ right: click.type === 'pick' && click.button === 'right', shift: click.type === 'shift' })
    return ALLOWED
  }

  private draw(): void {
    const buttons = this.menu.buttons()
    const icons = times(this.menu.rows * MENU_WIDTH, (slot) => {
      const [stack, before] = [buttons[slot] ? shownAs(buttons[slot].icon) : null, this.shown.icons[slot] ?? null]
      return isDeepStrictEqual(stack, before) ? before : stack
    })
    const same = icons.every((icon, slot) => icon === this.shown.icons[slot])
    this.shown = { buttons, icons: same ? this.shown.icons : icons }
    this.drawnAt = this.player.ticks
  }
}
