import type { Kysely } from 'kysely'
import type { z } from 'zod'
import type { Storage } from '../island/ports.ts'
import { lastCheckpoint, writeCheckpoint } from './checkpoint.ts'
import { decodeRow } from './errors.ts'
import { placeOf, readIslands } from './islands.ts'
import { readLedger } from './ledger.ts'
import { jsonObject, parseRecord, playerSchema } from './records.ts'
import type { Tables } from './tables.ts'
import { listVersions, readVersion } from './versions.ts'
import { readWorld } from './worlds.ts'

const recordOf = <T>(table: keyof Tables, schema: z.ZodType<T>, row: { id: string; data: string }): T =>
  decodeRow(table, row.id, () => parseRecord(schema, row.data))

/** The storage port in SQL that SQLite and PostgreSQL share. Calls must not overlap: see calls.ts. */
export function queries(db: Kysely<Tables>): Storage {
  const players = db.selectFrom('players').select(['id', 'data'])
  return {
    lastCheckpoint: () => lastCheckpoint(db),
    commit: (checkpoint) => writeCheckpoint(db, checkpoint),
    async player(id) {
      const row = await players.where('id', '=', id).executeTakeFirst()
      return row && recordOf('players', playerSchema, row)
    },
    async playerNamed(name) {
      const named = players.where('lower_name', '=', name.toLowerCase())
      const row = await named.orderBy('last_seen', 'desc').orderBy('id').limit(1).executeTakeFirst()
      return row && recordOf('players', playerSchema, row)
    },
    islands: (query) => readIslands(db, query),
    placeOf: (points) => placeOf(db, points),
    ledger: (purse, range) => readLedger(db, purse, range),
    world: (id) => readWorld(db, id),
    versions: (worldId) => listVersions(db, worldId),
    version: (worldId, number) => readVersion(db, worldId, number),
    async document(key) {
      const row = await db.selectFrom('documents').selectAll().where('id', '=', key).executeTakeFirst()
      return row && recordOf('documents', jsonObject, row)
    },
    close: () => db.destroy(),
  }
}
