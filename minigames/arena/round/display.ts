import type { BossBar } from '../../../survival/index.ts'
import { type Text, TICKS_PER_SECOND } from '../../../world/index.ts'
import { minutesText } from '../score.ts'
import { bestText, scoreText, titleOf } from '../words.ts'
import type { Entrant } from './entrant.ts'
import type { Round } from './round.ts'

const MEDALS = ['gold', 'white', 'red']
const LAST_SECONDS = 10

function linesFor(round: Round, reader: Entrant): Text[] {
  const { player } = reader
  const own = (entrant: Entrant) => (entrant === reader ? 'green' : entrant.present ? 'white' : 'gray')
  if (round.starters.length === 0) return round.entrants.map((each) => ({ text: each.player.name, color: own(each) }))
  return round.standings.map(({ place, entry }) => ({
    text: `${place}. `,
    color: MEDALS[place - 1] ?? 'gray',
    extra: [
      { text: entry.player.name, color: own(entry) },
      { text: `  ${scoreText(player, round.kind, entry.score)}`, color: 'yellow' },
    ],
  }))
}

function clockFor({ clock, phase }: Round, { player }: Entrant): BossBar {
  const seconds = Math.ceil(clock.left / TICKS_PER_SECOND)
  const colour = phase !== 'play' ? 'blue' : seconds > LAST_SECONDS ? 'green' : 'red'
  const title = player.translate(clock.label, { time: minutesText(seconds) })
  return { id: 'arena', title, progress: Math.min(1, (seconds * TICKS_PER_SECOND) / clock.total), colour }
}

/** The scoreboard and the clock. The adapter sends only what has changed. */
export function showBoard(round: Round, reader: Entrant): void {
  const { player, original } = reader
  const best = bestText(player, round.kind, round.host.bestOf(original, round.kind.name))
  player.client.showSidebar({
    title: { text: titleOf(player, round.kind), color: 'gold', bold: true },
    lines: [...linesFor(round, reader), '', { text: best, color: 'aqua' }],
  })
  player.client.showBossBars([clockFor(round, reader)])
}

export function hideBoard({ player: { client } }: Entrant): void {
  client.showSidebar(undefined)
  client.showBossBars([])
}
