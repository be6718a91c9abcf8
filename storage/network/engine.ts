import type { Kysely, RawBuilder } from 'kysely'
import type { Tables } from '../tables.ts'

export type Db = Kysely<Tables>

/** What coordination needs that databases spell differently. */
export interface Engine {
  /** The database's clock, in milliseconds since 1970. */
  readonly now: RawBuilder<number>
  /** Ends a select that locks its rows, and one that also passes over those that are locked. */
  readonly lock: RawBuilder<unknown>
  readonly lockOrSkip: RawBuilder<unknown>
  /** Wakes those nodes, or all, when the current transaction commits. They also poll, so it may be lost. */
  ring(db: Db, nodeIds: readonly string[] | 'all'): Promise<void>
}
