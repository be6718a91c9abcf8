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
import { reasonOf } from './errors.ts'
import { islandSchema, parseRecord } from './records.ts'
import type { Tables } from './tables.ts'

type Db = Kysely<Tables>

function listingOf(island: IslandRecord): Tables['islands']['listing'] {
  if (island.kind === 'society') return isLive(island) ? 'society' : null
  return island.status === 'ready' && island.access === 'public' ? 'public' : null
}

export async function writeIslands(db: Db, islands: readonly IslandRecord[]): Promise<void> {
  // What must be unique is checked row by row, so whatever is given up goes first.
  for (const { id } of islands) await db.deleteFrom('memberships').where('island_id', '=', id).execute()
  for (const island of islands.toSorted((a, b) => Number(isLive(a)) - Number(isLive(b)))) {
    const { id, kind, society } = island
    const columns = {
      owner_id: island.ownerId,
      status: island.status,
      requested_at: island.requestedAt,
      data: JSON.stringify(island),
      listing: listingOf(island),
      points: totalPoints(island),
      search: folded(`${island.ownerName}\n${island.name}`),
      society_name: society ? folded(society.name) : null,
      ended_at: isLive(island) ? null : (island.deletedAt ?? island.requestedAt),
    }
    await db
      .insertInto('islands')
      .values({ id, ...columns })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
      .execute()
    for (const member of isLive(island) ? teamOf(island) : []) {
      await db.insertInto('memberships').values({ player_id: member.id, kind, island_id: id }).execute()
    }
  }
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
      for (const id of query.ids) rows.push(...(await islands.where('id', '=', id).execute()))
      return rows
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
      return islands.where('ended_at', '<=', query.until).orderBy('ended_at').limit(query.limit).execute()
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
