import { type Kysely, PostgresAdapter, sql } from 'kysely'
import { reasonOf, StorageError } from './errors.ts'
import type { Tables } from './tables.ts'

/** Takes a database from the previous format to its own, in SQL that both SQLite and PostgreSQL accept. */
export type Migration = (db: Kysely<Tables>) => Promise<void>

async function createTables(db: Kysely<Tables>): Promise<void> {
  const statements = [
    sql`create table wyspa_state (format integer not null, checkpoint bigint not null)`,
    sql`insert into wyspa_state values (0, 0)`,
    sql`create table players (
      id text not null primary key, lower_name text not null, last_seen bigint not null, data text not null)`,
    sql`create index players_by_name on players (lower_name)`,
    sql`create table islands (
      id text not null primary key, owner_id text not null, status text not null, requested_at bigint not null,
      data text not null)`,
    sql`create unique index one_island_per_owner on islands (owner_id) where status <> 'abandoned'`,
    sql`create table worlds (id text not null primary key, data text not null)`,
    sql`create table documents (id text not null primary key, data text not null)`,
    sql`create table chunks (
      world_id text not null, x integer not null, z integer not null, data bytea not null,
      primary key (world_id, x, z))`,
  ]
  for (const statement of statements) await statement.execute(db)
}

/** What an island of format 1 lacks. */
const ISLAND_ADDITIONS = {
  kind: 'player',
  members: [],
  trusted: [],
  whitelist: [],
  bans: [],
  permissions: {},
  access: 'private',
  biome: 'plains',
  pvp: false,
  explosions: false,
  mobSpawning: true,
  time: 'normal',
  weather: 'normal',
  points: { blocks: 0, quests: 0, team: 0, helpers: 0, blueprints: 0 },
  visits: 0,
  rating: { stars: 0, votes: 0 },
}

function objectIn(json: string | null): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json ?? '')
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : undefined
  } catch {
    return undefined
  }
}

async function addTeamsAndVersions(db: Kysely<Tables>): Promise<void> {
  const statements = [
    sql`drop index one_island_per_owner`,
    sql`alter table islands add column listing text`,
    sql`alter table islands add column points bigint not null default 0`,
    sql`alter table islands add column search text not null default ''`,
    sql`alter table islands add column society_name text`,
    sql`alter table islands add column ended_at bigint`,
    sql`update islands set ended_at = requested_at where status = 'abandoned'`,
    sql`create index ended_islands on islands (ended_at) where ended_at is not null`,
    sql`create index islands_by_status on islands (status, owner_id) where status <> 'ready'`,
    sql`create index listed_islands on islands (listing, points) where listing is not null`,
    sql`create index ranked_islands on islands (points desc, requested_at, id)
      where status = 'ready' and society_name is null`,
    sql`create unique index one_society_per_name on islands (society_name) where listing = 'society'`,
    sql`create table memberships (
      player_id text not null, kind text not null, island_id text not null, primary key (player_id, kind))`,
    sql`create index memberships_by_island on memberships (island_id)`,
    sql`insert into memberships select owner_id, 'player', id from islands where status <> 'abandoned'`,
    sql`create table versions (
      world_id text not null, number integer not null, taken_at bigint not null, reason text not null,
      data text not null, primary key (world_id, number))`,
    sql`create table version_chunks (
      world_id text not null, number integer not null, x integer not null, z integer not null, data bytea not null,
      primary key (world_id, number, x, z))`,
    sql`create table ledger (
      purse text not null, number bigint not null, moved_at bigint not null, coins bigint not null,
      crystals bigint not null, other text, reason text not null, detail text, by_name text, by_id text,
      primary key (purse, number))`,
  ]
  for (const statement of statements) await statement.execute(db)

  const { rows } = await sql<{ id: string; data: string; owner: string | null }>`
    select id, data, (select players.data from players where players.id = owner_id) as owner from islands`.execute(db)
  for (const { id, data, owner } of rows) {
    const record = objectIn(data)
    // A damaged row stays as it is, and is still its owner's.
    if (!record) continue
    const name = objectIn(owner)?.name
    const upgraded = { ...record, ...ISLAND_ADDITIONS, ownerName: typeof name === 'string' ? name : '?' }
    await sql`update islands set data = ${JSON.stringify(upgraded)} where id = ${id}`.execute(db)
  }
}

async function addNetwork(db: Kysely<Tables>): Promise<void> {
  // In SQLite an integer primary key numbers its rows by itself.
  const serial = db.getExecutor().adapter instanceof PostgresAdapter ? sql`bigserial` : sql`integer`
  const ofNode = sql`node_id text not null references nodes (id) on delete cascade`
  const statements = [
    sql`create table nodes (
      id text not null primary key, name text not null, role text not null, host text not null, port integer not null,
      draining integer not null, renewed_at bigint not null, checkpoint bigint not null)`,
    sql`create table holds (
      key text not null primary key, ${ofNode}, since bigint not null,
      wanted_by text references nodes (id) on delete set null)`,
    sql`create index holds_by_node on holds (node_id)`,
    sql`create index wanted_holds on holds (node_id) where wanted_by is not null`,
    sql`create table letters (id ${serial} primary key, ${ofNode}, sent_at bigint not null, data text not null)`,
    sql`create index letters_by_node on letters (node_id, id)`,
    sql`create table tickets (
      player_id text not null primary key, ${ofNode}, hash text not null, errand text not null,
      expires_at bigint not null)`,
  ]
  for (const statement of statements) await statement.execute(db)
}

/** Entry n makes format n + 1. Append only: a released entry never changes. */
export const migrations: readonly Migration[] = [createTables, addTeamsAndVersions, addNetwork]

/** 0 for an empty database. Refuses one that is not ours or is newer than `steps` reach, and writes nothing. */
export async function readFormat(db: Kysely<Tables>, name: string, steps: readonly Migration[]): Promise<number> {
  const tables = await db.introspection.getTables()
  if (tables.length === 0) return 0
  if (!tables.some((table) => table.name === 'wyspa_state')) throw notOurDatabase(name)
  const state = await db.selectFrom('wyspa_state').select('format').executeTakeFirst()
  if (!state || !Number.isInteger(state.format) || state.format < 1) {
    throw new StorageError(`${name} is damaged: table wyspa_state holds no format version. Restore a backup.`)
  }
  if (state.format > steps.length) {
    throw new StorageError(
      `${name} was saved by a newer Wyspa (format ${state.format}; this one reads up to ${steps.length}). ` +
        'Update Wyspa. The file was not changed.',
    )
  }
  return state.format
}

export const notOurDatabase = (name: string): StorageError =>
  new StorageError(`${name} is not a Wyspa database. Move it away or use another folder. The file was not changed.`)

/** Runs every step after format `from` in one transaction. */
export async function migrate(
  db: Kysely<Tables>,
  name: string,
  from: number,
  steps: readonly Migration[],
): Promise<void> {
  if (from === steps.length) return
  try {
    await db.transaction().execute(async (transaction) => {
      for (const step of steps.slice(from)) await step(transaction)
      await transaction.updateTable('wyspa_state').set({ format: steps.length }).execute()
    })
  } catch (cause) {
    const upgrade = `from format ${from} to ${steps.length}`
    throw new StorageError(`Cannot upgrade ${name} ${upgrade}: ${reasonOf(cause)}. Nothing was changed.`, { cause })
  }
}
