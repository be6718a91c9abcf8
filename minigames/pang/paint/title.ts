import { BALL_RADII, SCREEN_WIDTH, type BallSize } from '../core/index.ts'
import { backdropOf } from './backdrops/index.ts'
import { Canvas } from './canvas.ts'
import { PENS } from './font.ts'
import { paintCheering } from './hero.ts'
import { ink, inks, WHITE } from './palette.ts'
import { paintChoices, paintPanel, ROW_HEIGHT } from './panels.ts'
import { icon, lazy, outlined, spriteOf } from './sprites.ts'
import { ballSprite } from './things.ts'
import type { TitlePage } from './views.ts'

const MIDDLE = SCREEN_WIDTH / 2
const GROUND = 224
/** The path of a round brush through each letter, as x and y in turn. */
const LETTERS = [
  [0, 40, 0, 0, 15, 0, 22, 3, 25, 11, 22, 19, 15, 23, 0, 23],
  [0, 40, 11, 2, 15, 0, 19, 2, 30, 40, 27, 30, 3, 30],
  [0, 40, 0, 0, 27, 40, 27, 0],
  [26, 4, 19, 0, 11, 0, 3, 6, 0, 15, 0, 26, 3, 35, 11, 40, 20, 40, 28, 35, 28, 23, 18, 23],
]
const LETTER_LEFTS = [8, 46, 94, 140]

const logo = lazy(() => {
  const shape = new Canvas(178, 62)
  for (const [index, path] of LETTERS.entries()) {
    for (let at = 0; at < path.length - 2; at += 2) {
      const [x, y, toX, toY] = path.slice(at) as [number, number, number, number]
      for (let part = 0; part <= 1; part += 1 / 32) {
        shape.oval(LETTER_LEFTS[index]! + x + (toX - x) * part, 8 + y + (toY - y) * part, 6.5, 6.5, WHITE)
      }
    }
  }
  const [face, side] = [inks('sand3 gold3 gold3 gold2 orange3 orange3'), ink('fire1')]
  const lit = spriteOf(shape.width, shape.height, (x, y) => {
    if (!shape.at(x, y)) return (shape.at(x - 1, y - 2) || shape.at(x - 2, y - 4)) && side
    return shape.at(x - 1, y - 2) ? face[Math.floor((y / 56) * face.length)]! : WHITE
  })
  return outlined(outlined(outlined(lit)), WHITE)
})

export function paintTitle(canvas: Canvas, page: TitlePage): void {
  canvas.pixels.set(backdropOf('sky').pixels)
  canvas.centre(logo(), MIDDLE, 44)
  const half = Math.min(PENS.gold.widthOf(page.record), 260) >> 1
  paintPanel(canvas, MIDDLE - half - 16, 82, half * 2 + 32, 19)
  canvas.centre(icon('crown'), MIDDLE - half - 4, 92)
  PENS.gold.write(canvas, page.record, MIDDLE + 6, 88, 260, 'centre')
  paintPanel(canvas, MIDDLE - 72, 106, 144, page.labels.length * ROW_HEIGHT + 13)
  paintChoices(canvas, page, MIDDLE - 66, 116, 132)
  paintPanel(canvas, -3, GROUND, SCREEN_WIDTH + 6, 40)
  PENS.plain.write(canvas, page.note, MIDDLE, GROUND + 7, 372, 'centre')
  PENS.quiet.write(canvas, page.hint, MIDDLE, GROUND + 20, 372, 'centre')
}

function bounce(canvas: Canvas, size: BallSize, x: number, height: number, period: number, tick: number): void {
  const part = (tick % period) / period
  canvas.centre(ballSprite(size), x, GROUND - BALL_RADII[size] - height * 4 * part * (1 - part))
}

export function animateTitle(canvas: Canvas, tick: number): void {
  bounce(canvas, 3, 44, 84, 44, tick + 14)
  bounce(canvas, 0, 96, 40, 28, tick + 6)
  bounce(canvas, 2, 350, 76, 40, tick + 26)
  bounce(canvas, 1, 318, 56, 34, tick + 4)
  paintCheering(canvas, 288, GROUND, tick % 60 < 20 ? tick : 0)
}
