import { boardOf } from './boards.ts'
import { setUp } from './modules.ts'
import { play } from './play.ts'
import { BOARDS_PER_GROUP, CAMPAIGN_BOARDS, MAX_EVENTS, MAX_LIVES, PHASE_STEPS } from './rules.ts'
import { award, POINTS, scoreOf, secondsLeft } from './scoring.ts'
import type { BoardState, Keys, Phase, Run } from './types.ts'

export const NO_KEYS: Keys = { left: false, right: false, up: false, down: false, fire: false }

export const isOver = ({ phase }: Run): boolean => phase === 'won' || phase === 'lost' || phase === 'ended'

/** True from the moment that the last life goes, while the hero is still falling. */
export const isLost = (run: Run): boolean => run.lives === 0

/** The player gives up. The score stays as it is. */
export const endRun = (run: Run): Run => (isOver(run) ? run : { ...run, phase: 'ended', phaseStep: 0, events: [] })

const copyOf = (board: BoardState): BoardState => ({
  ...board,
  hero: { ...board.hero },
  wind: { ...board.wind },
  balls: board.balls.map((ball) => ({ ...ball })),
  shots: board.shots.map((shot) => ({ ...shot })),
  pickups: board.pickups.map((pickup) => ({ ...pickup })),
})

function enter(run: Run, phase: Phase): void {
  run.phase = phase
  run.phaseStep = 0
  if (phase === 'playing') run.events.push({ type: 'go' })
  if (phase === 'won' || phase === 'lost') run.events.push({ type: phase })
  if (phase === 'dying') run.lives--
  if (phase === 'cleared') clearBoard(run)
}

function clearBoard(run: Run): void {
  const { board } = run
  run.boardsCleared++
  const isFinale = run.module === 'campaign' && board.number === CAMPAIGN_BOARDS
  const forLives = isFinale ? run.lives * run.boardsCleared * POINTS.life : 0
  run.bonus = award(run, secondsLeft(board) * POINTS.second + board.number * POINTS.boardNumber + forLives)
  run.events.push({ type: 'cleared', bonus: run.bonus })
}

function afterDying(run: Run): Phase {
  if (isLost(run)) return 'lost'
  run.bestAttempt = Math.max(run.bestAttempt, run.boardScore)
  run.boardScore = 0
  run.board = setUp(run, run.board.number)
  return 'ready'
}

/** Only the campaign goes on, with an extra life after each group of boards. */
function afterClearing(run: Run): Phase {
  const { number } = run.board
  if (run.module !== 'campaign' || number === CAMPAIGN_BOARDS) return 'won'
  if (number % BOARDS_PER_GROUP === 0) run.lives = Math.min(run.lives + 1, MAX_LIVES)
  run.earlierScore = scoreOf(run)
  run.boardScore = run.bestAttempt = run.bonus = 0
  run.board = setUp(run, number + 1)
  return 'ready'
}

function advance(run: Run, keys: Keys): Phase {
  switch (run.phase) {
    case 'playing':
      run.board = copyOf(run.board)
      return play(run, boardOf(run.board.number), keys)
    case 'ready':
      return run.phaseStep < PHASE_STEPS.ready ? 'ready' : 'playing'
    case 'dying':
      return run.phaseStep < PHASE_STEPS.dying ? 'dying' : afterDying(run)
    case 'cleared':
      return run.phaseStep < PHASE_STEPS.cleared ? 'cleared' : afterClearing(run)
    default:
      return run.phase
  }
}

/** The run a twentieth of a second later. The given one is left as it was. */
export function step(before: Run, keys: Keys): Run {
  const run: Run = { ...before, phaseStep: before.phaseStep + 1, events: [] }
  const phase = advance(run, keys)
  if (phase !== run.phase) enter(run, phase)
  if (run.events.length > MAX_EVENTS) run.events = run.events.slice(-MAX_EVENTS)
  return run
}
