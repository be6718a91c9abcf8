import { once } from 'node:events'
import { connect } from 'node:net'
import pino from 'pino'
import { onTestFinished } from 'vitest'
import { blockState, Messages } from '../../data/index.ts'
import { listen } from '../../protocol/index.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { StrictClient } from '../strict/index.ts'

export const OVERWORLD = { name: 'overworld', minY: -64, height: 384, hasSkyLight: true }
export const SPAWN = { x: 8.5, y: 65, z: 8.5, yaw: 0, pitch: 0 }
export const STATUS = {
  ...{ gameMode: 'survival', flying: false, mayFly: false, operatorLevel: 0, heldSlot: 0 },
  ...{ experience: { level: 0, progress: 0, total: 0 }, limitedCrafting: false, difficulty: 'normal' },
  ...{ health: 20, food: 20, saturation: 5, effects: [], attributes: { max_health: 20, movement_speed: 0.1 } },
}
export const CHEST = { x: 1, y: 64, z: 2 }
export const SIGN = { x: 3, y: 64, z: 4 }
export const SETTINGS = {
  ...{ locale: 'en_us', viewDistance: 12, chatFlags: 0, chatColors: true, skinParts: 0x7f, mainHand: 1 },
  ...{ enableTextFiltering: false, enableServerListing: true, particleStatus: 'all' },
}
const LIMITS = {
  connections: 100,
  connectionsPerAddress: 5,
  packetsPerSecond: 100_000,
  loginSeconds: 30,
  unsentBytes: 4 << 20,
}
const COMMANDS = [{ name: 'help', executable: true, children: [] }]

/** A floor of glass at y 64 in column 0, 0, with a chest and a sign in it. None of them casts a shadow. */
export function glassWorld(id, fields = {}) {
  const cells = new Uint16Array(4096).fill(blockState('glass').id, 0, 256)
  cells[CHEST.z * 16 + CHEST.x] = blockState('chest').id
  cells[SIGN.z * 16 + SIGN.x] = blockState('oak_sign').id
  const daylight = { sky: new Uint8Array(2048).fill(255), block: new Uint8Array(2048) }
  const column = (solid) => ({
    revision: 0,
    blocks: (section) => (solid && section === 8 ? cells : undefined),
    light: (section) => (Math.abs(section - 8) <= 1 ? daylight : undefined),
    heightmap: () => new Uint16Array(256).fill(solid ? 129 : 0),
    blockEntities: () =>
      solid
        ? [
            { pos: CHEST, type: 'chest', data: { items: ['secret'] } },
            { pos: SIGN, type: 'sign', data: { front: { lines: ['Łąka 🌳'], color: 'red', glowing: true } } },
          ]
        : [],
  })
  const columns = Array.from({ length: 9 }, (_, i) => column(i === 4))
  return {
    ...{ id, dimension: OVERWORLD, biome: 'plains', age: 0, dayTime: 6000, daylightCycle: false, lightSettled: true },
    weather: 'clear',
    columnView: (x, z) => (Math.abs(x) <= 1 && Math.abs(z) <= 1 ? columns[(x + 1) * 3 + z + 1] : undefined),
    cells,
    ...fields,
  }
}

/** A listener on loopback with the least game behind it. It is closed after the test. */
export async function fakeGame({ limits, host, ...options } = {}) {
  const errors = []
  const arriving = []
  let lastId = 0
  const game = {
    world: glassWorld('lobby'),
    /** What players enter a world with. */
    status: STATUS,
    /** By name: `{ client, entityId, intents, slots }`. */
    players: new Map(),
    errors,
    onIntent: (player, intent) => intent.kind === 'closeWindow' && player.client.showSlots(player.slots, null),
    enter(player, world) {
      const { client, entityId } = player
      client.enterWorld({ world, entityId, pose: SPAWN, spawn: { x: 8, y: 65, z: 8 }, status: game.status })
      client.showSlots(player.slots, null)
    },
    tick() {
      for (const client of arriving.splice(0)) {
        const player = { client, entityId: ++lastId, intents: [], slots: Array(46).fill(null) }
        game.players.set(client.profile.name, player)
        game.enter(player, game.world)
        client.showCommands(COMMANDS)
        const entries = [...game.players.values()].map((other) => listed(other.client))
        client.listPlayers('add', entries)
        for (const other of game.players.values())
          if (other !== player) other.client.listPlayers('add', [listed(client)])
      }
      for (const player of game.players.values()) {
        for (let intent; (intent = player.client.nextIntent());) {
          player.intents.push(intent)
          game.onIntent(player, intent)
        }
        player.client.flush()
      }
    },
    connect: (more) => StrictClient.connect({ port: game.port, name: 'Ola', pump: game.tick, ...more }),
    /** The strict client `c`, and the game's side of it, with all chunks sent and no intents yet. */
    async join(more) {
      const c = await StrictClient.join({ port: game.port, name: 'Ola', pump: game.tick, ...more })
      await c.waitForChunks()
      const player = game.players.get(c.name)
      player.intents.length = 0
      return { c, player, client: player.client, intents: player.intents }
    },
  }
  game.listener = await listen(
    {
      ...{ host: '127.0.0.1', port: 0, onlineMode: false, sessionServer: '', compressionThreshold: 256 },
      ...{ viewDistance: 3, maxPlayers: 20, limits: { ...LIMITS, ...limits } },
      messages: new Messages(),
      log: pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) }),
      ...options,
    },
    {
      status: () => ({ motd: 'Wyspa §atest', online: 3, sample: [] }),
      admit: () => undefined,
      tags: () => builtinGameData().tags.all,
      join: (client) => arriving.push(client),
      ...host,
    },
  )
  game.port = game.listener.port
  onTestFinished(async () => {
    await game.listener.close()
    if (errors.length > 0) throw new Error(`The server logged errors: ${JSON.stringify(errors)}`)
  })
  return game
}

const listed = ({ profile }) => ({ profile, gameMode: 'survival', latency: 0, showHat: true })

/** Sends bytes on a new connection to the fake game, and resolves to all that it answers before it hangs up. */
export async function exchange({ port }, ...parts) {
  const socket = connect(port, '127.0.0.1')
  const received = []
  socket.on('data', (data) => received.push(data)).on('error', () => {})
  await once(socket, 'connect')
  for (const part of parts) socket.write(typeof part === 'string' ? Buffer.from(part, 'hex') : part)
  await new Promise((resolve) => socket.on('close', resolve))
  return Buffer.concat(received)
}
