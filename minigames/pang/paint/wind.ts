import { CELL, FIELD_TOP, SCREEN_WIDTH, type Wind } from '../core/index.ts'
import type { Canvas } from './canvas.ts'
import { PENS } from './font.ts'
import { ink, WHITE } from './palette.ts'
import { paintPanel } from './panels.ts'
import { icon, lazy, mirrored } from './sprites.ts'

const STREAKS = 6
const STREAK_SPEED = 14
const STREAK_SHADOW = ink('light_blue1')
const SIGN_TOP = FIELD_TOP + CELL + 3
const leftChevron = lazy(() => mirrored(icon('chevron')))

function paintStreaks(canvas: Canvas, { direction, left }: Wind): void {
  for (let streak = 0; streak < STREAKS; streak++) {
    const behind = (left * STREAK_SPEED + streak * 149) % SCREEN_WIDTH
    const x = direction > 0 ? SCREEN_WIDTH - behind : behind
    const y = FIELD_TOP + 42 + streak * 30
    canvas.rect(x - 14, y, 28, 1, WHITE)
    canvas.rect(x - 14, y + 1, 28, 1, STREAK_SHADOW)
    canvas.rect(x - 6 - direction * 12, y + 4, 12, 1, WHITE)
  }
}

/** A sign whose arrows flash during the warning and stay lit while streaks cross the field. */
export function paintWind(canvas: Canvas, wind: Wind, word: string): void {
  if (wind.phase === 'calm') return
  const middle = SCREEN_WIDTH / 2
  const isGust = wind.phase === 'gust'
  if (isGust) paintStreaks(canvas, wind)
  paintPanel(canvas, middle - 48, SIGN_TOP, 96, 19)
  const pen = isGust ? PENS.accent : PENS.gold
  pen.write(canvas, word, middle, SIGN_TOP + 6, 42, 'centre')
  if (!isGust && wind.left % 6 >= 4) return
  const chevron = wind.direction > 0 ? icon('chevron') : leftChevron()
  for (let x = 28; x <= 36; x += 8) {
    canvas.centre(chevron, middle - x + wind.direction, SIGN_TOP + 9)
    canvas.centre(chevron, middle + x + wind.direction, SIGN_TOP + 9)
  }
}
