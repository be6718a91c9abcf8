import { halvesOf } from './balls.ts'
import { dropAfterHit } from './pickups.ts'
import { BALL_RADII, CELL, FIELD_TOP, HERO_HEIGHT, HERO_WIDTH, MAX_SHOTS } from './rules.ts'
import { award, awardHit, POINTS } from './scoring.ts'
import { clamp, type Terrain } from './terrain.ts'
import type { Ball, Board, BoardState, Keys, Rect, Run, Shot, Weapon } from './types.ts'

/** `limit` shots may be out at once, `reload` steps apart. */
const ARMS: Record<Weapon, { limit: number; reload: number; speed: number }> = {
  harpoon: { limit: 1, reload: 4, speed: 10 },
  double: { limit: 2, reload: 6, speed: 10 },
  hook: { limit: 1, reload: 4, speed: 10 },
  gun: { limit: MAX_SHOTS, reload: 3, speed: 16 },
}
const HOOK_STEPS = 80
/** A press of fire that comes too early still counts for this long. */
const BUFFER_STEPS = 6
/** How far to either side a shot hits balls. */
const ROPE_REACH = 2
const BULLET_REACH = 4
/** A shot breaks a block that the hero faces from this close. */
const POINT_BLANK = 6

function blockWithin({ blocks }: BoardState, left: number, top: number, right: number, bottom: number) {
  return blocks.find(({ x, y, width, height }) => left < x + width && right > x && top < y + height && bottom > y)
}

function breakBlock(run: Run, block: Rect): void {
  run.board.blocks = run.board.blocks.filter((other) => other !== block)
  run.events.push({ type: 'break', block, points: award(run, POINTS.block) })
}

function fire(run: Run): void {
  const { hero, shots } = run.board
  const { x, y, weapon } = hero
  hero.reload = ARMS[weapon].reload
  hero.buffered = 0
  run.events.push({ type: 'fire', weapon })
  shots.push({ weapon, x, y: y - HERO_HEIGHT, baseX: x, baseY: y, strong: hero.power > 0, stuck: 0 })
  const ahead = x + hero.facing * (HERO_WIDTH / 2 + POINT_BLANK)
  const faced = blockWithin(run.board, Math.min(x, ahead), y - HERO_HEIGHT, Math.max(x, ahead), y)
  if (faced) breakBlock(run, faced)
}

/** Holding fire repeats it. A fresh press also takes down a hanging hook, so that the hero is never left unarmed. */
export function pullTrigger(run: Run, keys: Keys): void {
  const { board } = run
  const { hero } = board
  hero.buffered = keys.fire && !hero.firing ? BUFFER_STEPS : Math.max(hero.buffered - 1, 0)
  hero.firing = keys.fire
  if (hero.reload > 0) hero.reload--
  if (hero.reload > 0 || !(keys.fire || hero.buffered > 0)) return
  if (hero.buffered > 0) board.shots = board.shots.filter((shot) => shot.stuck === 0)
  if (board.shots.length < ARMS[hero.weapon].limit) fire(run)
}

function touches(shot: Shot, ball: Ball): boolean {
  const isBullet = shot.weapon === 'gun'
  const y = clamp(ball.y, shot.y, isBullet ? shot.y + CELL : shot.baseY)
  const x = isBullet ? shot.x : shot.x + ((shot.baseX - shot.x) * (y - shot.y)) / (shot.baseY - shot.y)
  const reach = BALL_RADII[ball.size] + (isBullet ? BULLET_REACH : ROPE_REACH)
  return (ball.x - x) * (ball.x - x) + (ball.y - y) * (ball.y - y) < reach * reach
}

function hitBall(run: Run, design: Board, shot: Shot): boolean {
  const { board } = run
  const index = board.balls.findIndex((ball) => touches(shot, ball))
  if (index < 0) return false
  const ball = board.balls[index]!
  const { x, y, size } = ball
  board.balls.splice(index, 1, ...halvesOf(ball, shot.strong))
  const points = awardHit(run, size, shot.strong)
  run.events.push({ type: 'pop', x, y, size, points, combo: board.combo })
  dropAfterHit(run, design, ball)
  return true
}

/** False once the shot is spent. */
function fly(run: Run, terrain: Terrain, shot: Shot, push: number, part: number): boolean {
  const drifted = shot.x + push * part
  if (!terrain.meetsBox(drifted - 1, shot.y, drifted + 1, shot.y + 1)) shot.x = drifted
  shot.y -= ARMS[shot.weapon].speed * part
  const { x, y } = shot
  if (!terrain.meetsBox(x - 1, y, x + 1, y + 1)) return true
  const block = blockWithin(run.board, x - 1, y, x + 1, y + 1)
  if (block) {
    breakBlock(run, block)
    return shot.strong
  }
  shot.y = Math.max(Math.floor(y / CELL) * CELL, FIELD_TOP) + CELL
  if (shot.weapon === 'hook') shot.stuck = HOOK_STEPS
  run.events.push({ type: shot.stuck ? 'stick' : 'clink', x, y: shot.y })
  return shot.stuck > 0
}

/** Moves a shot for a part of a step, and lets it hit. False once it is spent. */
export function moveShot(run: Run, terrain: Terrain, shot: Shot, push: number, part: number): boolean {
  if (hitBall(run, terrain.board, shot)) return false
  return shot.stuck > 0 || fly(run, terrain, shot, push, part)
}

export function loosenHooks(board: BoardState): void {
  board.shots = board.shots.filter((shot) => shot.stuck === 0 || --shot.stuck > 0)
}
