import { type Keys, type Run, step, STEPS_PER_SECOND } from '../../minigames/pang/core/index.ts'
import { draw } from '../../minigames/pang/core/random.ts'
import { keysOf } from './recording.ts'
import { workLeft } from './search.ts'

const TRIALS = 250
const TRIAL_STEPS = 5 * STEPS_PER_SECOND
const DECISION_STEPS = 5
const FORESIGHT_STEPS = 8
/** One decision in so many comes too late, and the last way is kept. */
const SLIP = 3
/** The player stops this near to a ball, and waits for it. */
const NEAR = 48

type Way = 'L' | '-' | 'R'

function hold(run: Run, keys: Keys, steps: number): Run {
  for (let count = 0; count < steps && run.phase === 'playing'; count++) run = step(run, keys)
  return run
}

/** Heads for the nearest ball, unless that looks like ending badly. */
function decide(run: Run): Way {
  const { hero, balls } = run.board
  const offset = balls.map((ball) => ball.x - hero.x).reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a))
  const [towards, away]: [Way, Way] = offset < 0 ? ['L', 'R'] : ['R', 'L']
  const wishes: Way[] = Math.abs(offset) > NEAR ? [towards, '-'] : ['-', towards]
  return wishes.find((way) => hold(run, keysOf(way), FORESIGHT_STEPS).phase !== 'dying') ?? away
}

function trial(run: Run, chance: { random: number }): Run {
  let way = decide(run)
  for (let steps = 0; steps < TRIAL_STEPS && run.phase === 'playing'; steps += DECISION_STEPS) {
    if (steps > 0 && draw(chance, SLIP) > 0) way = decide(run)
    run = hold(run, keysOf(draw(chance, 2) ? `${way}F` : way), DECISION_STEPS)
  }
  return run
}

/**
 * The lives that a short-sighted player with slow hands would lose in making all the hits that a board needs. It takes
 * over a winning game for five seconds after each hit, so it meets every stage without having to find the way.
 */
export function dangerOf(game: readonly Run[]): number {
  const moments = game.filter(
    (run) => run.phase === 'playing' && run.events.some(({ type }) => type === 'go' || type === 'pop'),
  )
  const chance = { random: 0 }
  let [deaths, hits] = [0, 0]
  for (let index = 0; index < TRIALS; index++) {
    const start = moments[Math.floor((index * moments.length) / TRIALS)]!
    const end = trial(start, chance)
    deaths += Number(end.phase === 'dying')
    hits += workLeft(start) - workLeft(end)
  }
  return Math.round((deaths / hits) * workLeft(game[0]!) * 100) / 100
}
