import type { IslandRecord, Person } from '../ports.ts'
import type { Realm } from '../realm.ts'

/** An island that is yet to be built. Its template gives the spawn and the biome. */
export function newRecord(
  { game, clock, settings }: Realm,
  owner: Person,
  what: Pick<IslandRecord, 'name' | 'type' | 'society'>,
): IslandRecord {
  return {
    id: game.ids.uuid(),
    kind: what.society ? 'society' : 'player',
    ownerId: owner.id,
    ownerName: owner.name,
    ...what,
    status: 'creating',
    requestedAt: clock.now(),
    size: settings.islands.buildArea,
    spawn: { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 },
    members: [],
    trusted: [],
    whitelist: [],
    bans: [],
    permissions: {},
    access: 'private',
    biome: 'plains',
    time: 'normal',
    weather: 'normal',
    pvp: false,
    explosions: false,
    mobSpawning: true,
    points: { blocks: 0, quests: 0, team: 0, helpers: 0, blueprints: 0 },
    visits: 0,
    rating: { stars: 0, votes: 0 },
  }
}
