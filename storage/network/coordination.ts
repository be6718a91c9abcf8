import { sql } from 'kysely'
import type { Storage } from '../../island/ports.ts'
import type { JsonObject } from '../../world/ports.ts'
import { StorageError } from '../errors.ts'
import { queries } from '../queries.ts'
import { commitAs } from './commit.ts'
import type { Db, Engine } from './engine.ts'
import { exchange, place } from './exchange.ts'
import type { Beat, Coordination, LiveNode } from './port.ts'

export type SharedStorage = Storage & Coordination

export interface Connections {
  readonly db: Db
  /** For beats, which must not wait behind a long read. */
  readonly pulse: Db
  readonly engine: Engine
  bell(nodeId: string): Promise<boolean>
}

/** Until `enter`, it is the plain storage of a tool that has the database to itself. */
export function sharedQueries({ db, pulse, engine, ...connections }: Connections): SharedStorage {
  const plain = queries(db)
  let nodeId: string | undefined
  const me = () => {
    if (nodeId === undefined) throw new Error('The node has not entered the network')
    return nodeId
  }
  return {
    ...plain,
    lastCheckpoint: () => (nodeId ? Promise.resolve(0) : plain.lastCheckpoint()),
    commit: (checkpoint) => (nodeId ? commitAs(db, engine, nodeId, checkpoint) : plain.commit(checkpoint)),
    async enter(node) {
      await db
        .insertInto('nodes')
        .values({ ...node, port: 0, draining: 1, checkpoint: 0, renewed_at: engine.now })
        .execute()
      nodeId = node.id
    },
    beat: (beat) => renew(pulse, engine, me(), beat),
    exchange: (asked) => exchange(db, engine, me(), asked),
    place: (key, candidates) => place(db, engine, key, candidates),
    async issueTicket({ playerId, nodeId: node_id, hash, errand, validMs }) {
      const ticket = {
        node_id,
        hash,
        errand: JSON.stringify(errand),
        expires_at: sql<number>`${engine.now} + ${validMs}`,
      }
      await db
        .insertInto('tickets')
        .values({ player_id: playerId, ...ticket })
        .onConflict((conflict) => conflict.column('player_id').doUpdateSet(ticket))
        .execute()
    },
    async redeemTicket(playerId, hash) {
      const own = db.deleteFrom('tickets').where('player_id', '=', playerId).where('node_id', '=', me())
      const valid = (hash === undefined ? own : own.where('hash', '=', hash)).where('expires_at', '>', engine.now)
      const row = await valid.returning('errand').executeTakeFirst()
      return row && (JSON.parse(row.errand) as JsonObject)
    },
    reserve: (key, field, count) => db.transaction().execute((tx) => reserve(tx, engine, key, field, count)),
    bell: () => connections.bell(me()),
    leave: async () => void (await db.deleteFrom('nodes').where('id', '=', me()).execute()),
  }
}

/** A node is ended by deleting its row, which takes its holds, letters and tickets along. */
async function renew(db: Db, engine: Engine, me: string, beat: Beat): Promise<LiveNode[] | undefined> {
  const own = db.updateTable('nodes').where('id', '=', me)
  const { numUpdatedRows } = await own
    .set({ renewed_at: engine.now, port: beat.port, draining: Number(beat.draining) })
    .executeTakeFirst()
  if (numUpdatedRows === 0n) return undefined
  const silentFor = sql<number>`${engine.now} - renewed_at`
  const read = () =>
    db
      .selectFrom('nodes')
      .select(['id', 'name', 'role', 'host', 'port', 'draining', silentFor.as('silentFor')])
      .execute()
  let nodes = await read()
  const { endAfterMs = Infinity } = beat
  if (nodes.some((node) => node.silentFor > endAfterMs)) {
    const silent = db.selectFrom('nodes').select('id').where(silentFor, '>', endAfterMs).modifyEnd(engine.lockOrSkip)
    await db.deleteFrom('nodes').where('id', 'in', silent).execute()
    nodes = await read()
  }
  return nodes.map((node) => ({ ...node, draining: node.draining !== 0 }))
}

async function reserve(db: Db, engine: Engine, id: string, field: string, count: number): Promise<number> {
  await db
    .insertInto('documents')
    .values({ id, data: '{}' })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  const row = db.selectFrom('documents').select('data').where('id', '=', id).modifyEnd(engine.lock)
  const document = JSON.parse((await row.executeTakeFirstOrThrow()).data) as JsonObject
  const before = document[field] ?? 0
  if (typeof before !== 'number')
    throw new StorageError(`Damaged save in table documents, row ${id}: ${field} is no number`)
  const data = JSON.stringify({ ...document, [field]: before + count })
  await db.updateTable('documents').set({ data }).where('id', '=', id).execute()
  return before
}
