import { sql } from 'kysely'
import type { IslandRecord } from '../../island/ports.ts'
import type { JsonObject } from '../../world/ports.ts'
import { batches } from '../batches.ts'
import { writeChanges } from '../checkpoint.ts'
import { StorageError } from '../errors.ts'
import type { Db, Engine } from './engine.ts'
import { merge } from './merge.ts'
import type { ChangeNotice, SharedCheckpoint } from './port.ts'

/** One transaction, which begins by locking the node's own row: either it commits first, or the node is ended first. */
export async function commitAs(
  database: Db,
  engine: Engine,
  nodeId: string,
  checkpoint: SharedCheckpoint,
): Promise<void> {
  const { number, bases, documents = [] } = checkpoint
  await database.transaction().execute(async (db) => {
    const own = db.updateTable('nodes').set({ checkpoint: number }).where('id', '=', nodeId)
    const { numUpdatedRows } = await own.where('checkpoint', '=', number - 1).executeTakeFirst()
    if (numUpdatedRows === 0n) return refuseUnlessRepeat(db, nodeId, number)

    const islandBases = new Map(bases?.islands.map((record) => [record.id, record]))
    const documentBases = new Map(bases?.documents.map(({ key, data }) => [key, data]))
    const theirIslands = await lockRows<IslandRecord>(db, engine, 'islands', [...islandBases.keys()])
    await createMissing(db, documentBases)
    const theirDocuments = await lockRows<JsonObject>(db, engine, 'documents', [...documentBases.keys()])
    const over = <T>(mine: T, base: T | undefined, theirs: T | undefined) =>
      base && theirs ? merge(base, mine, theirs) : mine

    const { joined } = await writeChanges(db, {
      ...checkpoint,
      islands: checkpoint.islands.map((mine) => over(mine, islandBases.get(mine.id), theirIslands.get(mine.id))),
      documents: documents.map(({ key, data }) => ({
        key,
        data: over(data, documentBases.get(key), theirDocuments.get(key)),
      })),
    })
    const islands = checkpoint.islands.map(({ id }) => id)
    const notice: ChangeNotice = { kind: 'changed', islands, documents: [...documentBases.keys()], joined }
    if (islands.length + notice.documents.length === 0) return
    await sql`insert into letters (node_id, sent_at, data)
      select id, ${engine.now}, ${JSON.stringify(notice)} from nodes where id <> ${nodeId}`.execute(db)
    if (checkpoint.urgent) await engine.ring(db, 'all')
  })
}

async function refuseUnlessRepeat(db: Db, nodeId: string, number: number): Promise<void> {
  const row = await db.selectFrom('nodes').select('checkpoint').where('id', '=', nodeId).executeTakeFirst()
  if (!row) throw new StorageError('This server has lost its lease, so it may save nothing more.')
  if (row.checkpoint !== number)
    throw new StorageError(`Checkpoint ${number} cannot follow checkpoint ${row.checkpoint}; it was not saved.`)
}

/** Only a row that exists can be locked. */
async function createMissing(db: Db, bases: ReadonlyMap<string, JsonObject>): Promise<void> {
  for (const batch of batches([...bases.keys()].sort())) {
    const rows = batch.map((id) => ({ id, data: '{}' }))
    const created = db.insertInto('documents').values(rows)
    for (const { id } of await created
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute()) {
      await db
        .updateTable('documents')
        .set({ data: JSON.stringify(bases.get(id)) })
        .where('id', '=', id)
        .execute()
    }
  }
}

/** Every node locks in the same order, so none waits for one that waits for it. A damaged row is left out. */
async function lockRows<T>(
  db: Db,
  engine: Engine,
  table: 'islands' | 'documents',
  ids: string[],
): Promise<Map<string, T>> {
  const found = new Map<string, T>()
  for (const batch of batches(ids.sort())) {
    const rows = db.selectFrom(table).select(['id', 'data']).where('id', 'in', batch).orderBy('id')
    for (const { id, data } of await rows.modifyEnd(engine.lock).execute()) {
      try {
        found.set(id, JSON.parse(data) as T)
      } catch {
        continue
      }
    }
  }
  return found
}
