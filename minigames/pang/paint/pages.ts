import { SCREEN_WIDTH } from '../core/index.ts'
import { backdropOf } from './backdrops/index.ts'
import type { Canvas } from './canvas.ts'
import { previewOf } from './field.ts'
import { LINE_HEIGHT, PENS } from './font.ts'
import { inks, OUTLINE, WHITE } from './palette.ts'
import { firstShown, paintCursor, paintPanel, paintParagraph, paintScrollBar, ROW_HEIGHT, RULE } from './panels.ts'
import { icon } from './sprites.ts'
import { pickupSprite } from './things.ts'
import type { BoardsPage, HelpPage, TablePage } from './views.ts'

const MIDDLE = SCREEN_WIDTH / 2
const BOARD_ROWS = 12
const TABLE_ROWS = 10
const KEY_CAP = inks('blue3 blue1')

function paintFrame(canvas: Canvas, { theme, title, hint }: BoardsPage | HelpPage | TablePage): void {
  canvas.pixels.set(backdropOf(theme).pixels)
  paintPanel(canvas, 12, 42, 360, 188)
  const half = (Math.min(PENS.heading.widthOf(title), 320) >> 1) + 16
  paintPanel(canvas, MIDDLE - half, 7, half * 2, 31)
  PENS.heading.write(canvas, title, MIDDLE, 15, 320, 'centre')
  paintPanel(canvas, -3, 237, SCREEN_WIDTH + 6, 30)
  PENS.quiet.write(canvas, hint, MIDDLE, 244, 372, 'centre')
}

function paintPicture(canvas: Canvas, picture: Canvas, x: number, y: number): void {
  canvas.plate(x - 2, y - 2, picture.width + 4, picture.height + 4, WHITE)
  canvas.rect(x - 1, y - 1, picture.width + 2, picture.height + 2, OUTLINE)
  canvas.stamp(picture, x, y)
}

export function paintBoards(canvas: Canvas, page: BoardsPage): void {
  const { labels, cursor } = page
  paintFrame(canvas, page)
  const first = firstShown(cursor, labels.length, BOARD_ROWS)
  for (let index = first; index < Math.min(first + BOARD_ROWS, labels.length); index++) {
    const y = 55 + (index - first) * ROW_HEIGHT
    if (index === cursor) paintCursor(canvas, 18, y, 140)
    PENS.accent.write(canvas, String(index + 1), 41, y, 14, 'right')
    const pen = index === cursor ? PENS.gold : PENS.plain
    pen.write(canvas, labels[index]!, 46, y, 110)
  }
  paintScrollBar(canvas, 161, 55, first, labels.length, BOARD_ROWS)
  paintPicture(canvas, previewOf(cursor + 1, 2, page.slippery), 170, 54)
  PENS.gold.write(canvas, page.facts, 266, 180, 196, 'centre')
  paintParagraph(canvas, PENS.quiet, page.note, 266, 196, 196, 2)
}

export function paintTable(canvas: Canvas, page: TablePage): void {
  const { columns, rows, cursor, boards = [] } = page
  paintFrame(canvas, page)
  const paintRow = (cells: readonly string[], y: number, pen = PENS.plain) => {
    let x = 36
    for (const [index, { width, isNumber }] of columns.entries()) {
      pen.write(canvas, cells[index]!, isNumber ? x + width - 8 : x, y, width - 8, isNumber ? 'right' : 'left')
      x += width
    }
  }
  const headings = columns.map(({ heading }) => heading)
  paintRow(headings, 52, PENS.accent)
  canvas.rect(20, 63, 344, 1, RULE)
  const first = firstShown(cursor, rows.length, TABLE_ROWS)
  for (let index = first; index < Math.min(first + TABLE_ROWS, rows.length); index++) {
    const y = 70 + (index - first) * ROW_HEIGHT
    const isChampion = page.crowned && index === 0
    if (index === cursor) paintCursor(canvas, 20, y, 340)
    if (isChampion) canvas.stamp(icon('crown'), 32, y - 1)
    paintRow(rows[index]!, y, index === cursor || isChampion ? PENS.gold : PENS.plain)
  }
  paintScrollBar(canvas, 363, 70, first, rows.length, TABLE_ROWS)
  for (const [index, board] of boards.entries()) {
    paintPicture(canvas, previewOf(board, 6, false), 20 + index * 70, 138)
    PENS.accent.write(canvas, String(board), 52 + index * 70, 185, 64, 'centre')
  }
  PENS.quiet.write(canvas, page.note, MIDDLE, rows.length > 0 ? 214 : 130, 344, 'centre')
}

function paintKey(canvas: Canvas, key: string, x: number, y: number): void {
  canvas.plate(x - 27, y - 4, 54, 17, KEY_CAP[1]!)
  canvas.plate(x - 27, y - 4, 54, 14, KEY_CAP[0]!)
  PENS.plain.write(canvas, key, x, y - 1, 50, 'centre')
}

export function paintHelp(canvas: Canvas, page: HelpPage): void {
  paintFrame(canvas, page)
  const spacing = Math.floor(176 / page.entries.length)
  for (const [index, entry] of page.entries.entries()) {
    const y = 44 + Math.round((index + 0.5) * spacing)
    if ('key' in entry) paintKey(canvas, entry.key, 54, y)
    else if ('term' in entry) PENS.gold.write(canvas, entry.term, 54, y, 66, 'centre')
    else canvas.centre(pickupSprite(entry.pickup), 34, y + 4)
    const left = 'pickup' in entry ? 52 : 94
    const lines = PENS.plain.wrap(entry.text, 362 - left, Math.floor(spacing / LINE_HEIGHT))
    for (const [row, line] of lines.entries()) {
      PENS.plain.write(canvas, line, left, y + (row - (lines.length - 1) / 2) * LINE_HEIGHT, 362 - left)
    }
  }
}
