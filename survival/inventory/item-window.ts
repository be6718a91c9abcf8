import type { Slot, Verdict } from '../../world/index.ts'
import type { Player } from '../player/player.ts'
import type { Click } from '../ports.ts'
import { clone, collect, dropCursor, pick } from './clicks/cursor.ts'
import { Drag } from './clicks/drag.ts'
import { swap, throwFrom } from './clicks/keys.ts'
import { shift } from './clicks/shift.ts'
import { type Container, Draft } from './draft.ts'
import type { Layout } from './layout.ts'
import type { Window, WindowSource } from './window.ts'

/** A window whose clicks move items as the vanilla client predicts. A click on a slot that it lacks does nothing. */
export class ItemWindow implements Window {
  private readonly drag = new Drag()
  private readonly container: Container | undefined

  constructor(
    protected readonly player: Player,
    private readonly layout: Layout,
    readonly source?: WindowSource | Container,
  ) {
    this.container = source && 'store' in source ? source : undefined
  }

  slots(): Slot[] {
    const { player } = this
    const holdings = { player, inventory: player.inventory, stored: this.container?.items() ?? [] }
    return this.layout.slots.map((slot) => slot.get(holdings))
  }

  click(click: Click): Verdict {
    return this.rearrange((draft) => this.work(draft, click))
  }

  /** Does all of `work`, or nothing. */
  rearrange(work: (draft: Draft, layout: Layout) => void): Verdict {
    const draft = new Draft(this.player, this.container)
    work(draft, this.layout)
    return draft.commit()
  }

  private work(draft: Draft, click: Click): void {
    const { layout, drag } = this
    if (click.type === 'drag') return drag.step(draft, click, layout.slots[click.slot])
    // Any other click in the middle of a drag only ends it.
    if (drag.cancel()) return
    if (click.type === 'dropCursor') return dropCursor(draft, click.button)
    const slot = layout.slots[click.slot]
    if (!slot) return
    switch (click.type) {
      case 'pick':
        return pick(draft, slot, click.button)
      case 'shift':
        return shift(draft, slot, (stack) => layout.shiftTargets(click.slot, stack, draft))
      case 'swap':
        return swap(draft, slot, click.with)
      case 'clone':
        return clone(draft, slot)
      case 'throw':
        return throwFrom(draft, slot, click.all)
      case 'collect':
        return collect(draft, slot, click.reverse ? [...layout.slots].reverse() : layout.slots)
    }
  }
}
