import type { Player } from '../../survival/index.ts'
import type { ArenaGame } from './game.ts'
import type { Score } from './score.ts'

type Reader = Pick<Player, 'translate'>

export const COMMAND = '/island minigame'

export const titleOf = (reader: Reader, { name }: ArenaGame): string => reader.translate(`arena-${name}`)

export const rulesOf = (reader: Player, { name }: ArenaGame): string => reader.translate(`arena-${name}-rules`)

export const scoreText = (reader: Reader, game: ArenaGame, score: Score): string =>
  reader.translate(`arena-${game.name}-score`, game.describe(score))

export const bestText = (reader: Player, game: ArenaGame, best: Score | undefined): string =>
  best ? reader.translate('arena-best', { score: scoreText(reader, game, best) }) : reader.translate('arena-no-best')

export function tellRules(reader: Player, game: ArenaGame): void {
  reader.client.showMessage({ text: titleOf(reader, game), color: 'gold', bold: true })
  reader.client.showMessage({ text: rulesOf(reader, game), color: 'white' })
}
