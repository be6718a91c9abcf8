import type { BlockState } from '../../../data/index.ts'
import type { Verdict } from '../../../world/index.ts'
import type { BlockSite } from '../../blocks/behaviour.ts'
import type { Player } from '../../player/player.ts'
import { canReach } from '../../player/reach.ts'
import type { Window, WindowSource } from '../window.ts'

const WINDOW_SLACK = 4

/** Whether the block that a window was opened on still stands, with the player near enough to go on using it. */
export function staysAt(player: Player, { world, pos, state }: Omit<BlockSite, 'game'>): boolean {
  return player.world === world && world.blockAt(pos).type === state.type && canReach(player, pos, WINDOW_SLACK)
}

/**
 * Opens the window of a work block that holds nothing: its inputs are the player's grid slots. `title` is a key of the
 * client's language file. The window stays open for as long as the block there `isStation`.
 */
export function openStation(
  player: Player,
  { world, pos, state }: Omit<BlockSite, 'game'>,
  menu: string,
  title: string,
  windowOn: (source: WindowSource) => Window,
  isStation = (now: BlockState) => now.type === state.type,
): Verdict {
  const ask = () => world.check(player.cause, { kind: 'use', pos, from: state, to: state })
  const verdict = ask()
  if (!verdict.ok) return verdict
  function isUsable(): boolean {
    const now = world.blockAt(pos)
    return isStation(now) && staysAt(player, { world, pos, state: now }) && ask().ok
  }
  return player.screen.open(menu, { translate: title }, windowOn({ isUsable }))
}
