import type { Player, SidebarView } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { type IslandRecord, totalPoints } from '../ports.ts'
import { levelOf, pointsForLevel } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'

/** In characters. The panel is as wide as its longest line, and covers the game. */
const WIDTH = 28
const PIECE = new RegExp(`\\S.{0,${WIDTH - 1}}(?=\\s|$)|\\S{${WIDTH}}`, 'gu')

const wrapped = (text: string, color: string): Text[] =>
  (text.match(PIECE) ?? []).map((piece) => ({ text: piece, color }))

function islandLines(player: Player, record: IslandRecord): Text[] {
  const level = levelOf(record)
  const points = { points: totalPoints(record), next: pointsForLevel(level + 1) }
  return [
    ...(record.society ? wrapped(record.society.name, 'light_purple') : []),
    { text: player.translate('figure-level', { level }), color: 'green' },
    { text: player.translate('sidebar-points', points), color: 'aqua' },
  ]
}

/** Of the island that the player's commands act on, wherever they are. */
export function sidebarFor(sky: Skyblock, player: Player): SidebarView {
  const title = { text: player.translate('sidebar-title'), color: 'yellow', bold: true }
  const own = sky.subjectOf(player)
  const { coins } = sky.money.balance({ playerId: player.id })
  const wallet = { text: player.translate('sidebar-coins', { coins }), color: 'gold' }
  if (own === 'unreadable') return { title, lines: [wallet] }
  if (own === 'none') {
    const hint = wrapped(player.translate('sidebar-no-island'), 'white')
    return { title, lines: [wallet, '', ...hint, { text: '/island create', color: 'green' }] }
  }
  const quest = sky.quests.currentLine(player).flatMap((line, i) => wrapped(line, i === 0 ? 'white' : 'gray'))
  return { title, lines: [...islandLines(player, own), wallet, ...(quest.length > 0 ? ['', ...quest] : [])] }
}
