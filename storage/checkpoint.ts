import type { Kysely } from 'kysely'
import type { Checkpoint } from '../island/ports.ts'
import type { PlayerRecord } from '../survival/ports.ts'
import type { SavedWorld } from '../world/ports.ts'
import { encodeChunk } from './chunk-blob.ts'
import { StorageError } from './errors.ts'
import { writeIslands } from './islands.ts'
import type { Tables } from './tables.ts'

type Db = Kysely<Tables>

const ROWS_PER_STATEMENT = 16

export async function lastCheckpoint(db: Db): Promise<number> {
  const { checkpoint } = await db.selectFrom('wyspa_state').select('checkpoint').executeTakeFirstOrThrow()
  return Number(checkpoint)
}

/** One transaction. A repeat of the last number does nothing, and any other number out of turn is refused. */
export async function writeCheckpoint(database: Db, checkpoint: Checkpoint): Promise<void> {
  const { number, players, islands, worlds, documents = [] } = checkpoint
  await database.transaction().execute(async (db) => {
    // Writing first takes the lock that orders this transaction against any other writer.
    const { numUpdatedRows } = await db
      .updateTable('wyspa_state')
      .set({ checkpoint: number })
      .where('checkpoint', '=', number - 1)
      .executeTakeFirst()
    if (numUpdatedRows === 0n) {
      const last = await lastCheckpoint(db)
      if (last === number && last > 0) return
      throw new StorageError(`Checkpoint ${number} cannot follow checkpoint ${last}; it was not saved.`)
    }
    await writePlayers(db, players)
    await writeIslands(db, islands)
    await writeJson(
      db,
      'worlds',
      worlds.map(({ world }) => ({ key: world.id, data: world })),
    )
    await writeJson(db, 'documents', documents)
    await writeChunks(db, worlds)
  })
}

function* batches<T>(rows: readonly T[]): Iterable<T[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT)
  }
}

async function writePlayers(db: Db, players: readonly PlayerRecord[]): Promise<void> {
  for (const batch of batches(players)) {
    const rows = batch.map((player) => ({
      id: player.id,
      lower_name: player.name.toLowerCase(),
      last_seen: player.lastSeen,
      data: JSON.stringify(player),
    }))
    await db
      .insertInto('players')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({
          lower_name: row.ref('excluded.lower_name'),
          last_seen: row.ref('excluded.last_seen'),
          data: row.ref('excluded.data'),
        })),
      )
      .execute()
  }
}

async function writeJson(
  db: Db,
  table: 'worlds' | 'documents',
  rows: readonly { key: string; data: object }[],
): Promise<void> {
  for (const batch of batches(rows)) {
    await db
      .insertInto(table)
      .values(batch.map(({ key, data }) => ({ id: key, data: JSON.stringify(data) })))
      .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ data: row.ref('excluded.data') })))
      .execute()
  }
}

async function writeChunks(db: Db, worlds: readonly SavedWorld[]): Promise<void> {
  const changed = worlds.flatMap(({ world, chunks }) => chunks.map((chunk) => ({ id: world.id, chunk })))
  for (const { id, chunk } of changed.filter(({ chunk }) => chunk.sections.length === 0)) {
    await db.deleteFrom('chunks').where('world_id', '=', id).where('x', '=', chunk.x).where('z', '=', chunk.z).execute()
  }
  for (const batch of batches(changed.filter(({ chunk }) => chunk.sections.length > 0))) {
    await db
      .insertInto('chunks')
      .values(batch.map(({ id, chunk }) => ({ world_id: id, x: chunk.x, z: chunk.z, data: encodeChunk(chunk) })))
      .onConflict((conflict) =>
        conflict.columns(['world_id', 'x', 'z']).doUpdateSet((row) => ({ data: row.ref('excluded.data') })),
      )
      .execute()
  }
}
