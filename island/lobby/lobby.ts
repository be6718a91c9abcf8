import { emptyWorld, type SavedWorld, World } from '../../world/index.ts'
import { stamp } from '../lifecycle/stamp.ts'
import type { Place } from '../place.ts'
import { lobbyPolicy } from '../protection/lobby-policy.ts'
import type { Realm } from '../realm.ts'
import { noteCabinetOffered, offerCabinet } from './cabinet.ts'
import { noteRingOffered, offerRing } from './ring.ts'

export const LOBBY_ID = 'lobby'
const NOON = 6000

const withoutLitter = ({ world, chunks }: SavedWorld): SavedWorld => ({
  world: { ...world, entities: world.entities.filter(({ type }) => type !== 'item' && type !== 'experience_orb') },
  chunks,
})

/** The shared world, always at noon. It is built from its template once, and saved like any other from then on. */
export function openLobby(realm: Realm, saved: SavedWorld | undefined): Place {
  const template = realm.types.template('lobby')
  const { biome, spawn } = template
  const isCopy = realm.network?.savesLobby === false
  const start =
    (saved && isCopy ? withoutLitter(saved) : saved) ??
    emptyWorld({ id: LOBBY_ID, dimension: 'overworld', biome, seed: realm.newSeed(), dayTime: NOON })
  const world: World = new World(start, {
    policy: lobbyPolicy(realm, () => world),
    rules: realm.rules,
    limits: realm.limits,
    conditions: { dayTime: NOON, weather: 'clear', hunger: false, mobSpawning: false },
  })
  if (isCopy) {
    if (!saved) stamp(world, template, realm.game.messages, 'en')
  } else if (saved) {
    offerCabinet(realm, world)
    offerRing(realm, world)
  } else {
    stamp(world, template, realm.game.messages, 'en')
    noteRingOffered(realm)
    noteCabinetOffered(realm)
  }
  return { kind: 'lobby', world, spawn, gameMode: 'adventure' }
}
