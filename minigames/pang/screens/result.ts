import { scoreOf, type Run } from '../core/index.ts'
import type { Game } from './game.ts'
import { boardsScreen, startRun } from './new-game.ts'
import { rankingScreen } from './ranking.ts'
import { rankGame, whyUnranked } from './records.ts'
import { menu, type Controls, type Item, type Screen } from './screen.ts'

function playAgain(controls: Controls, { module, difficulty, board }: Run): void {
  if (module === 'quick') startRun(controls, { module, difficulty: difficulty! })
  else if (module === 'challenge') startRun(controls, { module, board: board.number })
  else controls.open(boardsScreen(controls, module))
}

/** Enters a finished campaign in the ranking, and gives the screen that tells how the game went. */
export function finish(controls: Controls, game: Game): Screen {
  const { host } = controls
  const { run, id } = game
  const unranked = whyUnranked(game)
  rankGame(host, game)
  function standing(): string {
    if (unranked) return controls.text(unranked)
    const place = host.ranking.top().findIndex(({ runId }) => runId === id) + 1
    return place > 0 ? controls.text('place', { place }) : controls.text('no-place')
  }
  const items: Item[] = [
    { key: 'main-menu', act: () => controls.home() },
    { key: 'again', act: () => playAgain(controls, run) },
  ]
  if (run.module === 'campaign') items.push({ key: 'ranking', act: () => controls.open(rankingScreen(controls, id)) })
  return menu(controls, {
    name: 'result',
    items,
    back: () => controls.home(),
    page: (choices) => ({
      kind: 'dialog',
      behind: game,
      title: controls.text(`result-${run.phase}`),
      mood: run.phase === 'won' ? 'good' : run.phase === 'lost' ? 'bad' : undefined,
      score: scoreOf(run),
      lines: [standing()],
      ...choices,
    }),
  })
}
