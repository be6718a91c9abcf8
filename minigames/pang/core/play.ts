import { moveBall, touchesHero } from './balls.ts'
import { moveHero } from './hero.ts'
import { stepPickups } from './pickups.ts'
import { STEPS_PER_SECOND } from './rules.ts'
import { fadeCombo } from './scoring.ts'
import { loosenHooks, moveShot, pullTrigger } from './shots.ts'
import { terrainOf } from './terrain.ts'
import type { Board, Keys, Run } from './types.ts'
import { pushOf, stepWind } from './wind.ts'

/** Nothing moves by more than half a cell in one. */
const SUB_STEPS = 4
const SAFE_STEPS = 40
/** Each of the clock's last seconds is announced. */
const HURRY_STEPS = 10 * STEPS_PER_SECOND

/** Whether a ball costs the hero a life now. A shield takes the hit instead. */
function isFelled(run: Run): boolean {
  const { hero, balls } = run.board
  if (hero.safe > 0 || !balls.some((ball) => touchesHero(ball, hero))) return false
  run.events.push({ type: hero.shield ? 'shield-lost' : 'hurt', x: hero.x, y: hero.y })
  if (!hero.shield) return true
  hero.shield = false
  hero.safe = SAFE_STEPS
  return false
}

/** Shots come before the hero's harm, so a tie goes to the player. */
function moveBallsAndShots(run: Run, design: Board): void {
  const { board } = run
  const terrain = terrainOf(design, board.blocks)
  const push = pushOf(board.wind, design)
  for (const ball of board.balls) moveBall(ball, terrain, push, 1 / SUB_STEPS, run.events)
  if (board.shots.length === 0) return
  board.shots = board.shots.filter((shot) => moveShot(run, terrainOf(design, board.blocks), shot, push, 1 / SUB_STEPS))
}

function countDown({ board }: Run): void {
  board.clock--
  if (board.hero.safe > 0) board.hero.safe--
  if (board.hero.power > 0) board.hero.power--
  fadeCombo(board)
  loosenHooks(board)
}

/** Plays one step in place, and returns the phase that it leads to. */
export function play(run: Run, design: Board, keys: Keys): 'playing' | 'dying' | 'cleared' {
  const { board } = run
  const isChallenge = run.module === 'challenge'
  const terrain = terrainOf(design, board.blocks)
  countDown(run)
  if (isChallenge) stepWind(run)
  moveHero(board.hero, keys, terrain, isChallenge)
  stepPickups(run, terrain)
  pullTrigger(run, keys)
  for (let part = 0; part < SUB_STEPS; part++) {
    moveBallsAndShots(run, design)
    if (board.balls.length === 0) return 'cleared'
    if (isFelled(run)) return 'dying'
  }
  if (board.clock > HURRY_STEPS || board.clock % STEPS_PER_SECOND !== 0) return 'playing'
  run.events.push({ type: board.clock > 0 ? 'hurry' : 'time-up' })
  return board.clock > 0 ? 'playing' : 'dying'
}
