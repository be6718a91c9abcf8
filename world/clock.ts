export const TICKS_PER_SECOND = 20

export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
/** A day of the calendar, not of the game. */
export const DAY_MS = 24 * HOUR_MS

/** Calendar time, for what outlasts a world being loaded. Rules within a world count ticks instead. */
export interface Clock {
  /** Milliseconds since 1970. It may jump, backwards too. */
  now(): number
}

/** Where new identities come from. */
export interface Ids {
  /** Above 0, and never repeated while the process runs. */
  entityId(): number
  uuid(): string
}
