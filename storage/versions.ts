/** Earlier states of worlds. Taking one never fails on damaged rows, since that would stop every checkpoint. */
import { type Kysely, sql } from 'kysely'
import { type Replacement, type Version, type VersionRequest, worldFamily } from '../island/ports.ts'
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

/** Copies the rows of the world and its family as they now are, unless the last version is the same. */
export async function takeVersion(db: Db, { worldId, takenAt, reason, keep }: VersionRequest): Promise<void> {
  const family = worldFamily(worldId)
  const live = await db.selectFrom('worlds').select(['id', 'data']).where('id', 'in', family).execute()
  const records = new Map([[worldId, ''], ...live.map(({ id, data }) => [id, data] as const)])
  const [last] = await listVersions(db, worldId)
  if (last && (await isAsNow(db, family, records, last.number))) return

  const number = (last?.number ?? 0) + 1
  for (const [id, data] of records) {
    await db.insertInto('versions').values({ world_id: id, number, taken_at: takenAt, reason, data }).execute()
    await sql`insert into version_chunks (world_id, number, x, z, data)
      select world_id, cast(${number} as integer), x, z, data from chunks where world_id = ${id}`.execute(db)
  }

  const alike = (await listVersions(db, worldId)).filter(
    (each) => (each.reason === 'damaged') === (reason === 'damaged'),
  )
  for (const old of alike.slice(keep)) {
    for (const table of ['version_chunks', 'versions'] as const) {
      await db.deleteFrom(table).where('world_id', 'in', family).where('number', '=', old.number).execute()
    }
  }
}

export async function replaceWorld(db: Db, { outgoing, version, incoming, others }: Replacement): Promise<void> {
  await writeWorlds(db, [...(outgoing ? [outgoing] : []), ...(others?.outgoing ?? [])])
  await takeVersion(db, version)
  for (const id of worldFamily(incoming.world.id)) await deleteWorld(db, id)
  await writeWorlds(db, [incoming, ...(others?.incoming ?? [])])
}

export async function deleteVersions(db: Db, worldId: string): Promise<void> {
  await db.deleteFrom('version_chunks').where('world_id', '=', worldId).execute()
  await db.deleteFrom('versions').where('world_id', '=', worldId).execute()
}

/** `records` are those of the family's worlds that exist now, by id. */
async function isAsNow(db: Db, family: string[], records: ReadonlyMap<string, string>, number: number) {
  const ofFamily = db.selectFrom('versions').where('world_id', 'in', family)
  const kept = await ofFamily.where('number', '=', number).select(['world_id', 'data']).execute()
  for (const { world_id: id, data } of kept) {
    const now = records.get(id)
    if (now === undefined || entitiesIn(now) !== entitiesIn(data)) return false
    if (!(await hasSameChunks(db, id, number))) return false
  }
  return kept.length === records.size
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
