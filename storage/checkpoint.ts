import type { Kysely } from 'kysely'
import { bankKey, type Checkpoint, type Purge, worldFamily } from '../island/ports.ts'
import type { PlayerRecord } from '../survival/ports.ts'
import { batches } from './batches.ts'
import { StorageError } from './errors.ts'
import { writeIslands } from './islands.ts'
import { closePurse, writeLedger } from './ledger.ts'
import type { Tables } from './tables.ts'
import { deleteVersions, replaceWorld, takeVersion } from './versions.ts'
import { deleteWorld, writeWorlds } from './worlds.ts'

type Db = Kysely<Tables>

export async function lastCheckpoint(db: Db): Promise<number> {
  const { checkpoint } = await db.selectFrom('wyspa_state').select('checkpoint').executeTakeFirstOrThrow()
  return Number(checkpoint)
}

/** One transaction. A repeat of the last number does nothing, and any other number out of turn is refused. */
export async function writeCheckpoint(database: Db, checkpoint: Checkpoint): Promise<void> {
  const { number } = checkpoint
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
    await writeChanges(db, checkpoint)
  })
}

/** Within a transaction. `joined` has the players who have come onto a team. */
export async function writeChanges(db: Db, checkpoint: Checkpoint): Promise<{ joined: string[] }> {
  const { players, islands, worlds, documents = [], replacements = [], versions = [], purges = [] } = checkpoint
  await writePlayers(db, players)
  const joined = await writeIslands(db, islands)
  await writeDocuments(db, documents)
  await writeLedger(db, checkpoint.ledger ?? [])
  for (const replacement of replacements) await replaceWorld(db, replacement)
  await writeWorlds(db, worlds)
  for (const request of versions) await takeVersion(db, request)
  for (const purge of purges) await purgeIsland(db, purge)
  return { joined }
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

async function writeDocuments(db: Db, documents: Required<Checkpoint>['documents']): Promise<void> {
  for (const batch of batches(documents)) {
    await db
      .insertInto('documents')
      .values(batch.map(({ key, data }) => ({ id: key, data: JSON.stringify(data) })))
      .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ data: row.ref('excluded.data') })))
      .execute()
  }
}

async function purgeIsland(db: Db, { islandId, worldId }: Purge): Promise<void> {
  const ended = db.deleteFrom('islands').where('id', '=', islandId).where('ended_at', 'is not', null)
  const purged = await ended.returning('ended_at').executeTakeFirst()
  if (!purged) return
  await closePurse(db, bankKey(islandId), Number(purged.ended_at))
  for (const id of worldFamily(worldId)) {
    await deleteWorld(db, id)
    await deleteVersions(db, id)
  }
}
