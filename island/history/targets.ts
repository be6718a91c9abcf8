import type { IslandQuery, IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { type Admin, timeText, whenRead } from './admin.ts'

/** Of the deleted islands that share an owner or a name, this many are offered. */
const MAX_DELETED = 32

/** How an admin names an island: by its owner or a member, by its society, or by its id. */
export interface IslandTarget {
  readonly by: 'player' | 'society' | 'id'
  readonly name: string
}

type Queries = { live: IslandQuery; deleted: IslandQuery }

function queriesFor(sky: Skyblock, admin: Admin, { by, name }: IslandTarget, then: (queries: Queries) => void): void {
  const limit = MAX_DELETED
  if (by === 'id') return then({ live: { by: 'ids', ids: [name] }, deleted: { by: 'ids', ids: [name] } })
  if (by === 'society')
    return then({ live: { by: 'societyName', name }, deleted: { by: 'deleted', of: { society: name }, limit } })
  sky.realm.findPlayer(name, (person) => {
    if (!person) return admin.say('bad', 'isadmin-unknown-player', { name })
    const live = { by: 'member', playerId: person.id, kind: 'player' } as const
    then({ live, deleted: { by: 'deleted', of: { ownerId: person.id }, limit } })
  })
}

/** Like the directory's `list`, but the admin is told of damaged records, and then nothing more happens. */
function list(sky: Skyblock, admin: Admin, query: IslandQuery, then: (records: IslandRecord[]) => void): void {
  sky.realm.whenSaved(() =>
    whenRead(sky, admin, sky.realm.storage.islands(query), (rows) => {
      for (const { id, problem } of rows.damaged) admin.say('bad', 'isadmin-record-damaged', { id, cause: problem })
      const records = sky.directory.adopt(rows)
      if (records.length > 0 || rows.damaged.length === 0) then(records)
    }),
  )
}

function offer(admin: Admin, deleted: readonly IslandRecord[]): void {
  for (const { id, name, deletedAt = 0 } of deleted) {
    admin.say('plain', 'isadmin-deleted-entry', { id, name, time: timeText(deletedAt) }, `/isadmin info ${id}`)
  }
}

/** A name finds a live island, and an id any. If there is none, the admin is told, and shown the deleted ones. */
export function findIsland(
  sky: Skyblock,
  admin: Admin,
  target: IslandTarget,
  then: (record: IslandRecord) => void,
): void {
  queriesFor(sky, admin, target, ({ live, deleted }) =>
    list(sky, admin, live, ([record]) => {
      if (record) return then(record)
      admin.say('bad', `isadmin-no-island-${target.by}`, { name: target.name })
      if (target.by !== 'id') list(sky, admin, deleted, (records) => offer(admin, records))
    }),
  )
}

/** If a name fits several, the admin is asked to pick one by its id. */
export function findDeletedIsland(
  sky: Skyblock,
  admin: Admin,
  target: IslandTarget,
  then: (record: IslandRecord) => void,
): void {
  queriesFor(sky, admin, target, (queries) =>
    list(sky, admin, queries.deleted, (records) => {
      const deleted = records.filter(({ status }) => status === 'deleted')
      if (deleted.length === 1) return then(deleted[0]!)
      admin.say('bad', deleted.length === 0 ? 'isadmin-none-deleted' : 'isadmin-several-deleted', { name: target.name })
      offer(admin, deleted)
    }),
  )
}
