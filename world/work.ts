/**
 * Counts what a world's rules do, so that budgets need no clock. The unit is one look at a block or an entity, which
 * nearly all costly work consists of. Only differences mean anything.
 */
export interface Meter {
  work: number
}

/** What the things that are no look count for, by their cost beside one. A move includes showing it. */
export const WORK = { turn: 2, mobTurn: 48, move: 16, hitbox: 2, blockChange: 32, spawn: 32, part: 8 }
