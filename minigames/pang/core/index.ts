/** Pang's rules: a pure simulation in which `step(run, keys)` gives the next run. Start at types.ts. */
export type * from './types.ts'
export * from './rules.ts'
export { readBoard } from './board-file.ts'
export { boardOf } from './boards.ts'
export { lastBoardOf, newRun, QUICK_RULES } from './modules.ts'
export { endRun, isLost, isOver, NO_KEYS, step } from './run.ts'
export { runSchema } from './schema.ts'
export { liveScoreOf, scoreOf, secondsLeft } from './scoring.ts'
