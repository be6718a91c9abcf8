import { MAX_COMBO, STEPS_PER_SECOND } from './rules.ts'
import type { BallSize, BoardState, Run } from './types.ts'

/** By size: the smaller the ball, the harder the shot. */
const BALL_POINTS = [100, 70, 50, 30] as const
export const POINTS = {
  block: 20,
  weapon: 50,
  artefact: 200,
  fruit: 300,
  second: 20,
  boardNumber: 100,
  /** At the end of the campaign, for each life left and each board cleared. */
  life: 600,
} as const
/** A hit within this many steps of the last raises the multiplier. */
const COMBO_STEPS = 30

/** The score that counts: each board's best attempt, the present one included. */
export const scoreOf = (run: Run): number => run.earlierScore + Math.max(run.boardScore, run.bestAttempt)

/** The score shown in play, which every hit raises: earlier boards and the present attempt. */
export const liveScoreOf = (run: Run): number => run.earlierScore + run.boardScore

/** The clock as it is shown. */
export const secondsLeft = (board: BoardState): number => Math.ceil(board.clock / STEPS_PER_SECOND)

export function award(run: Run, points: number): number {
  run.boardScore += points
  return points
}

export function awardHit(run: Run, size: BallSize, strong: boolean): number {
  const { board } = run
  board.combo = Math.min(board.combo + 1, MAX_COMBO)
  board.comboLeft = COMBO_STEPS
  return award(run, BALL_POINTS[size] * board.combo * (strong ? 2 : 1))
}

export function fadeCombo(board: BoardState): void {
  if (board.comboLeft > 0 && --board.comboLeft === 0) board.combo = 0
}
