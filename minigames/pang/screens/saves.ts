import { scoreOf } from '../core/index.ts'
import { Game } from './game.ts'
import type { Save } from './host.ts'
import { newestFirst } from './records.ts'
import { Cursor, menu, type Controls, type Screen } from './screen.ts'
import { MENU_SOUNDS } from './sounds.ts'

const dateOf = ({ savedAt }: Save) => new Date(savedAt).toISOString().slice(0, 16).replace('T', ' ')

export function describeSave(controls: Controls, save: Save): string[] {
  const { run } = save
  const facts = { module: controls.text(run.module), board: run.board.number, score: String(scoreOf(run)) }
  return [controls.text('save-facts', facts), `${dateOf(save)} UTC`]
}

function deleteScreen(controls: Controls, save: Save, behind: Game): Screen {
  function remove(): void {
    controls.host.saves.delete(save.id)
    controls.play(MENU_SOUNDS.deleted)
    controls.close()
    controls.close()
  }
  return menu(controls, {
    name: 'delete',
    items: [
      { key: 'keep', act: () => controls.close() },
      { key: 'delete', act: remove },
    ],
    page: (choices) => ({
      kind: 'dialog',
      behind,
      mood: 'bad',
      title: controls.text('delete-title'),
      lines: describeSave(controls, save),
      ...choices,
    }),
  })
}

function saveScreen(controls: Controls, save: Save): Screen {
  const game = new Game(controls, save.id, save.run, save.ranked)
  return menu(controls, {
    name: 'save',
    items: [
      { key: 'resume', act: () => controls.start(game) },
      { key: 'delete', act: () => controls.open(deleteScreen(controls, save, game)) },
      { key: 'back', act: () => controls.close() },
    ],
    page(choices) {
      game.reword()
      const lines = [...describeSave(controls, save), ...(save.ranked ? [controls.text('ranked-before')] : [])]
      return { kind: 'dialog', behind: game, title: controls.text('save-title'), lines, ...choices }
    },
  })
}

export function savesScreen(controls: Controls): Screen {
  const { saves } = controls.host
  const cursor = new Cursor(controls, () => saves.list().length)
  function accept(index: number): void {
    const save = newestFirst(saves)[index]
    if (save) controls.open(saveScreen(controls, save))
    else controls.close()
  }
  return {
    name: 'saves',
    press: (button) => cursor.press(button, accept),
    page() {
      const all = newestFirst(saves)
      return {
        kind: 'table',
        theme: 'forest',
        title: controls.text('saves'),
        hint: controls.text('hint'),
        columns: [
          { heading: controls.text('column-module'), width: 76 },
          { heading: controls.text('column-board'), width: 56, isNumber: true },
          { heading: controls.text('column-score'), width: 68, isNumber: true },
          { heading: controls.text('column-date'), width: 120, isNumber: true },
        ],
        rows: all.map((save) => {
          const { run } = save
          return [controls.text(run.module), String(run.board.number), String(scoreOf(run)), dateOf(save)]
        }),
        cursor: cursor.index,
        note: controls.text('saves-count', { count: all.length, limit: saves.limit }),
      }
    },
  }
}
