import { endRun, scoreOf } from '../core/index.ts'
import type { Game } from './game.ts'
import { displacedBy, saveGame, whyUnranked } from './records.ts'
import { finish } from './result.ts'
import { menu, type Controls, type Screen } from './screen.ts'
import { MENU_SOUNDS } from './sounds.ts'

/** Asks before a campaign is ended. The cursor starts on the harmless answer. */
function endScreen(controls: Controls, game: Game, end: () => void): Screen {
  function confirm(): void {
    controls.close()
    end()
  }
  return menu(controls, {
    name: 'end',
    items: [
      { key: 'back', act: () => controls.close() },
      { key: 'end', act: confirm },
    ],
    page: (choices) => ({
      kind: 'dialog',
      behind: game,
      mood: 'bad',
      title: controls.text('end-title'),
      score: scoreOf(game.run),
      lines: [controls.text(whyUnranked(game) ?? 'end-warning')],
      ...choices,
    }),
  })
}

export function pauseScreen(controls: Controls, game: Game): Screen {
  const { host } = controls
  let isSaved = false
  function save(): void {
    if (game.isSaveable) saveGame(host, game)
    isSaved = game.isSaveable
    controls.play(isSaved ? MENU_SOUNDS.saved : MENU_SOUNDS.refuse)
  }
  function end(): void {
    game.run = endRun(game.run)
    controls.close()
    controls.open(finish(controls, game))
  }
  function leave(): void {
    if (game.isSaveable) saveGame(host, game)
    controls.home()
    host.leave()
  }
  function savingNote(usual: string): string {
    if (!game.isSaveable) return controls.text('pause-unsaved')
    return controls.text(displacedBy(host.saves, game.id) ? 'pause-replaces' : usual)
  }
  const endNote = whyUnranked(game) ? 'pause-end' : 'pause-end-ranked'
  const askToEnd = () => controls.open(endScreen(controls, game, end))
  const resume = () => controls.start(game)
  return menu(controls, {
    name: 'pause',
    items: [
      { key: 'resume', act: resume, note: () => controls.text('pause-resume') },
      { key: 'save', act: save, note: () => savingNote(isSaved ? 'pause-saved' : 'pause-save') },
      { key: 'end', act: game.run.module === 'campaign' ? askToEnd : end, note: () => controls.text(endNote) },
      { key: 'leave', act: leave, note: () => savingNote('pause-leave') },
    ],
    back: resume,
    page: (choices) => ({
      kind: 'dialog',
      behind: game,
      title: controls.text(isSaved ? 'saved' : 'paused'),
      lines: [],
      ...choices,
    }),
  })
}
