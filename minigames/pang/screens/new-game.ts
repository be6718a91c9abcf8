import {
  boardOf,
  BOARDS_PER_GROUP,
  DIFFICULTIES,
  lastBoardOf,
  newRun,
  QUICK_RULES,
  type Difficulty,
} from '../core/index.ts'
import { Game } from './game.ts'
import { displacedBy } from './records.ts'
import { describeSave, savesScreen } from './saves.ts'
import { Cursor, menu, type Controls, type Screen } from './screen.ts'

type Choice = { module: 'quick'; difficulty: Difficulty } | { module: 'campaign' | 'challenge'; board: number }

/** Starts a run, after a warning if saving it would cost another save. */
export function startRun(controls: Controls, choice: Choice): void {
  const { host } = controls
  function start(): void {
    const seed = host.seed()
    const id = `${host.now().toString(36)}-${seed.toString(36)}`
    controls.start(new Game(controls, id, newRun({ ...choice, seed })))
  }
  const displaced = choice.module === 'quick' ? undefined : displacedBy(host.saves)
  if (!displaced) return start()
  function manage(): void {
    controls.close()
    controls.open(savesScreen(controls))
  }
  const warning = menu(controls, {
    name: 'saves-full',
    items: [
      { key: 'manage-saves', act: manage },
      { key: 'play-anyway', act: start },
    ],
    page: (choices) => ({
      kind: 'dialog',
      behind: 'desert',
      title: controls.text('full'),
      lines: [controls.text('full-warning'), ...describeSave(controls, displaced)],
      ...choices,
    }),
  })
  controls.open(warning)
}

export function difficultyScreen(controls: Controls): Screen {
  const cursor = new Cursor(controls, () => DIFFICULTIES.length)
  const firstBoard = (group: number) => group * BOARDS_PER_GROUP + 1
  const start = (group: number) => startRun(controls, { module: 'quick', difficulty: DIFFICULTIES[group]! })
  return {
    name: 'difficulty',
    press: (button) => cursor.press(button, start),
    page: () => ({
      kind: 'table',
      theme: 'meadow',
      title: controls.text('quick'),
      hint: controls.text('hint'),
      columns: [
        { heading: controls.text('column-difficulty'), width: 140 },
        ...['boards', 'lives', 'time'].map((key) => ({
          heading: controls.text(`column-${key}`),
          width: 60,
          isNumber: true,
        })),
      ],
      rows: DIFFICULTIES.map((difficulty, group) => [
        controls.text(difficulty),
        `${firstBoard(group)}–${firstBoard(group + 1) - 1}`,
        String(QUICK_RULES[difficulty].lives),
        `${Math.round(QUICK_RULES[difficulty].time * 100)}%`,
      ]),
      cursor: cursor.index,
      boards: Array.from({ length: BOARDS_PER_GROUP }, (_, index) => firstBoard(cursor.index) + index),
      note: controls.text('difficulty-note'),
    }),
  }
}

/** The campaign's starting level, or the challenge's board. A and D jump by a group. */
export function boardsScreen(controls: Controls, module: 'campaign' | 'challenge'): Screen {
  const boards = Array.from({ length: lastBoardOf(module) }, (_, index) => boardOf(index + 1))
  const cursor = new Cursor(controls, () => boards.length)
  return {
    name: 'boards',
    press(button) {
      if (button === 'left') cursor.moveTo(cursor.index - BOARDS_PER_GROUP)
      else if (button === 'right') cursor.moveTo(cursor.index + BOARDS_PER_GROUP)
      else cursor.press(button, (index) => startRun(controls, { module, board: index + 1 }))
    },
    page() {
      const { seconds, balls } = boards[cursor.index]!
      const group = controls.text(DIFFICULTIES[Math.floor(cursor.index / BOARDS_PER_GROUP)] ?? 'master')
      return {
        kind: 'boards',
        theme: module === 'campaign' ? 'beach' : 'volcano',
        title: controls.text(module),
        hint: controls.text('hint-boards'),
        labels: boards.map(({ name }) => name[controls.host.language()]),
        cursor: cursor.index,
        slippery: module === 'challenge',
        facts: controls.text('board-facts', { group, seconds, balls: balls.length }),
        note: controls.text(`${module}-boards-note`),
      }
    },
  }
}
