import { draw } from './random.ts'
import { STEPS_PER_SECOND } from './rules.ts'
import type { Board, Run, Wind } from './types.ts'

const WARNING_STEPS = STEPS_PER_SECOND
const GUST_STEPS = 2 * STEPS_PER_SECOND
const SHORTEST_CALM = 5 * STEPS_PER_SECOND
const LONGEST_CALM = 10 * STEPS_PER_SECOND

export function calm(run: Pick<Run, 'random'>): Wind {
  const left = SHORTEST_CALM + draw(run, LONGEST_CALM - SHORTEST_CALM + 1)
  return { phase: 'calm', direction: draw(run, 2) ? 1 : -1, left }
}

export function stepWind(run: Run): void {
  const { board } = run
  const { phase, direction } = board.wind
  if (--board.wind.left > 0) return
  if (phase === 'gust') board.wind = calm(run)
  else if (phase === 'calm') {
    board.wind = { phase: 'warning', direction, left: WARNING_STEPS }
    run.events.push({ type: 'wind-warning', direction })
  } else {
    board.wind = { phase: 'gust', direction, left: GUST_STEPS }
    run.events.push({ type: 'gust', direction })
  }
}

/** Pixels a step by which balls and flying shots drift to the right. */
export const pushOf = (wind: Wind, design: Board): number => (wind.phase === 'gust' ? wind.direction * design.wind : 0)
