import { scoreOf } from '../core/index.ts'
import type { Game } from './game.ts'
import type { Host, Save, Saves } from './host.ts'

export const RANKING_ROWS = 10

export const newestFirst = (saves: Saves): Save[] => saves.list().toSorted((a, b) => b.savedAt - a.savedAt)

/** The save that would give way to the run with this id, or to a new run. */
export function displacedBy(saves: Saves, id?: string): Save | undefined {
  const all = newestFirst(saves)
  return all.length < saves.limit || all.some((save) => save.id === id) ? undefined : all.at(-1)
}

export function saveGame(host: Host, { id, ranked, run }: Game): void {
  const { saves } = host
  const displaced = displacedBy(saves, id)
  if (displaced) saves.delete(displaced.id)
  saves.put({ id, savedAt: host.now(), ranked, run })
}

/** The message that says why a game would not enter the ranking if it ended now. */
export function whyUnranked({ ranked, run }: Game): string | undefined {
  if (run.module !== 'campaign') return 'not-ranked'
  if (ranked) return 'ranked-before'
  return scoreOf(run) === 0 ? 'no-points' : undefined
}

/** Enters a game in the ranking if it belongs there, and then marks its save so that it never enters again. */
export function rankGame({ saves, ranking }: Host, game: Game): void {
  if (whyUnranked(game)) return
  const { id, run } = game
  ranking.enter({ runId: id, score: scoreOf(run), board: run.board.number })
  const save = saves.list().find((save) => save.id === id)
  if (save) saves.put({ ...save, ranked: true })
}
