/** Well-formed packets from their layouts, and connections with no socket under them. */
import { EventEmitter } from 'node:events'
import { PROTOCOL_VERSION } from '../../data/index.ts'
import { Connection } from '../../protocol/connection.ts'
import { ConfigurationFrames } from '../../protocol/login/configuration-frames.ts'
import { awaitHandshake } from '../../protocol/login/handshake.ts'
import { SharedFrames } from '../../protocol/play/shared-frames.ts'
import { packetLayouts, packetNames } from '../../protocol/wire/layouts.ts'
import { Reader } from '../../protocol/wire/reader.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { listenOptions } from '../../server/start.ts'
import { EDGE_NUMBERS, EDGE_WORDS, noise, pick, times } from './mutate.ts'

const WIDTHS = { i8: 1, u8: 1, i16: 2, u16: 2, i32: 4, u32: 4, i64: 8, u64: 8 }
const LEAVES = new Set([
  ...Object.keys(WIDTHS),
  'varint',
  'string',
  'position',
  'UUID',
  'lpVec3',
  'UntrustedSlot',
  'Slot',
])
const layouts = new Map()

/** The fields of a packet. Those in `given` have that value, or those bytes; the rest are small, or at an edge. */
export function fieldsOf(random, state, name, given = {}) {
  const key = `${state}/${name}`
  if (!layouts.has(key)) layouts.set(key, packetLayouts(state, 'toServer', name, LEAVES))
  const types = layouts.get(key)
  const writer = new Writer()
  const number = () => (random.oneIn(20) ? pick(random, EDGE_NUMBERS) : random.int(0, random.oneIn(4) ? 8 : 1))
  function write(layout, value) {
    const [kind, args] = [layout].flat()
    if (Buffer.isBuffer(value)) writer.bytes(value)
    else if (kind === 'container') for (const field of layout[1]) write(field.type, value?.[field.name])
    else if (kind === 'option') {
      const present = random.oneIn(2)
      writer.bool(present)
      if (present) write(layout[1], value)
    } else if (kind === 'array') {
      const count = args.count ?? random.int(0, 2)
      if (args.countType) writer.varint(count)
      times(count, () => write(args.type))
    } else if (kind === 'buffer' && args.countType) writer.sized(noise(random, 8))
    else if (kind === 'buffer') writer.bytes(Buffer.alloc(args.count))
    else if (kind in WIDTHS)
      writer.bytes(
        new Writer()
          .i64(BigInt(Math.trunc(value ?? number())))
          .finish()
          .subarray(-WIDTHS[kind]),
      )
    else if (kind === 'varint' || kind === 'varlong') writer.varint((value ?? number()) | 0)
    else if (kind === 'f32' || kind === 'f64') writer[kind](value ?? number())
    else if (kind === 'bool') writer.bool(value ?? random.oneIn(2))
    else if (kind === 'string') writer.string(String(value ?? pick(random, EDGE_WORDS)))
    else if (kind === 'position') writer.position(value ?? { x: number() | 0, y: number() | 0, z: number() | 0 })
    else if (kind === 'UUID') writer.bytes(Buffer.alloc(16, number()))
    else if (kind === 'restBuffer') writer.bytes(noise(random, 8))
    else if (types[kind]) write(types[kind], value)
    else writer.u8(0)
  }
  write('packet', given)
  return writer.finish()
}

export const withId = (state, name, fields) =>
  new Writer().varint(packetNames(state, 'toServer').indexOf(name)).bytes(fields).finish()

/** What `listen` would give the connections of that test game. */
export function frontEndOf({ settings, log, messages, parts }, { options, host, authenticator } = {}) {
  const all = { ...listenOptions({ settings, log }, messages), ...options }
  const threshold = all.compressionThreshold
  const shared = { configuration: new ConfigurationFrames(threshold), frames: new SharedFrames(threshold) }
  return { options: all, host: { ...parts.host, ...host }, authenticator, ...shared }
}

/** A connection that awaits its handshake. What it sends is thrown away. */
export function connectTo(frontEnd) {
  const socket = Object.assign(new EventEmitter(), { writableLength: 0, write() {}, end() {}, destroy() {} })
  const connection = new Connection(socket, '127.0.0.1', { assign: () => true }, frontEnd.options)
  awaitHandshake(connection, frontEnd)
  return { connection, deliver: (bytes) => socket.emit('data', bytes), hangUp: () => socket.emit('close') }
}

/** Logs a player in through the real protocol code, so that all they are shown is encoded. */
export async function join(game, name, random) {
  let client
  const { host } = game.parts
  const calls = { admit: () => undefined, tags: () => host.tags(), join: (joined) => host.join((client = joined)) }
  const { connection, hangUp } = connectTo(frontEndOf(game, { host: calls }))
  const say = (packet, given) =>
    connection.handler(packet, new Reader(fieldsOf(random, connection.inbound, packet, given)))
  say('set_protocol', { protocolVersion: PROTOCOL_VERSION, nextState: 2, serverHost: 'localhost' })
  say('login_start', { username: name })
  for (const packet of ['login_acknowledged', 'select_known_packs', 'finish_configuration']) say(packet)
  await game.settle()
  return { name, client, connection, hangUp, player: game.parts.roster.byId(client.profile.id) }
}
