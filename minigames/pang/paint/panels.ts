import type { Canvas } from './canvas.ts'
import { LINE_HEIGHT, PENS, type Pen } from './font.ts'
import { GOLD, ink, OUTLINE } from './palette.ts'
import { icon } from './sprites.ts'
import type { Choices } from './views.ts'

export const PANEL = ink('terracotta_blue0')
export const RULE = ink('terracotta_blue3')
const RIM = ink('ice2')
const CHOSEN = ink('blue3')
export const ROW_HEIGHT = 14

export function paintPanel(canvas: Canvas, x: number, y: number, width: number, height: number): void {
  canvas.plate(x, y, width, height, OUTLINE)
  canvas.plate(x + 1, y + 1, width - 2, height - 2, RIM)
  canvas.plate(x + 2, y + 2, width - 4, height - 4, RULE)
  canvas.rect(x + 3, y + 3, width - 6, height - 6, PANEL)
}

/** The bar behind a chosen row whose text is at `y`. */
export function paintCursor(canvas: Canvas, x: number, y: number, width: number): void {
  canvas.plate(x, y - 3, width, ROW_HEIGHT - 1, CHOSEN)
  canvas.stamp(icon('pointer'), x + 3, y - 1)
}

/** The first of `shown` rows, so that the cursor stays near the middle. */
export const firstShown = (cursor: number, count: number, shown: number): number =>
  Math.max(Math.min(cursor - (shown >> 1), count - shown), 0)

/** Nothing, if all the rows are shown. */
export function paintScrollBar(
  canvas: Canvas,
  x: number,
  y: number,
  first: number,
  count: number,
  shown: number,
): void {
  if (count <= shown) return
  const height = shown * ROW_HEIGHT
  canvas.rect(x, y - 3, 2, height, RULE)
  canvas.rect(x, y - 3 + (height * first) / count, 2, (height * shown) / count, GOLD)
}

/** Choices one under another, in the middle of `width`. */
export function paintChoices(canvas: Canvas, { labels, cursor }: Choices, x: number, y: number, width: number): void {
  paintCursor(canvas, x, y + cursor * ROW_HEIGHT, width)
  for (const [index, label] of labels.entries()) {
    const pen = index === cursor ? PENS.gold : PENS.plain
    pen.write(canvas, label, x + width / 2, y + index * ROW_HEIGHT, width - 24, 'centre')
  }
}

/** At most `most` centred lines. */
export function paintParagraph(
  canvas: Canvas,
  pen: Pen,
  text: string,
  x: number,
  y: number,
  room: number,
  most: number,
): void {
  for (const [index, line] of pen.wrap(text, room, most).entries()) {
    pen.write(canvas, line, x, y + index * LINE_HEIGHT, room, 'centre')
  }
}
