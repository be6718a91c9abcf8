/** Earlier states of worlds. Taking one never fails on damaged rows, since that would stop every checkpoint. */
import { type Kysely, sql } from 'kysely'
import type { Replacement, Version, VersionRequest } from '../island/ports.ts'
import type { Json, SavedWorld } from '../world/ports.ts'
import { parseRecord, worldSchema } from './records.ts'
import type { Tables } from './tables.ts'
import { decodeWorld, deleteWorld, writeWorlds } from './worlds.ts'

type Db = Kysely<Tables>

const versionsOf = (db: Db, worldId: string) => db.selectFrom('versions').where('world_id', '=', worldId)

export async function listVersions(db: Db, worldId: string): Promise<Version[]> {
  const rows = await versionsOf(db, worldId)
    .select(['number', 'taken_at', 'reason'])
    .orderBy('number', 'desc')
    .execute()
  return rows.map(({ number, taken_at, reason }) => ({ number, takenAt: Number(taken_at), reason }))
}

export async function readVersion(db: Db, worldId: string, number: number): Promise<SavedWorld | undefined> {
  const row = await versionsOf(db, worldId).select('data').where('number', '=', number).executeTakeFirst()
  if (!row) return undefined
  const ofVersion = db.selectFrom('version_chunks').where('world_id', '=', worldId).where('number', '=', number)
  const chunks = await ofVersion.selectAll().orderBy('x').orderBy('z').execute()
  return decodeWorld(['versions', 'version_chunks'], `${worldId} #${number}`, row.data, chunks)
}

/** Copies the world's rows as they now are, unless the last version is the same. */
export async function takeVersion(db: Db, { worldId, takenAt, reason, keep }: VersionRequest): Promise<void> {
  const row = await db.selectFrom('worlds').select('data').where('id', '=', worldId).executeTakeFirst()
  const data = row?.data ?? ''
  const newestFirst = versionsOf(db, worldId).select(['number', 'data']).orderBy('number', 'desc')
  const last = await newestFirst.limit(1).executeTakeFirst()
  if (last && entitiesIn(last.data) === entitiesIn(data) && (await hasSameChunks(db, worldId, last.number))) return

  const number = (last?.number ?? 0) + 1
  await db.insertInto('versions').values({ world_id: worldId, number, taken_at: takenAt, reason, data }).execute()
  await sql`insert into version_chunks (world_id, number, x, z, data)
    select world_id, cast(${number} as integer), x, z, data from chunks where world_id = ${worldId}`.execute(db)

  const alike = (await listVersions(db, worldId)).filter(
    (each) => (each.reason === 'damaged') === (reason === 'damaged'),
  )
  for (const old of alike.slice(keep)) {
    for (const table of ['version_chunks', 'versions'] as const) {
      await db.deleteFrom(table).where('world_id', '=', worldId).where('number', '=', old.number).execute()
    }
  }
}

export async function replaceWorld(db: Db, { outgoing, version, incoming }: Replacement): Promise<void> {
  if (outgoing) await writeWorlds(db, [outgoing])
  await takeVersion(db, version)
  await deleteWorld(db, incoming.world.id)
  await writeWorlds(db, [incoming])
}

export async function deleteVersions(db: Db, worldId: string): Promise<void> {
  await db.deleteFrom('version_chunks').where('world_id', '=', worldId).execute()
  await db.deleteFrom('versions').where('world_id', '=', worldId).execute()
}

async function hasSameChunks(db: Db, worldId: string, number: number): Promise<boolean> {
  const live = sql`select x, z, data from chunks where world_id = ${worldId}`
  const kept = sql`select x, z, data from version_chunks where world_id = ${worldId} and number = ${number}`
  for (const difference of [sql`${live} except ${kept}`, sql`${kept} except ${live}`]) {
    const { rows } = await sql`select 1 from (${difference}) as difference limit 1`.execute(db)
    if (rows.length > 0) return false
  }
  return true
}

/** Which entities a world's record has, and the items that each holds: walking about and growing older change nothing. */
function entitiesIn(record: string): string {
  try {
    const { entities } = parseRecord(worldSchema, record)
    return JSON.stringify(entities.map(({ uuid, data }) => JSON.stringify([uuid, stacksIn(data)])).sort())
  } catch {
    return record
  }
}

function stacksIn(value: Json | undefined): Json[] {
  if (typeof value !== 'object' || value === null) return []
  return 'item' in value && 'count' in value ? [value] : Object.values(value).flatMap(stacksIn)
}
