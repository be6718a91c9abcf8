/** The ten island minigames. game.ts says what a game is, round/round.ts runs one, and host.ts is the way out. */
export { Arenas } from './arenas.ts'
export type { ArenaGame } from './game.ts'
export { ARENA_GAMES } from './games/index.ts'
export type { ArenaHost } from './host.ts'
export type { Score } from './score.ts'
export { bestText, rulesOf, tellRules, titleOf } from './words.ts'
