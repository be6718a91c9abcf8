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

/** Enters a campaign in the ranking, and marks its save so that it never enters again. False if it had entered before. */
export function rankGame({ saves, ranking }: Host, { id, ranked, run }: Game): boolean {
  if (ranked) return false
  ranking.enter({ runId: id, score: scoreOf(run), board: run.board.number })
  const save = saves.list().find((save) => save.id === id)
  if (save) saves.put({ ...save, ranked: true })
  return true
}
