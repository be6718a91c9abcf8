import { helpScreen } from './help.ts'
import { boardsScreen, difficultyScreen } from './new-game.ts'
import { rankingScreen } from './ranking.ts'
import { savesScreen } from './saves.ts'
import { menu, type Controls, type Screen } from './screen.ts'

/** Shift only moves to Leave, so that one press too many takes nobody out of the room. */
export function titleScreen(controls: Controls): Screen {
  const { host } = controls
  const actions = {
    quick: () => controls.open(difficultyScreen(controls)),
    campaign: () => controls.open(boardsScreen(controls, 'campaign')),
    challenge: () => controls.open(boardsScreen(controls, 'challenge')),
    saves: () => controls.open(savesScreen(controls)),
    ranking: () => controls.open(rankingScreen(controls)),
    help: () => controls.open(helpScreen(controls)),
    leave: () => host.leave(),
  }
  return menu(controls, {
    name: 'title',
    items: Object.entries(actions).map(([key, act]) => ({ key, act, note: () => controls.text(`title-${key}`) })),
    back: (cursor) => cursor.moveTo(-1),
    page(choices) {
      const [best] = host.ranking.top()
      const record = best ? `${best.name} · ${best.score}` : controls.text('no-record')
      return { kind: 'title', record, hint: controls.text('hint-title'), ...choices }
    },
  })
}
