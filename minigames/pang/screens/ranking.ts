import { RANKING_ROWS } from './records.ts'
import type { Controls, Screen } from './screen.ts'
import { MENU_SOUNDS } from './sounds.ts'

/** The run with the given id stands out. */
export function rankingScreen(controls: Controls, id?: string): Screen {
  return {
    name: 'ranking',
    press(button) {
      if (button !== 'fire' && button !== 'pause') return
      controls.play(MENU_SOUNDS.back)
      controls.close()
    },
    page() {
      const top = controls.host.ranking.top().slice(0, RANKING_ROWS)
      return {
        kind: 'table',
        theme: 'city',
        title: controls.text('ranking'),
        hint: controls.text('hint-back'),
        columns: [
          { heading: '#', width: 32, isNumber: true },
          { heading: controls.text('column-player'), width: 148 },
          { heading: controls.text('column-level'), width: 60, isNumber: true },
          { heading: controls.text('column-score'), width: 80, isNumber: true },
        ],
        rows: top.map(({ name, board, score }, index) => [`${index + 1}.`, name, String(board), String(score)]),
        cursor: top.findIndex(({ runId }) => runId === id),
        crowned: true,
        note: controls.text(top.length > 0 ? 'ranking-note' : 'no-record'),
      }
    },
  }
}
