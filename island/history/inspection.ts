import type { MessageArgs } from '../../data/index.ts'
import { Island, type IslandPlace } from '../island.ts'
import { readWorlds, savedIn } from '../lifecycle/saves.ts'
import { type IslandRecord, type Person, totalPoints } from '../ports.ts'
import { roleKey } from '../protection/roles.ts'
import { levelOf } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'
import { type Admin, causeOf, timeText } from './admin.ts'
import { keptMs } from './purging.ts'

/** A line of a list has at most this many entries, so that the longest list still fits chat messages. */
const ENTRIES_PER_LINE = 20

/** Everything in the record, and how its worlds are. One that is not loaded is tried out, and stays unloaded. */
export function showDetails(sky: Skyblock, admin: Admin, record: IslandRecord): void {
  admin.offer('isadmin-info', { name: record.name, id: record.id }, record.id)
  showRecord(sky, admin, record)
  showLists(admin, record)
  showWorld(sky, admin, record)
}

function showRecord({ realm }: Skyblock, admin: Admin, record: IslandRecord): void {
  const say = (key: string, args: MessageArgs) => admin.say('plain', `isadmin-info-${key}`, args)
  const flag = (on: boolean) => admin.translate(on ? 'isadmin-yes' : 'isadmin-no')
  const { type, size, spawn, society, deletedAt, greeting, access, biome, time, weather, visits, rating } = record
  say('owner', { owner: record.ownerName, id: record.ownerId })
  if (society) say('society', { name: society.name, frozen: flag(society.frozen) })
  say('state', { state: admin.translate(`isadmin-status-${record.status}`), time: timeText(record.requestedAt) })
  if (deletedAt !== undefined) say('deleted', { time: timeText(deletedAt), until: timeText(deletedAt + keptMs(realm)) })
  say('area', { type, size, biome, spawn: `${spawn.x} ${spawn.y} ${spawn.z}` })
  const switches = { pvp: flag(record.pvp), explosions: flag(record.explosions), mobs: flag(record.mobSpawning) }
  say('settings', { access, time, weather, ...switches })
  if (greeting) say('greeting', { greeting })
  say('points', { level: levelOf(record), total: totalPoints(record), ...record.points })
  say('visits', { visits, ...rating })
}

function showLists(admin: Admin, { kind, members, trusted, whitelist, bans, permissions }: IslandRecord): void {
  const noted = ({ name }: Person, note?: string) => (note ? `${name} (${note})` : name)
  const lists = {
    members: members.map((member) => noted(member, admin.translate(roleKey(kind, member.role)))),
    trusted: trusted.map(({ name }) => name),
    whitelist: whitelist.map(({ name }) => name),
    bans: bans.map((ban) => noted(ban, ban.reason)),
    permissions: Object.entries(permissions).map(([key, granted]) => `${granted ? '+' : '-'}${key}`),
  }
  for (const [key, entries] of Object.entries(lists)) {
    for (let start = 0; start < entries.length; start += ENTRIES_PER_LINE) {
      admin.say('plain', `isadmin-info-${key}`, { list: entries.slice(start, start + ENTRIES_PER_LINE).join(', ') })
    }
  }
}

const entitiesIn = ({ world }: IslandPlace) => world.entities.size - world.viewerCount
const entitiesOn = ({ places }: Island) => places.reduce((sum, place) => sum + entitiesIn(place), 0)

function showOuterWorlds(admin: Admin, { places, home }: Island): void {
  for (const place of places.filter((each) => each !== home)) {
    const { dimension, world } = place
    admin.say('plain', 'isadmin-info-dimension', { dimension, players: world.viewerCount, entities: entitiesIn(place) })
  }
}

function showWorld(sky: Skyblock, admin: Admin, record: IslandRecord): void {
  const { realm, loaded } = sky
  const island = loaded.get(record)
  if (island) {
    const { state, viewerCount: players } = island
    admin.say('plain', 'isadmin-info-loaded', { state, players, entities: entitiesOn(island) })
    return showOuterWorlds(admin, island)
  }
  if (record.status === 'creating' || record.status === 'abandoned') return
  realm.whenDone(readWorlds(realm.storage, record), (outcome) => {
    try {
      const tried = new Island(sky, record, savedIn(outcome))
      admin.say('plain', 'isadmin-info-unloaded', { entities: entitiesOn(tried) })
      showOuterWorlds(admin, tried)
    } catch (error) {
      admin.say('bad', 'isadmin-info-damaged', { cause: causeOf(error) }, `/isadmin history ${record.id}`)
    }
  })
}
