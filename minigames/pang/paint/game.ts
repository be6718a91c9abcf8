import { boardOf, PHASE_STEPS, SCREEN_HEIGHT, SCREEN_WIDTH, type Rect, type Run } from '../core/index.ts'
import { Canvas } from './canvas.ts'
import type { Effects } from './effects.ts'
import { paintField } from './field.ts'
import { PENS } from './font.ts'
import { paintHero } from './hero.ts'
import { paintPanel } from './panels.ts'
import { paintBarFigures, paintBarFrame } from './score-bar.ts'
import { paintBalls, paintPickup, paintShot } from './things.ts'
import type { Captions, Scene } from './views.ts'
import { paintWind } from './wind.ts'

const MIDDLE = SCREEN_WIDTH / 2
const BANNER_TOP = 104
const BANNER_ROOM = 280
const GO_STEPS = 8
/** The banner leaves this long before the balls move, since it may hide some. */
const CLEAR_STEPS = 8

export function paintBanner(canvas: Canvas, { run, captions: { banner, go } }: Scene): void {
  if (run.phase === 'ready' && run.phaseStep > PHASE_STEPS.ready - CLEAR_STEPS) return
  if (banner) {
    const pen = banner.isBad ? PENS.alarm : PENS.heading
    const half =
      (Math.min(Math.max(pen.widthOf(banner.heading), PENS.plain.widthOf(banner.line)), BANNER_ROOM) >> 1) + 14
    paintPanel(canvas, MIDDLE - half, BANNER_TOP, half * 2, 47)
    pen.write(canvas, banner.heading, MIDDLE, BANNER_TOP + 10, BANNER_ROOM, 'centre')
    PENS.plain.write(canvas, banner.line, MIDDLE, BANNER_TOP + 32, BANNER_ROOM, 'centre')
  } else if (run.phase === 'playing' && run.phaseStep < GO_STEPS) {
    PENS.heading.write(canvas, go, MIDDLE, BANNER_TOP + 10, BANNER_ROOM, 'centre')
  }
}

/** Paints games. The backdrop, the board and the bar's frame are one layer, repainted only when one of them changes. */
export class GamePainter {
  private readonly layer = new Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
  private blocks: readonly Rect[] | undefined
  private captions: Captions | undefined

  paint(canvas: Canvas, { run, captions }: Scene, effects?: Effects): void {
    const { board } = run
    if (board.blocks !== this.blocks || captions !== this.captions) this.paintLayer(run, captions)
    canvas.pixels.set(this.layer.pixels)
    for (const pickup of board.pickups) paintPickup(canvas, pickup)
    if (run.phase !== 'cleared' && run.phase !== 'won') for (const shot of board.shots) paintShot(canvas, shot)
    if (run.phase === 'playing') paintWind(canvas, board.wind, captions.wind)
    effects?.paint(canvas)
    paintBalls(canvas, board.balls)
    paintHero(canvas, run)
    paintBarFigures(canvas, run)
  }

  private paintLayer({ board, module }: Run, captions: Captions): void {
    paintField(this.layer, boardOf(board.number), board.blocks, module === 'challenge')
    paintBarFrame(this.layer, captions)
    this.blocks = board.blocks
    this.captions = captions
  }
}
