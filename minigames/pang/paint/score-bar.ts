import {
  FIELD_TOP,
  isOver,
  liveScoreOf,
  SCREEN_WIDTH,
  scoreOf,
  secondsLeft,
  STEPS_PER_SECOND,
  type Run,
} from '../core/index.ts'
import type { Canvas } from './canvas.ts'
import { PENS } from './font.ts'
import { GOLD, OUTLINE } from './palette.ts'
import { PANEL, RULE } from './panels.ts'
import { icon } from './sprites.ts'
import { pickupSprite } from './things.ts'
import type { Captions } from './views.ts'

const HURRY_SECONDS = 10

/** What stays the same throughout a board. */
export function paintBarFrame(canvas: Canvas, { level, name }: Captions): void {
  canvas.rect(0, 0, SCREEN_WIDTH, FIELD_TOP, PANEL)
  canvas.rect(0, FIELD_TOP - 1, SCREEN_WIDTH, 1, OUTLINE)
  for (const x of [112, 244, 305, 341]) canvas.rect(x, 3, 1, FIELD_TOP - 7, RULE)
  PENS.accent.write(canvas, level, 178, 2, 126, 'centre')
  PENS.plain.write(canvas, name, 178, 13, 126, 'centre')
  canvas.centre(icon('clock'), 255, 11)
  canvas.centre(icon('life'), 316, 12)
}

export function paintBarFigures(canvas: Canvas, run: Run): void {
  const { hero, combo } = run.board
  const end = PENS.heading.number(canvas, (isOver(run) ? scoreOf : liveScoreOf)(run), 6, 4, 6)
  if (combo > 1) {
    PENS.accent.write(canvas, '×', end + 4, 8, 6)
    PENS.accent.number(canvas, combo, end + 10, 8)
  }
  const seconds = secondsLeft(run.board)
  const clock = seconds <= HURRY_SECONDS ? PENS.alarm : PENS.figure
  clock.number(canvas, seconds, 265, 4, 3)
  PENS.figure.number(canvas, run.lives, 325, 4)
  canvas.centre(pickupSprite(hero.weapon), 354, 11)
  if (hero.power > 0) {
    canvas.centre(icon('power'), 373, 9)
    canvas.rect(368, 17, Math.ceil(hero.power / STEPS_PER_SECOND), 2, GOLD)
  }
}
