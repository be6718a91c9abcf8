/** Whole conversations from the handshake to play: for the status, offline, online, behind a proxy and after a transfer. */
import { constants, createPublicKey, publicEncrypt } from 'node:crypto'
import { setImmediate as turn } from 'node:timers/promises'
import { PROTOCOL_VERSION } from '../../data/index.ts'
import { Authenticator } from '../../protocol/login/authenticator.ts'
import { frame } from '../../protocol/wire/frames.ts'
import { packetNames } from '../../protocol/wire/layouts.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { testGame } from '../support/game.ts'
import { mutateBytes, pick, pieces } from './mutate.ts'
import { connectTo, fieldsOf, frontEndOf, withId } from './packets.ts'
import { FORWARDED, SECRET, signed } from './wire.ts'

const handshake = (nextState) => ['handshaking', 'set_protocol', { protocolVersion: PROTOCOL_VERSION, nextState }]
const START = ['login', 'login_start', { username: 'Ola' }]
const CONFIGURE = [
  ['login', 'login_acknowledged'],
  ['configuration', 'settings', { locale: 'pl_pl' }],
  ['configuration', 'cookie_response', { key: 'wyspa:ticket' }],
  ['configuration', 'select_known_packs'],
  ['configuration', 'finish_configuration'],
]
const LEGACY_PING = Buffer.from('fe01fa', 'hex')

export async function login(random) {
  const game = await testGame()
  const key = await new Authenticator('', game.log).key()
  const publicKey = createPublicKey({ key: key.publicKey, format: 'der', type: 'spki' })
  const sealed = (size) =>
    new Writer()
      .sized(publicEncrypt({ key: publicKey, padding: constants.RSA_PKCS1_PADDING }, Buffer.alloc(size)))
      .finish()
  const authenticator = { key: async () => key, hasJoined: async () => ({ ok: false, reason: 'unverified' }) }
  const { status, admit, tags } = game.parts.host
  const host = {
    status: status.bind(game.parts.host),
    admit: admit.bind(game.parts.host),
    tags: tags.bind(game.parts.host),
    join() {},
  }
  const serving = (options) => frontEndOf(game, { options, host, authenticator })
  const offline = serving({})
  const proxied = ['login', 'login_plugin_response', signed(FORWARDED)]
  const encrypted = ['login', 'encryption_begin', { sharedSecret: sealed(16), verifyToken: sealed(4) }]
  const kinds = {
    status: [offline, handshake(1), ['status', 'ping_start'], ['status', 'ping']],
    offline: [offline, handshake(2), START, ...CONFIGURE],
    transfer: [offline, handshake(3), START, ...CONFIGURE],
    proxy: [serving({ velocitySecret: SECRET }), handshake(2), START, proxied, ...CONFIGURE],
    online: [serving({ onlineMode: true }), handshake(2), START, encrypted],
  }
  const packet = ([state, name, given]) =>
    withId(state, name, Buffer.isBuffer(given) ? given : fieldsOf(random, state, name, given))

  return {
    next() {
      const kind = pick(random, Object.keys(kinds))
      const steps = kinds[kind].slice(1)
      const packets = steps.map(packet)
      const spoilt = random.int(0, steps.length - 1)
      const [state] = steps[spoilt]
      if (random.oneIn(3))
        packets.splice(spoilt, 0, packet([state, pick(random, packetNames(state, 'toServer').filter(Boolean))]))
      else packets[spoilt] = mutateBytes(random, packets[spoilt])
      return { kind, packets, unframed: random.oneIn(50) && mutateBytes(random, LEGACY_PING) }
    },
    async feed({ kind, packets, unframed }) {
      const { connection, deliver, hangUp } = connectTo(kinds[kind][0])
      if (unframed) deliver(unframed)
      for (const each of packets) {
        if (!connection.open) break
        pieces(random, frame(each, connection.threshold)).forEach(deliver)
        if (kind === 'online') await turn()
      }
      hangUp()
      if (game.logs.some(({ level }) => level >= 50)) game.tick()
      game.logs.length = 0
      return connection.inbound === 'play'
    },
  }
}
