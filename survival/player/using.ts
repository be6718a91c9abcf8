import { ALLOWED, type Verdict } from '../../world/index.ts'
import type { ItemUse } from '../items/behaviour.ts'
import { plainItemOf } from '../items/plain.ts'
import type { Hand } from '../ports.ts'
import type { Player } from './player.ts'

/** The item that a player is eating, drawing or raising, for as long as they hold the button. */
export class Using {
  private current: { hand: Hand; slot: number; item: string; ticks: number } | undefined

  constructor(private readonly player: Player) {}

  /** What is in use and for how many ticks it has been. */
  get active(): (ItemUse & { readonly ticks: number }) | undefined {
    const { player, current } = this
    const stack = current && player.inventory.held(current.hand)
    if (!stack || plainItemOf(stack) !== current.item || player.inventory.slotOf(current.hand) !== current.slot)
      return undefined
    return { player, hand: current.hand, stack, ticks: current.ticks }
  }

  start({ hand, stack }: ItemUse): Verdict {
    if (this.active) return ALLOWED
    this.current = { hand, slot: this.player.inventory.slotOf(hand), item: stack.item, ticks: 0 }
    this.player.body.traitsChanged()
    return ALLOWED
  }

  stop(): void {
    if (this.current) this.player.body.traitsChanged()
    this.current = undefined
  }

  release(): void {
    const use = this.active
    this.stop()
    if (use) this.player.game.itemBehaviourOf(use.stack.item).released?.(use, use.ticks)
  }

  tick(): void {
    const { player, current } = this
    if (!current) return
    const use = this.active
    if (!use) return this.stop()
    const behaviour = player.game.itemBehaviourOf(use.stack.item)
    if (++current.ticks < (behaviour.useTicks?.(use.stack) ?? Infinity)) return
    this.stop()
    player.client.see({ kind: 'entityCue', id: player.body.id, cue: 'finishUsing' })
    behaviour.finished?.(use)
  }
}
