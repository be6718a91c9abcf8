import {
  BALL_RADII,
  PICKUP_SIZE,
  WEAPONS,
  type Ball,
  type BallSize,
  type Pickup,
  type PickupKind,
  type Shot,
} from '../core/index.ts'
import { Canvas } from './canvas.ts'
import { ink, inks, OUTLINE, WHITE } from './palette.ts'
import { icon, lazy, outlined, spriteOf } from './sprites.ts'

/** By size, from the lit side to the shaded one. */
export const BALL_COLOURS = [
  inks('gold3 gold3 orange3 fire2 fire1'),
  inks('gold3 emerald3 emerald2 emerald1 emerald0'),
  inks('pink3 magenta3 magenta2 purple3 purple1'),
  inks('pink3 fire3 fire2 fire1 fire0'),
]
/** How far from the lit spot, in radii, each of those colours reaches. */
const SHADING = [0.36, 0.8, 1.08, 1.3, Infinity]
/** A dropped pick-up blinks for its last steps. */
const BLINK_STEPS = 50

function ball(radius: number, colours: readonly number[]): Canvas {
  const inner = radius - 0.6
  const body = spriteOf(radius * 2 - 2, radius * 2 - 2, (column, row) => {
    const [x, y] = [(column + 1.5 - radius) / inner, (row + 1.5 - radius) / inner]
    const fromCentre = Math.hypot(x, y)
    if (fromCentre > 1 - 0.25 / radius) return 0
    const fromLight = Math.hypot(x + 0.36, y + 0.4)
    if (Math.hypot(x + 0.4, y + 0.45) < 0.14 + 0.6 / radius) return WHITE
    const isReflection = radius > 8 && fromCentre > 0.8 && fromCentre < 0.9 && x > 0.25 && y > 0.35
    return colours[isReflection ? 2 : SHADING.findIndex((reach) => fromLight < reach)]!
  })
  return outlined(body)
}

const balls = lazy(() => BALL_RADII.map((radius, size) => ball(radius, BALL_COLOURS[size]!)))

export const ballSprite = (size: BallSize): Canvas => balls()[size]!

/** The largest first, so that none hides a smaller one. */
export function paintBalls(canvas: Canvas, all: readonly Ball[]): void {
  for (let size = BALL_RADII.length - 1; size >= 0; size--) {
    for (const ball of all) if (ball.size === size) canvas.centre(ballSprite(ball.size), ball.x, ball.y)
  }
}

const crates = lazy(() => {
  const crate = (weapon: string) => {
    const box = new Canvas(14, 14)
    box.plate(0, 0, 14, 14, WHITE)
    box.rect(1, 1, 12, 12, ink('blue2'))
    box.stamp(icon(weapon), 1, 1)
    return outlined(box)
  }
  return new Map<PickupKind, Canvas>(WEAPONS.map((weapon) => [weapon, crate(weapon)]))
})
const glowing = new Map<PickupKind, Canvas>()

/** Weapons come in crates; the rest have a white rim. */
export function pickupSprite(kind: PickupKind): Canvas {
  const known = crates().get(kind) ?? glowing.get(kind)
  return known ?? glowing.set(kind, outlined(icon(kind), WHITE)).get(kind)!
}

export function paintPickup(canvas: Canvas, { kind, x, y, left }: Pickup): void {
  if (left !== null && left < BLINK_STEPS && left % 6 < 2) return
  canvas.centre(pickupSprite(kind), x, y - PICKUP_SIZE / 2 - 1)
}

const ROPES = {
  harpoon: { tip: 'harpoon-tip', colours: inks('sand3 terracotta_yellow3') },
  double: { tip: 'double-tip', colours: inks('snow3 diamond3') },
  hook: { tip: 'hook-tip', colours: inks('snow3 stone3') },
}
const STRONG = inks('gold3 fire3')
const COIL = [0, 1, 1, 1, 0, -1, -1, -1]
/** A hanging hook's chain flashes for its last steps. */
const LOOSE_STEPS = 20

/** The rope's pattern is fixed to its base, so that only the tip changes from frame to frame. */
export function paintShot(canvas: Canvas, shot: Shot): void {
  const { weapon, x, y, baseX, baseY, stuck } = shot
  if (weapon === 'gun') {
    if (shot.strong) canvas.spike(x, y + 18, x - 4, x + 4, y + 3, STRONG[1]!)
    return canvas.stamp(icon('bullet'), x - 3, y)
  }
  const isLoose = stuck > 0 && stuck < LOOSE_STEPS && stuck % 4 < 2
  const colours = shot.strong || isLoose ? STRONG : ROPES[weapon].colours
  const length = baseY - y
  for (let along = 1; along < length - 4; along++) {
    const middle = Math.round(baseX + ((x - baseX) * along) / length) + (weapon === 'hook' ? 0 : COIL[along & 7]!)
    const colour = colours[(along >> (weapon === 'hook' ? 1 : 2)) & 1]!
    canvas.dot(middle - 2, baseY - along, OUTLINE)
    canvas.dot(middle - 1, baseY - along, colour)
    canvas.dot(middle, baseY - along, colour)
    canvas.dot(middle + 1, baseY - along, OUTLINE)
  }
  canvas.centre(icon(stuck > 0 ? 'hook-stuck' : ROPES[weapon].tip), x, y + 3)
}
