import { type Button, closing, frame, openMenu, type Player } from '../survival/index.ts'
import { ARENA_GAMES, type ArenaGame, type Arenas, bestText, rulesOf, titleOf } from './arena/index.ts'
import type { Pang } from './pang/index.ts'

const GAME_SLOTS = [20, 21, 22, 23, 24, 29, 30, 31, 32, 33]

/** Pang and the ten arena games, with their rules and the player's bests. */
export function openMinigames(
  player: Player,
  { pang, arenas }: { pang: Pang; arenas: Arenas },
  back?: () => void,
): void {
  const t = (key: string) => player.translate(key)

  function button(kind: ArenaGame): Button {
    const near = arenas.roundNear(player)
    const glows = near?.kind === kind && near.joinable
    const best = { text: bestText(player, kind, arenas.host.bestOf(player, kind.name)), color: 'aqua' }
    const hint = t(glows ? 'arena-menu-join' : 'arena-menu-open')
    return {
      icon: { item: kind.icon, name: titleOf(player, kind), lore: [rulesOf(player, kind), best], hint, glows },
      press: closing(player, () => arenas.play(player, kind)),
    }
  }

  openMenu(player, {
    title: t('arena-menu-title'),
    rows: 5,
    buttons: () => ({
      ...frame(player, 5, back),
      12: {
        icon: { item: 'fire_charge', name: 'Pang', lore: [t('arena-menu-pang')] },
        press: closing(player, () => pang.play(player)),
      },
      14: { icon: { item: 'gold_ingot', name: t('arena-menu-prizes'), lore: arenas.host.describePrizes(player) } },
      ...Object.fromEntries(ARENA_GAMES.map((kind, i) => [GAME_SLOTS[i]!, button(kind)])),
    }),
  })
}
