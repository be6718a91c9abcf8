/** A scripted server that says what conversation.ts holds, and lets a test bend any packet of it. */
import { constants, generateKeyPairSync, privateDecrypt } from 'node:crypto'
import { once as event } from 'node:events'
import { createServer } from 'node:net'
import { deflateSync } from 'node:zlib'
import { once } from '../facts/game.ts'
import { serverHash } from '../play/replies.ts'
import { fixed } from '../wire/bytes.ts'
import { Frames } from '../wire/frames.ts'
import { readPacket } from '../wire/read.ts'
import { writePacket } from '../wire/write.ts'
import { STONE } from './chunks.ts'
import * as script from './conversation.ts'

const keys = once(() => generateKeyPairSync('rsa', { modulusLength: 1024 }))
const publicKey = () => keys().publicKey.export({ type: 'spki', format: 'der' })
const TOKEN = Buffer.from('four')
const STATUS = { version: { name: '26.1', protocol: 775 }, players: { max: 20, online: 0 }, description: 'A fake' }

/** These are the same objects on every join, and slow to write and to compress. */
const REPEATED = new Set(['registry_data', 'tags', 'map_chunk'])
const encoded = new WeakMap()
const deflated = new WeakMap()

function encode(state, [name, params]) {
  if (!REPEATED.has(name)) return writePacket(state, 'toClient', name, params)
  if (!encoded.has(params)) encoded.set(params, writePacket(state, 'toClient', name, params))
  return encoded.get(params)
}

const deflate = (payload) => deflated.get(payload) ?? deflated.set(payload, deflateSync(payload)).get(payload)

function decrypt(bytes) {
  const padded = privateDecrypt({ key: keys().privateKey, padding: constants.RSA_NO_PADDING }, bytes)
  return padded.subarray(padded.indexOf(0, 2) + 1)
}

const success = ({ player }) => [
  ['compress', { threshold: 256 }],
  ['success', { uuid: player.uuid, username: player.name, properties: [] }],
]
const acknowledge = (peer, { sequence }) => [['acknowledge_player_digging', { sequenceId: sequence }]]
const enter = (peer, state, packets) => ((peer.state = state), packets)

const ANSWERS = {
  set_protocol: (peer, { nextState }) => enter(peer, nextState === 1 ? 'status' : 'login', []),
  ping_start: () => [['server_info', { response: JSON.stringify(STATUS) }]],
  ping: (peer, params) => [['ping', params]],
  login_start(peer, { username, playerUUID }, { online }) {
    peer.player = { name: username, uuid: playerUUID }
    if (username === 'Banned') return [['disconnect', { reason: '{"text":"Go away"}' }]]
    if (!online) return success(peer)
    return [
      ['encryption_begin', { serverId: '', publicKey: publicKey(), verifyToken: TOKEN, shouldAuthenticate: true }],
    ]
  },
  encryption_begin(peer, { sharedSecret, verifyToken }, { online }) {
    const secret = decrypt(sharedSecret)
    peer.frames.encrypt(secret)
    const joined = decrypt(verifyToken).equals(TOKEN) && online.has(serverHash(secret, publicKey()))
    return joined ? success(peer) : [['disconnect', { reason: '"Not authenticated"' }]]
  },
  login_acknowledged: (peer) =>
    enter(
      peer,
      'configuration',
      peer.player.name === 'Late' ? [['disconnect', { reason: 'Too late' }]] : script.greeting(),
    ),
  select_known_packs: script.registries,
  finish_configuration: (peer) => enter(peer, 'play', script.joining(peer.player)),
  ping_request: (peer, params) => [['ping_response', params]],
  tab_complete: (peer, { transactionId, text }) => [
    ['tab_complete', { transactionId, start: text.length - 1, length: 1, matches: [{ match: 'Kuba' }] }],
  ],
  chat_command: (peer, { command }) =>
    command === 'kick' ? [['kick_disconnect', { reason: 'Bye' }]] : script[command]?.(),
  client_command: script.travel,
  block_dig: (peer, params) => [
    ...(params.status === 2 ? [['block_change', { location: params.location, type: 0 }]] : []),
    ...acknowledge(peer, params),
  ],
  block_place: acknowledge,
  use_item: acknowledge,
}

/**
 * `bend([name, params], peer)` returns what to send instead: a list of packets, of `{ payload }` and of `{ bytes }`
 * that skip framing; undefined keeps the packet. `online` is the set of server hashes that have joined. With `manual`,
 * the server reads only when `tick` is called.
 */
export async function fakeServer({ bend = () => undefined, online, manual = false } = {}) {
  const peers = []
  const heard = []

  function send(peer, item) {
    const payload = Array.isArray(item) ? encode(peer.state, item) : item.payload
    peer.socket.write(item.bytes ?? peer.frames.wrap(payload, deflate))
    if (item[0] === 'compress') peer.frames.threshold = item[1].threshold
  }

  function read(peer) {
    for (const payload of peer.frames.unwrap(Buffer.concat(peer.unread.splice(0)))) {
      const { name, params } = readPacket(peer.state, 'toServer', payload)
      heard.push({ state: peer.state, name, params })
      for (const packet of ANSWERS[name]?.(peer, params, { online }) ?? [])
        for (const item of bend(packet, peer) ?? [packet]) send(peer, item)
    }
  }

  const listener = createServer({ noDelay: true }, (socket) => {
    const peer = { socket, state: 'handshaking', frames: new Frames(), unread: [] }
    peers.push(peer)
    socket.on('error', () => {})
    socket.on('data', (bytes) => {
      if (peer.state === 'handshaking' && bytes[0] === 0xfe) {
        const text = ['§1', 775, '26.1', 'A fake', 0, 20].join('\0')
        return socket.end(
          Buffer.concat([Buffer.of(0xff), fixed('u16', text.length), Buffer.from(text, 'utf16le').swap16()]),
        )
      }
      peer.unread.push(bytes)
      if (!manual) read(peer)
    })
  })
  await event(listener.listen(0, '127.0.0.1'), 'listening')
  return {
    port: listener.address().port,
    heard,
    tick: () => peers.forEach(read),
    /** Sends packets to the latest connection, unasked. */
    push: (...packets) => packets.forEach((packet) => send(peers.at(-1), packet)),
    close() {
      for (const { socket } of peers) socket.destroy()
      return new Promise((resolve) => listener.close(resolve))
    },
  }
}

/** The client's side of the conversation, after joining. */
export async function playThrough(c) {
  await c.command('/tour')
  await c.sync()
  await c.sprint()
  await c.complete('/is visit K')
  await c.dig(STONE)
  await c.command('/travel')
  await c.sync()
  await c.command('/death')
  await c.respawn()
  await c.close()
}
