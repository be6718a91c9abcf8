import type { Kysely } from 'kysely'
import type { z } from 'zod'
import type { Storage } from '../island/ports.ts'
import { lastCheckpoint, writeCheckpoint } from './checkpoint.ts'
import { decodeChunk } from './chunk-blob.ts'
import { reasonOf, StorageError } from './errors.ts'
import { readIslands } from './islands.ts'
import { jsonObject, parseRecord, playerSchema, worldSchema } from './records.ts'
import type { Tables } from './tables.ts'

function decodeRow<T>(table: keyof Tables, row: string, decode: () => T): T {
  try {
    return decode()
  } catch (cause) {
    throw new StorageError(`Damaged save in table ${table}, row ${row}: ${reasonOf(cause)}`, { cause })
  }
}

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
    async world(id) {
      const row = await db.selectFrom('worlds').selectAll().where('id', '=', id).executeTakeFirst()
      const chunks = await db
        .selectFrom('chunks')
        .selectAll()
        .where('world_id', '=', id)
        .orderBy('x')
        .orderBy('z')
        .execute()
      if (!row && chunks.length === 0) return undefined
      if (!row) throw new StorageError(`Damaged save in table worlds, row ${id}: it is missing, but its chunks exist`)
      return {
        world: recordOf('worlds', worldSchema, row),
        chunks: chunks.map(({ x, z, data }) =>
          decodeRow('chunks', `${id} (${x}, ${z})`, () => decodeChunk(x, z, data)),
        ),
      }
    },
    async document(key) {
      const row = await db.selectFrom('documents').selectAll().where('id', '=', key).executeTakeFirst()
      return row && recordOf('documents', jsonObject, row)
    },
    close: () => db.destroy(),
  }
}
