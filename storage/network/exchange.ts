/** Holds and letters. Each statement commits by itself, so none keeps a lock while it waits for another. */
import { sql } from 'kysely'
import type { JsonObject } from '../../world/ports.ts'
import { batches } from '../batches.ts'
import type { Db, Engine } from './engine.ts'
import type { Exchange, Exchanged } from './port.ts'

const LETTERS_AT_ONCE = 512

export async function exchange(db: Db, engine: Engine, me: string, asked: Exchange): Promise<Exchanged> {
  const woken = new Set<string>()
  for (const { to, letter } of asked.send) {
    for (const batch of batches(to)) {
      await sql`insert into letters (node_id, sent_at, data)
        select id, ${engine.now}, ${JSON.stringify(letter)} from nodes where id in (${sql.join(batch)})`.execute(db)
    }
    for (const id of to) woken.add(id)
  }
  for (const keys of batches([...asked.release, ...(await forgotten(db, engine, me, asked))])) {
    for (const heir of await release(db, engine, me, keys)) woken.add(heir)
  }
  const holders: [string, string][] = []
  for (const batch of batches(asked.claim)) {
    const keys = batch.map(({ key }) => key).sort()
    const rows = keys.map((key) => ({ key, node_id: me, since: engine.now }))
    await db
      .insertInto('holds')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    const held = await db.selectFrom('holds').select(['key', 'node_id', 'wanted_by']).where('key', 'in', keys).execute()
    for (const { key, node_id: holder, wanted_by: next } of held) {
      holders.push([key, holder])
      if (holder === me || next !== null || !batch.some((each) => each.key === key && each.ask)) continue
      const unasked = db.updateTable('holds').where('key', '=', key).where('wanted_by', 'is', null)
      await unasked.where('node_id', '<>', me).set({ wanted_by: me }).execute()
      woken.add(holder)
    }
  }
  if (woken.size > 0) await engine.ring(db, [...woken])
  const wanted = db.selectFrom('holds').select('key').where('node_id', '=', me).where('wanted_by', 'is not', null)
  return { holders, wanted: (await wanted.execute()).map(({ key }) => key), ...(await takeLetters(db, me)) }
}

async function forgotten(db: Db, engine: Engine, me: string, { releaseOthers }: Exchange): Promise<string[]> {
  if (!releaseOthers) return []
  const kept = new Set(releaseOthers.but)
  const own = db.selectFrom('holds').select('key').where('node_id', '=', me)
  const old = await own.where('since', '<', sql<number>`${engine.now} - ${releaseOthers.olderThanMs}`).execute()
  return old.map(({ key }) => key).filter((key) => !kept.has(key))
}

/** Answers with the nodes that got one of the keys. */
async function release(db: Db, engine: Engine, me: string, keys: readonly string[]): Promise<string[]> {
  const handedOn = await db
    .updateTable('holds')
    .set({ node_id: sql<string>`wanted_by`, wanted_by: null, since: engine.now })
    .where('node_id', '=', me)
    .where('key', 'in', keys)
    .where('wanted_by', 'is not', null)
    .returning('node_id')
    .execute()
  await db.deleteFrom('holds').where('node_id', '=', me).where('key', 'in', keys).execute()
  return handedOn.map((row) => row.node_id)
}

async function takeLetters(db: Db, me: string): Promise<Pick<Exchanged, 'letters' | 'moreLetters'>> {
  const oldest = db.selectFrom('letters').select('id').where('node_id', '=', me).orderBy('id').limit(LETTERS_AT_ONCE)
  const rows = await db.deleteFrom('letters').where('id', 'in', oldest).returning(['id', 'data']).execute()
  const letters = rows.sort((a, b) => a.id - b.id).map(({ data }) => JSON.parse(data) as JsonObject)
  return { letters, moreLetters: rows.length === LETTERS_AT_ONCE }
}

export async function place(
  db: Db,
  engine: Engine,
  key: string,
  candidates: readonly string[],
): Promise<string | undefined> {
  const holder = async () =>
    (await db.selectFrom('holds').select('node_id').where('key', '=', key).executeTakeFirst())?.node_id
  const present = await holder()
  if (present || candidates.length === 0) return present
  const load = sql`(select count(*) from holds where node_id = nodes.id and (key like 'world/%' or key like 'session/%'))`
  await sql`insert into holds (key, node_id, since)
    select ${key}, id, ${engine.now} from nodes where id in (${sql.join(candidates)}) and draining = 0
    order by ${load}, name limit 1 on conflict do nothing`.execute(db)
  return holder()
}
