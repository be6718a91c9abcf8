export const TICKS_PER_SECOND = 20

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
