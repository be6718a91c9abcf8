import { BALL_RADII, BOUNCE_HEIGHTS, GRAVITY } from './rules.ts'
import { clamp, type Terrain } from './terrain.ts'
import type { Ball, BallSize, GameEvent, Hero } from './types.ts'

/** Speeds are whole 256ths of a pixel, so that no sum is ever rounded. */
const LAUNCH_SPEEDS = BOUNCE_HEIGHTS.map((height) => Math.round(Math.sqrt(2 * GRAVITY * height) * 256) / 256)
/** The halves of a split ball hop, which gives the hero time to get away. */
const SPLIT_HOP = 4
export const MAX_BALL_SPEED = 14
/** How close a falling ball gets to what it lands on. */
const CONTACT = 1 / 8

const HURT_HALF_WIDTH = 3
const HURT_HEIGHT = 19
/** A graze this shallow does no harm. */
const GRAZE = 1

function land(ball: Ball, terrain: Terrain, reach: number, events: GameEvent[]): void {
  for (let gap = 4; gap >= CONTACT; gap /= 2) {
    if (gap < reach && !terrain.meetsCircle(ball.x, ball.y + gap, BALL_RADII[ball.size])) ball.y += gap
  }
  ball.vy = -LAUNCH_SPEEDS[ball.size]!
  events.push({ type: 'bounce', x: ball.x, y: ball.y, size: ball.size })
}

/** Moves a ball for a part of a step. It never ends up inside anything. */
export function moveBall(ball: Ball, terrain: Terrain, push: number, part: number, events: GameEvent[]): void {
  const radius = BALL_RADII[ball.size]
  const dx = (ball.vx + push) * part
  if (!terrain.meetsCircle(ball.x + dx, ball.y, radius)) ball.x += dx
  else if (dx * ball.vx > 0) ball.vx = -ball.vx

  const dy = (ball.vy + (GRAVITY * part) / 2) * part
  if (!terrain.meetsCircle(ball.x, ball.y + dy, radius)) {
    ball.y += dy
    ball.vy = Math.min(ball.vy + GRAVITY * part, MAX_BALL_SPEED)
  } else if (dy > 0) land(ball, terrain, dy, events)
  else ball.vy = Math.abs(ball.vy) > SPLIT_HOP ? SPLIT_HOP : Math.abs(ball.vy)
}

/** What is left of a ball that was hit. A strong shot skips a size. */
export function halvesOf({ x, y, vx, size }: Ball, strong: boolean): Ball[] {
  const smaller = size - (strong ? 2 : 1)
  if (smaller < 0) return []
  return [-Math.abs(vx), Math.abs(vx)].map((vx) => ({ size: smaller as BallSize, x, y, vx, vy: -SPLIT_HOP }))
}

export function touchesHero({ x, y, size }: Ball, hero: Hero): boolean {
  const dx = x - clamp(x, hero.x - HURT_HALF_WIDTH, hero.x + HURT_HALF_WIDTH)
  const dy = y - clamp(y, hero.y - HURT_HEIGHT, hero.y)
  const reach = BALL_RADII[size] - GRAZE
  return dx * dx + dy * dy < reach * reach
}
