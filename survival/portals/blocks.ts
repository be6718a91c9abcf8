import type { Entity } from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { neighbour } from '../blocks/building/support.ts'
import { destroyBlock } from '../blocks/destroy.ts'
import { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'
import { ACROSS, type PortalAxis } from './frame.ts'

const WAIT_TICKS = 80
/** Each tick outside takes this many off the wait so far. */
const FADING = 4
/** Someone whom a portal has taken, or turned away, must be out of all portals for longer than this. */
const REST_TICKS = 10

interface Stay {
  /** The player's last tick in a portal. */
  readonly tick: number
  readonly waited: number
  readonly spent: boolean
}

const stays = new WeakMap<Player, Stay>()

/** Counts a tick in a portal, and reports the end of the wait once. Someone who logs in within one stays. */
function wait({ game, pos, state, entity }: BlockEvent & { readonly entity: Entity }, ticks: number): void {
  if (!(entity instanceof Body) || entity.vehicle) return
  const { player } = entity
  const last = stays.get(player) ?? { tick: 0, waited: 0, spent: player.ticks <= 1 }
  const outside = player.ticks - last.tick - 1
  if (outside < 0) return
  const resting = last.spent && outside <= REST_TICKS
  const waited = resting ? 0 : Math.max(0, last.waited - FADING * outside) + 1
  const due = !resting && (waited >= ticks || player.gameMode === 'creative')
  stays.set(player, { tick: player.ticks, waited: due ? 0 : waited, spent: resting || due })
  if (due) game.report({ kind: 'portal', player, pos, block: state })
}

export const netherPortal = defineBlocks('nether_portal', {
  neighbourChanged(event, side) {
    if (ACROSS[event.state.choice<PortalAxis>('axis')].some((open) => open === side)) return
    const next = neighbour(event, side)
    if (next !== event.state && !next.is('obsidian')) destroyBlock(event)
  },
  touched: (event) => wait(event, WAIT_TICKS),
})

export const endPortal = defineBlocks('end_portal', { touched: (event) => wait(event, 1) })
