import type { SavedWorld } from '../../world/index.ts'
import { Island, worldIdOf } from '../island.ts'
import { readVersionWorlds, savedIn } from '../lifecycle/saves.ts'
import { decides, matters } from '../network.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import {
  type Admin,
  askToConfirm,
  causeOf,
  inLog,
  isConfirmed,
  isInUse,
  isOnDuty,
  timeText,
  whenRead,
} from './admin.ts'
import { swapIn } from './swap.ts'

export function showVersions(sky: Skyblock, admin: Admin, { id, name }: IslandRecord): void {
  whenRead(sky, admin, sky.realm.storage.versions(worldIdOf({ id })), (versions) => {
    admin.say('hint', versions.length > 0 ? 'isadmin-history' : 'isadmin-history-empty', { name })
    for (const { number, takenAt, reason } of versions) {
      const args = { number: String(number), time: timeText(takenAt), reason }
      admin.say('plain', 'isadmin-history-entry', args, `/isadmin restore ${id} ${number}`)
    }
  })
}

export function askToRestore(sky: Skyblock, admin: Admin, record: IslandRecord, number: number): void {
  if (!isInUse(sky, admin, record)) return
  readVersion(sky, admin, record, number, () => {
    admin.say('hint', 'isadmin-restore-ask', { name: record.name, owner: record.ownerName, number: String(number) })
    admin.say('bad', 'isadmin-restore-warning')
    askToConfirm(sky, admin, `restore ${record.id} ${number}`)
  })
}

/** The version is read before anything else is done, so nothing can push it out meanwhile. */
export function restore(sky: Skyblock, admin: Admin, record: IslandRecord, number: number): void {
  const { realm, loaded, directory } = sky
  if (!isInUse(sky, admin, record) || !isConfirmed(sky, admin, `restore ${record.id} ${number}`)) return
  readVersion(sky, admin, record, number, (island, saves) =>
    // Loading tells whether what gives way is damaged, and lets those who are on their way there arrive first.
    loaded.load(record, () => {
      const current = directory.byId(record.id)!
      if (!isOnDuty(sky, admin) || !isInUse(sky, admin, current)) return
      if (!decides(realm, matters.world(record))) return admin.say('bad', 'isadmin-elsewhere', { id: record.id })
      island.follow(current)
      swapIn(sky, island, saves)
      realm.audit(`${admin.name} restored ${inLog(current)} to version ${number}`)
      realm.whenSaved(() => admin.say('good', 'isadmin-restored', { name: current.name, number: String(number) }))
    }),
  )
}

/** Calls back with the island as it was, which is not in play yet. Otherwise the admin is told why there is none. */
function readVersion(
  sky: Skyblock,
  admin: Admin,
  record: IslandRecord,
  number: number,
  then: (island: Island, saves: readonly SavedWorld[]) => void,
): void {
  const { realm } = sky
  const args = { name: record.name, number: String(number) }
  realm.whenDone(readVersionWorlds(realm.storage, record, number), (outcome) => {
    let island: Island, saves: SavedWorld[]
    try {
      saves = savedIn(outcome)
      if (saves.length === 0) return admin.say('bad', 'isadmin-no-version', args, `/isadmin history ${record.id}`)
      island = new Island(sky, record, saves)
    } catch (error) {
      realm.logFailure(`Could not read version ${number} of ${inLog(record)}`, error)
      return admin.say('bad', 'isadmin-version-damaged', { ...args, cause: causeOf(error) })
    }
    then(island, saves)
  })
}
