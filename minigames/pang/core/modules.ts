import { boardOf } from './boards.ts'
import { newHero } from './hero.ts'
import { belongsIn } from './pickups.ts'
import { draw } from './random.ts'
import { BOARD_COUNT, BOARDS_PER_GROUP, CAMPAIGN_BOARDS, DIFFICULTIES, STEPS_PER_SECOND } from './rules.ts'
import type { BoardState, Difficulty, Module, Run, RunOptions } from './types.ts'
import { calm } from './wind.ts'

/** The quick game's lives, and its share of a board's time. */
export const QUICK_RULES: Readonly<Record<Difficulty, { lives: number; time: number }>> = {
  amateur: { lives: 5, time: 1.5 },
  advanced: { lives: 3, time: 1 },
  expert: { lives: 2, time: 0.75 },
}
const LIVES = { campaign: 5, challenge: 3 }

/** A module's boards are 1 to this. */
export const lastBoardOf = (module: Module): number => (module === 'challenge' ? BOARD_COUNT : CAMPAIGN_BOARDS)

/** A board as it stands at the start of an attempt. */
export function setUp(run: Pick<Run, 'module' | 'difficulty' | 'random'>, number: number): BoardState {
  const { seconds, start, balls, blocks, pickups } = boardOf(number)
  return {
    number,
    clock: Math.round(seconds * (run.difficulty ? QUICK_RULES[run.difficulty].time : 1)) * STEPS_PER_SECOND,
    hero: newHero(start),
    balls: balls.map((ball) => ({ ...ball })),
    shots: [],
    blocks,
    pickups: pickups.filter(({ kind }) => belongsIn(run, kind)).map((pickup) => ({ ...pickup })),
    wind: calm(run),
    hits: 0,
    combo: 0,
    comboLeft: 0,
  }
}

const drawBoard = (run: Pick<Run, 'random'>, difficulty: Difficulty) =>
  DIFFICULTIES.indexOf(difficulty) * BOARDS_PER_GROUP + draw(run, BOARDS_PER_GROUP) + 1

/** Throws if the module has no such board. */
export function newRun(options: RunOptions): Run {
  const { module } = options
  const terms = { module, difficulty: module === 'quick' ? options.difficulty : null, random: options.seed >>> 0 }
  const number = module === 'quick' ? (options.board ?? drawBoard(terms, options.difficulty)) : options.board
  if (number > lastBoardOf(module)) throw new RangeError(`No board ${number} in the ${module} module`)
  const board = setUp(terms, number)
  const lives = module === 'quick' ? QUICK_RULES[options.difficulty].lives : LIVES[module]
  return {
    version: 1,
    ...terms,
    phase: 'ready',
    phaseStep: 0,
    lives,
    earlierScore: 0,
    boardScore: 0,
    bestAttempt: 0,
    boardsCleared: 0,
    bonus: 0,
    board,
    events: [],
  }
}
