import { type Kysely, sql } from 'kysely'
import {
  folded,
  type IslandQuery,
  type IslandRecord,
  type IslandRows,
  isLive,
  teamOf,
  totalPoints,
} from '../island/ports.ts'
import { batches } from './batches.ts'
import { reasonOf } from './errors.ts'
import { islandSchema, parseRecord } from './records.ts'
import type { Tables } from './tables.ts'

type Db = Kysely<Tables>

function listingOf(island: IslandRecord): Tables['islands']['listing'] {
  if (island.kind === 'society') return isLive(island) ? 'society' : null
  return island.status === 'ready' && island.access === 'public' ? 'public' : null
}

const rowOf = (island: IslandRecord): Tables['islands'] => ({
  id: island.id,
  owner_id: island.ownerId,
  status: island.status,
  requested_at: island.requestedAt,
  data: JSON.stringify(island),
  listing: listingOf(island),
  points: totalPoints(island),
  search: folded(`${island.ownerName}\n${island.name}`),
  society_name: island.society ? folded(island.society.name) : null,
  ended_at: isLive(island) ? null : (island.deletedAt ?? island.requestedAt),
})

/** Answers with the players who have come onto a team. What must be unique is checked row by row, so what is given up goes first. */
export async function writeIslands(db: Db, islands: readonly IslandRecord[]): Promise<string[]> {
  const joining = await dropLeavers(db, islands)
  for (const batch of batches(islands.toSorted((a, b) => Number(isLive(a)) - Number(isLive(b))))) {
    const rows = batch.map(rowOf)
    const columns = Object.keys(rows[0]!).filter((column) => column !== 'id')
    const fresh = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]))
    await db
      .insertInto('islands')
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(fresh))
      .execute()
  }
  for (const membership of joining) await db.insertInto('memberships').values(membership).execute()
  return joining.map((membership) => membership.player_id)
}

/** Deletes the memberships that the records no longer list, and answers with those that are still to be made. */
async function dropLeavers(db: Db, islands: readonly IslandRecord[]): Promise<Tables['memberships'][]> {
  const keyOf = (row: Tables['memberships']) => `${row.island_id} ${row.kind} ${row.player_id}`
  const listed = islands.filter(isLive).flatMap((island) => {
    return teamOf(island).map(({ id }) => ({ player_id: id, kind: island.kind, island_id: island.id }))
  })
  const missing = new Map(listed.map((row) => [keyOf(row), row]))
  for (const batch of batches(islands.map(({ id }) => id))) {
    for (const row of await db.selectFrom('memberships').selectAll().where('island_id', 'in', batch).execute()) {
      if (missing.delete(keyOf(row))) continue
      await db.deleteFrom('memberships').where('player_id', '=', row.player_id).where('kind', '=', row.kind).execute()
    }
  }
  return [...missing.values()]
}

const ranked = (db: Db) =>
  db
    .selectFrom('islands')
    .where('status', '=', sql.lit('ready' as const))
    .where('society_name', 'is', null)

export async function placeOf(db: Db, points: number): Promise<number> {
  const ahead = ranked(db).where('points', '>', points).select(db.fn.countAll().as('count'))
  return Number((await ahead.executeTakeFirstOrThrow()).count) + 1
}

/** Literals stand where the planner must see that a partial index applies. */
async function rowsFor(db: Db, query: IslandQuery): Promise<{ id: string; data: string }[]> {
  const islands = db.selectFrom('islands').select(['id', 'data'])
  const notReady = islands.where('status', '<>', sql.lit('ready' as const))
  const listed = (listing: 'public' | 'society', limit: number) =>
    islands.where('listing', '=', listing).orderBy('points', 'desc').orderBy('requested_at').orderBy('id').limit(limit)
  switch (query.by) {
    case 'member': {
      const joined = islands.innerJoin('memberships', 'island_id', 'id')
      return joined.where('player_id', '=', query.playerId).where('kind', '=', query.kind).execute()
    }
    case 'ids': {
      const rows = []
      for (const ids of batches(query.ids)) rows.push(...(await islands.where('id', 'in', ids).execute()))
      const byId = new Map(rows.map((row) => [row.id, row]))
      return query.ids.flatMap((id) => byId.get(id) ?? [])
    }
    case 'societyName': {
      const societies = islands.where('listing', '=', sql.lit('society' as const))
      return societies.where('society_name', '=', folded(query.name)).execute()
    }
    case 'unfinished':
      return notReady.where('status', '=', 'creating').orderBy('requested_at').orderBy('id').execute()
    case 'public': {
      const pattern = `%${folded(query.search).replace(/[!%_]/g, '!$&')}%`
      return listed('public', query.limit)
        .where(sql<boolean>`search like ${pattern} escape '!'`)
        .execute()
    }
    case 'top': {
      const best = ranked(db).select(['id', 'data']).orderBy('points', 'desc')
      return best.orderBy('requested_at').orderBy('id').limit(query.limit).execute()
    }
    case 'societies':
      return listed('society', query.limit).execute()
    case 'deleted': {
      const deleted = notReady.where('status', '=', 'deleted').orderBy('ended_at', 'desc').limit(query.limit)
      if ('society' in query.of) return deleted.where('society_name', '=', folded(query.of.society)).execute()
      return deleted.where('owner_id', '=', query.of.ownerId).where('society_name', 'is', null).execute()
    }
    case 'ended':
      return islands.where('ended_at', '<=', Math.floor(query.until)).orderBy('ended_at').limit(query.limit).execute()
  }
}

export async function readIslands(db: Db, query: IslandQuery): Promise<IslandRows> {
  const records: IslandRecord[] = []
  const damaged: { id: string; problem: string }[] = []
  for (const { id, data } of await rowsFor(db, query)) {
    try {
      const record = parseRecord(islandSchema, data)
      if (record.id !== id) throw new Error(`id: it holds the record of ${record.id}`)
      records.push(record)
    } catch (cause) {
      damaged.push({ id, problem: `Damaged save in table islands, row ${id}: ${reasonOf(cause)}` })
    }
  }
  return { records, damaged }
}
