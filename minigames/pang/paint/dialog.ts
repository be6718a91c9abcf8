import { FIELD_TOP, SCREEN_HEIGHT, SCREEN_WIDTH } from '../core/index.ts'
import type { Canvas } from './canvas.ts'
import { LINE_HEIGHT, PENS } from './font.ts'
import { darkest } from './palette.ts'
import { paintChoices, paintPanel, paintParagraph, ROW_HEIGHT, RULE } from './panels.ts'
import { icon } from './sprites.ts'
import type { DialogPage } from './views.ts'

const MIDDLE = SCREEN_WIDTH / 2
const WIDTH = 236
const ROOM = WIDTH - 20
/** The most lines that one of a dialog's texts is broken into. */
const MAX_LINES = 3

/** Dims what the canvas holds, and puts the box over it. */
export function paintDialog(canvas: Canvas, page: DialogPage): void {
  const { pixels } = canvas
  const dimFrom = typeof page.behind === 'string' ? 0 : FIELD_TOP * SCREEN_WIDTH
  for (let index = dimFrom; index < pixels.length; index++) pixels[index] = darkest(pixels[index]!)

  const lines = page.lines.flatMap((line) => PENS.plain.wrap(line, ROOM, MAX_LINES))
  const scoreHeight = page.score === undefined ? 0 : 24
  const noteHeight = page.note ? 2 * LINE_HEIGHT + 8 : 0
  const height = 50 + scoreHeight + lines.length * LINE_HEIGHT + page.labels.length * ROW_HEIGHT + noteHeight
  let y = (SCREEN_HEIGHT + FIELD_TOP - height) >> 1
  paintPanel(canvas, MIDDLE - WIDTH / 2, y, WIDTH, height)
  const pen = page.mood === 'bad' ? PENS.alarm : PENS.heading
  pen.write(canvas, page.title, MIDDLE, y + 12, ROOM, 'centre')
  y += 36
  if (page.score !== undefined) PENS.figure.write(canvas, String(page.score), MIDDLE, y, ROOM, 'centre')
  if (page.mood === 'good') for (const x of [-86, -74, -62, 62, 74, 86]) canvas.centre(icon('star'), MIDDLE + x, y + 7)
  y += scoreHeight
  for (const line of lines) {
    PENS.accent.write(canvas, line, MIDDLE, y, ROOM, 'centre')
    y += LINE_HEIGHT
  }
  paintChoices(canvas, page, MIDDLE - 80, y + 7, 160)
  y += page.labels.length * ROW_HEIGHT + 9
  if (!page.note) return
  canvas.rect(MIDDLE - ROOM / 2, y, ROOM, 1, RULE)
  paintParagraph(canvas, PENS.quiet, page.note, MIDDLE, y + 8, ROOM, 2)
}
