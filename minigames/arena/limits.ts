/** On the whole server, those that are showing their results included. An island has one at a time under way. */
export const MAX_ROUNDS = 8
export const MAX_PLAYERS = 8
/** Play ends after this, whatever a game does with its clock. */
export const MAX_PLAY_SECONDS = 600

/** The wait for others on the island. It ends sooner once they are all in. */
export const GATHER_SECONDS = 20
export const COUNTDOWN_SECONDS = 10
/** The last of the countdown, which players spend on their marks. Nobody joins by then. */
export const MARKS_SECONDS = 3
export const RESULTS_SECONDS = 30
/** Between two rounds that one player opens, since each invites the whole island. */
export const REOPEN_SECONDS = 5

/** That one arena's builder may change in a tick. */
export const BLOCKS_PER_TICK = 512
export const MAX_ENTITIES = 256
export const MAX_MOBS = 32
