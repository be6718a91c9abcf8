/** The fixed parts of entering a world. A client forgets all of them when it changes world. */
import type { Arrival, PlayerStatus } from '../../survival/ports.ts'
import type { Dimension } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'
import type { ListenOptions } from '../options.ts'
import type { SpawnInfo } from '../wire/clientbound.ts'
import { knownId } from '../wire/registries.ts'
import { encodeBorder } from './border.ts'
import { GAME_MODES } from './status-sync.ts'

const NO_GAME_MODE = 255
const WAIT_FOR_CHUNKS = 13

/** What a login packet tells. */
interface Entry {
  readonly world: { readonly id: string; readonly dimension: Pick<Dimension, 'name'> }
  readonly entityId: number
  readonly status: Pick<PlayerStatus, 'gameMode' | 'limitedCrafting'>
}

/** For a client that is only passing through. It stays on its loading screen. */
export const NOWHERE: Entry = {
  world: { id: 'nowhere', dimension: { name: 'overworld' } },
  entityId: 1,
  status: { gameMode: 'spectator', limitedCrafting: false },
}

/** A client replaces its level only if this name changes. */
const levelName = ({ world }: Entry) => `wyspa:${world.id}`

function spawnInfo(arrival: Entry): SpawnInfo {
  return {
    dimension: knownId('dimension_type', arrival.world.dimension.name),
    name: levelName(arrival),
    hashedSeed: 0n,
    gamemode: GAME_MODES.indexOf(arrival.status.gameMode),
    previousGamemode: NO_GAME_MODE,
    isDebug: false,
    // Otherwise the sky turns black below the sea level.
    isFlat: true,
    death: undefined,
    portalCooldown: 0,
    seaLevel: 63,
  }
}

export function sendLogin(connection: Connection, arrival: Entry, options: ListenOptions): void {
  connection.send('play/login', {
    entityId: arrival.entityId,
    isHardcore: false,
    worldNames: [levelName(arrival)],
    maxPlayers: options.maxPlayers,
    viewDistance: options.viewDistance,
    simulationDistance: options.viewDistance,
    reducedDebugInfo: false,
    enableRespawnScreen: true,
    doLimitedCrafting: arrival.status.limitedCrafting,
    worldState: spawnInfo(arrival),
    enforcesSecureChat: false,
  })
}

export function sendRespawn(connection: Connection, arrival: Arrival): void {
  connection.send('play/respawn', { worldState: spawnInfo(arrival), copyMetadata: 0 })
}

export function sendSpawn(connection: Connection, arrival: Arrival): void {
  const globalPos = { dimensionName: levelName(arrival), location: arrival.spawn }
  connection.send('play/spawn_position', { globalPos, yaw: 0, pitch: 0 })
}

export function sendSurroundings(connection: Connection, arrival: Arrival): void {
  sendSpawn(connection, arrival)
  connection.sendPacket(encodeBorder())
}

/** After this the client waits on its loading screen for the column that it stands in. */
export function sendReadiness(connection: Connection): void {
  connection.send('play/game_state_change', { reason: WAIT_FOR_CHUNKS, gameMode: 0 })
}
