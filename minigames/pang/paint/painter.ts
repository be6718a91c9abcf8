import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../core/index.ts'
import { backdropOf } from './backdrops/index.ts'
import { Canvas } from './canvas.ts'
import { paintDialog } from './dialog.ts'
import type { Effects } from './effects.ts'
import { GamePainter, paintBanner } from './game.ts'
import { paintBoards, paintHelp, paintTable } from './pages.ts'
import { animateTitle, paintTitle } from './title.ts'
import type { Page, Scene } from './views.ts'

/** Paints one machine's screens, each over all of the given pixels. */
export class Painter {
  private readonly target = new Canvas(SCREEN_WIDTH, SCREEN_HEIGHT, new Uint8Array())
  private readonly games = new GamePainter()
  private readonly still = new Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
  private shown: Page | undefined

  game(pixels: Uint8Array, scene: Scene, effects: Effects): void {
    this.target.pixels = pixels
    this.games.paint(this.target, scene, effects)
    paintBanner(this.target, scene)
  }

  /** A page is drawn once, and copied for as long as the same one is given. */
  page(pixels: Uint8Array, page: Page, tick: number): void {
    if (page !== this.shown) this.draw(page)
    this.shown = page
    pixels.set(this.still.pixels)
    this.target.pixels = pixels
    if (page.kind === 'title') animateTitle(this.target, tick)
  }

  private draw(page: Page): void {
    const { still } = this
    switch (page.kind) {
      case 'title':
        return paintTitle(still, page)
      case 'boards':
        return paintBoards(still, page)
      case 'table':
        return paintTable(still, page)
      case 'help':
        return paintHelp(still, page)
      case 'dialog':
        if (typeof page.behind === 'string') still.pixels.set(backdropOf(page.behind).pixels)
        else this.games.paint(still, page.behind)
        return paintDialog(still, page)
    }
  }
}
