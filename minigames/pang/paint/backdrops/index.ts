import { SCREEN_HEIGHT, SCREEN_WIDTH, type Theme } from '../../core/index.ts'
import { Canvas } from '../canvas.ts'
import { beach, desert, forest, meadow, sky } from './day.ts'
import { cave, city, snow, space, volcano } from './night.ts'

const PAINTERS = { meadow, beach, forest, desert, cave, snow, city, volcano, sky, space }
const painted = new Map<Theme, Canvas>()

/** A whole screen, painted once and shared by every machine. Never draw on it. */
export function backdropOf(theme: Theme): Canvas {
  let canvas = painted.get(theme)
  if (!canvas) {
    canvas = new Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
    PAINTERS[theme](canvas)
    painted.set(theme, canvas)
  }
  return canvas
}
