import type { Finisher } from '../host.ts'
import { compareScores, isResult, type Score } from '../score.ts'
import { scoreText, titleOf } from '../words.ts'
import type { Round } from './round.ts'

function tellStandings({ kind, standings }: Round, reader: Finisher): void {
  reader.say('hint', 'arena-results', { game: titleOf(reader, kind) })
  for (const { place, entry } of standings) {
    const args = { place, name: entry.player.name, score: scoreText(reader, kind, entry.score) }
    reader.say('plain', isResult(entry.score) ? 'arena-results-line' : 'arena-results-unplaced', args)
  }
}

/** Someone who began alone is paid, as a winner, only for beating a best that they had. */
function award({ host, kind, starters }: Round, player: Finisher, place: number, score: Score): void {
  if (!isResult(score)) return player.say('hint', 'arena-no-result')
  const best = host.bestOf(player, kind.name)
  const improved = !best || compareScores(score, best) > 0
  if (improved) {
    host.recordBest(player, kind.name, score)
    player.say('good', 'arena-new-best', { score: scoreText(player, kind, score) })
  }
  if (starters.length > 1 || (best && improved)) host.pay(player, kind.name, place)
  else player.say('hint', 'arena-solo-unpaid')
}

/** A player's best and prize come in one tick, and so in one checkpoint. Someone who has logged out gets none. */
export function giveAwards(round: Round): void {
  for (const { place, entry } of round.standings) {
    round.host.findFinisher(entry.player.id, (player) => {
      tellStandings(round, player)
      award(round, player, place, entry.score)
    })
  }
}
