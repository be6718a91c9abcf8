import { worldIdOf } from '../island.ts'
import { decide, listenerOf, matters, tellBusy } from '../network.ts'
import { folded, type IslandRecord, isLive, type Person, teamOf } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { type Admin, askToConfirm, inLog, isConfirmed, isInUse, isOnDuty } from './admin.ts'
import { keptMs } from './purging.ts'

const mayDelete = (sky: Skyblock, admin: Admin, record: IslandRecord) => isLive(record) || isInUse(sky, admin, record)

export function askToDelete(sky: Skyblock, admin: Admin, record: IslandRecord): void {
  if (!mayDelete(sky, admin, record)) return
  const { id, name, ownerName: owner, kind } = record
  admin.say('hint', 'isadmin-delete-ask', { name, owner, kind, days: sky.realm.settings.history.keepDeletedDays })
  askToConfirm(sky, admin, `delete ${id}`)
}

export function deleteIsland(sky: Skyblock, admin: Admin, record: IslandRecord): void {
  if (!mayDelete(sky, admin, record) || !isConfirmed(sky, admin, `delete ${record.id}`)) return
  sky.remove(record)
  sky.realm.audit(`${admin.name} deleted ${inLog(record)}`)
  tellTeam(sky, record, 'isadmin-deleted-notice')
  admin.say('good', 'isadmin-deleted', { name: record.name, id: record.id })
}

export function undelete(sky: Skyblock, admin: Admin, record: IslandRecord): void {
  const name = record.society ? [matters.societyName(folded(record.society.name))] : []
  const needs = [matters.record(record), ...teamOf(record).map(matters.account), ...name]
  decide(sky.realm, needs, () => undeleteIfWhole(sky, admin, record), tellBusy(admin))
}

function undeleteIfWhole(sky: Skyblock, admin: Admin, record: IslandRecord): void {
  const { realm, loaded } = sky
  realm.whenDone(realm.storage.world(worldIdOf(record)), (outcome) => {
    // A damaged world does come back, so that a version of it can be restored.
    if (outcome.ok && !outcome.value && !loaded.get(record)) return admin.say('bad', 'isadmin-undelete-no-world')
    findTeam(sky, record, (leaderKnown) => {
      if (!leaderKnown) return admin.say('bad', 'isadmin-undelete-account', { owner: record.ownerName })
      if (!record.society) return bringBack(sky, admin, record)
      const { name } = record.society
      sky.directory.findSociety(name, (holder) => {
        if (holder === 'none') bringBack(sky, admin, record)
        else admin.say('bad', 'isadmin-undelete-name-taken', { name })
      })
    })
  })
}

/** Brings into memory which islands the team has now, and a society leader's account. False if that is damaged. */
function findTeam({ directory, accounts }: Skyblock, record: IslandRecord, then: (leaderKnown: boolean) => void): void {
  const team = teamOf(record)
  let left = team.length
  const found = () => {
    if (--left > 0) return
    if (record.society) accounts.find(record.ownerId, (account) => then(account !== undefined))
    else then(true)
  }
  for (const { id } of team) directory.find(id, record.kind, found)
}

function bringBack(sky: Skyblock, admin: Admin, { id }: IslandRecord): void {
  const { realm, directory, accounts } = sky
  if (!isOnDuty(sky, admin)) return
  const { status, kind, name, ownerId, ownerName, members, society, deletedAt = 0 } = directory.byId(id)!
  const isFree = (person: { id: string }) => directory.of(person.id, kind) === 'none'
  const nameNow = (person: Person) => realm.onlinePlayer(person.id)?.name ?? person.name
  if (status !== 'deleted') return admin.say('bad', 'isadmin-none-deleted', { name })
  if (realm.clock.now() >= deletedAt + keptMs(realm))
    return admin.say('bad', 'isadmin-undelete-late', { days: realm.settings.history.keepDeletedDays })
  if (!isFree({ id: ownerId })) return admin.say('bad', 'isadmin-undelete-owner-busy', { owner: ownerName, kind })

  const leftOut = members.filter((member) => !isFree(member)).map(nameNow)
  const record = directory.update({ id }, () => ({
    status: 'ready',
    deletedAt: undefined,
    ownerName: nameNow({ id: ownerId, name: ownerName }),
    members: members.filter(isFree).map((member) => ({ ...member, name: nameNow(member) })),
    society: society && { ...society, frozen: accounts.of(ownerId).rank !== 'vip' },
  }))
  realm.audit(`${admin.name} undeleted ${inLog(record)}`)
  tellTeam(sky, record, 'isadmin-undeleted-notice')
  admin.say('good', 'isadmin-undeleted', { name })
  if (leftOut.length > 0) admin.say('hint', 'isadmin-undelete-left-out', { names: leftOut.join(', '), kind })
}

function tellTeam({ realm }: Skyblock, record: IslandRecord, key: string): void {
  for (const { id } of teamOf(record)) listenerOf(realm, id)?.say('hint', key, { name: record.name })
}
