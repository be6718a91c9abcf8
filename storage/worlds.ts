import type { Kysely } from 'kysely'
import type { SavedWorld } from '../world/ports.ts'
import { batches } from './batches.ts'
import { decodeChunk, encodeChunk } from './chunk-blob.ts'
import { decodeRow, StorageError } from './errors.ts'
import { parseRecord, worldSchema } from './records.ts'
import type { Tables } from './tables.ts'

type Db = Kysely<Tables>

export async function writeWorlds(db: Db, worlds: readonly SavedWorld[]): Promise<void> {
  for (const batch of batches(worlds)) {
    await db
      .insertInto('worlds')
      .values(batch.map(({ world }) => ({ id: world.id, data: JSON.stringify(world) })))
      .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ data: row.ref('excluded.data') })))
      .execute()
  }
  await writeChunks(db, worlds)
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

export async function deleteWorld(db: Db, id: string): Promise<void> {
  await db.deleteFrom('chunks').where('world_id', '=', id).execute()
  await db.deleteFrom('worlds').where('id', '=', id).execute()
}

export async function readWorld(db: Db, id: string): Promise<SavedWorld | undefined> {
  const row = await db.selectFrom('worlds').select('data').where('id', '=', id).executeTakeFirst()
  const chunks = await db
    .selectFrom('chunks')
    .selectAll()
    .where('world_id', '=', id)
    .orderBy('x')
    .orderBy('z')
    .execute()
  if (!row && chunks.length === 0) return undefined
  if (!row) throw new StorageError(`Damaged save in table worlds, row ${id}: it is missing, but its chunks exist`)
  return decodeWorld(['worlds', 'chunks'], id, row.data, chunks)
}

/** `tables` and `row` say where the record and the chunks came from, should one be damaged. */
export function decodeWorld(
  tables: readonly [record: keyof Tables, chunks: keyof Tables],
  row: string,
  record: string,
  chunks: readonly Tables['chunks'][],
): SavedWorld {
  return {
    world: decodeRow(tables[0], row, () => parseRecord(worldSchema, record)),
    chunks: chunks.map(({ x, z, data }) => decodeRow(tables[1], `${row} (${x}, ${z})`, () => decodeChunk(x, z, data))),
  }
}
