import type { MachineKeys } from './host.ts'

export type Button = keyof MachineKeys

/** When several are pressed in one tick, the first of these counts. */
const BUTTONS = ['pause', 'fire', 'up', 'down', 'left', 'right'] as const
const REPEAT_DELAY = 8
const REPEAT_TICKS = 2

/** Turns held keys into presses. A held direction repeats; Space and Shift never do. */
export class Buttons {
  /** Ticks for which each has been held. Shift is also the dismount key, so it may be down from the start. */
  private readonly held: Record<Button, number> = { pause: 1, fire: 0, up: 0, down: 0, left: 0, right: 0 }
  /** The direction pressed last, if it was pressed on this screen. */
  private repeating: Button | undefined

  read(keys: MachineKeys): Button | undefined {
    let pressed: Button | undefined
    for (const button of BUTTONS) {
      this.held[button] = keys[button] ? this.held[button] + 1 : 0
      if (this.held[button] === 1) pressed ??= button
    }
    if (pressed) this.repeating = pressed === 'pause' || pressed === 'fire' ? undefined : pressed
    const ticks = this.repeating ? this.held[this.repeating] : 0
    return pressed ?? (ticks > REPEAT_DELAY && ticks % REPEAT_TICKS === 1 ? this.repeating : undefined)
  }

  /** Keys that are held now will not repeat. */
  stopRepeating(): void {
    this.repeating = undefined
  }
}
