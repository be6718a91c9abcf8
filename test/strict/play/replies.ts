/** What the game sends by itself, by the state and name of the packet that it answers. */
import { constants, createHash, createPublicKey, publicEncrypt, randomBytes } from 'node:crypto'
import { VERSION } from '../facts/game.ts'
import { fail } from '../violation.ts'
import { prefixed, uuidOf } from '../wire/bytes.ts'

export function offlineUuid(name) {
  const bytes = createHash('md5').update(`OfflinePlayer:${name}`).digest()
  bytes[6] = (bytes[6] & 0x0f) | 0x30
  bytes[8] = (bytes[8] & 0x3f) | 0x80
  return uuidOf(bytes)
}

/** SHA-1 printed as Java prints a signed BigInteger. */
export function serverHash(...parts) {
  const digest = parts.reduce((hash, part) => hash.update(part), createHash('sha1')).digest('hex')
  return BigInt.asIntN(160, BigInt(`0x${digest}`)).toString(16)
}

function rsaEncrypt(der, bytes) {
  try {
    const key = createPublicKey({ key: der, format: 'der', type: 'spki' })
    return publicEncrypt({ key, padding: constants.RSA_PKCS1_PADDING }, bytes)
  } catch (error) {
    fail('login-key', error.message)
  }
}

async function startEncryption(c, { serverId, publicKey, verifyToken, shouldAuthenticate }) {
  const secret = randomBytes(16)
  const response = { sharedSecret: rsaEncrypt(publicKey, secret), verifyToken: rsaEncrypt(publicKey, verifyToken) }
  if (shouldAuthenticate) await c.options.authenticate?.(serverHash(serverId, secret, publicKey))
  c.send('encryption_begin', response)
  c.outbound.encrypt(secret)
  c.inbound.encrypt(secret)
}

function enterConfiguration(c) {
  const { locale = 'en_us', viewDistance = 12 } = c.options
  c.send('login_acknowledged')
  c.send('custom_payload', { channel: 'minecraft:brand', data: prefixed(Buffer.from('vanilla')) })
  c.send('settings', {
    ...{ locale, viewDistance, chatFlags: 0, chatColors: true, skinParts: 0x7f, mainHand: 1 },
    ...{ enableTextFiltering: false, enableServerListing: true, particleStatus: 'all' },
  })
}

const common = {
  keep_alive: (c, params) => c.options.keepAlive === false || c.send('keep_alive', params),
  ping: (c, params) => c.send('pong', params),
  cookie_request: (c, { cookie }) => c.send('cookie_response', { key: cookie, value: c.cookies.get(cookie) }),
}

export const REPLIES = {
  login: {
    encryption_begin: (c, params) => startEncryption(c, params).catch((error) => (c.failure ??= error)),
    login_plugin_request: (c, request) =>
      c.send('login_plugin_response', { messageId: request.messageId, data: c.options.answerPlugin?.(request) }),
    success: enterConfiguration,
  },
  configuration: {
    ...common,
    select_known_packs(c, { packs }) {
      const own = `minecraft:core:${c.options.release ?? VERSION}`
      c.send('select_known_packs', { packs: packs.filter((p) => `${p.namespace}:${p.id}:${p.version}` === own) })
    },
    finish_configuration: (c) => c.send('finish_configuration'),
  },
  play: {
    ...common,
    login: (c) => c.options.signedChat === false || c.chatSession.announce(),
    position(c, { teleportId }) {
      c.send('teleport_confirm', { teleportId })
      c.send('position_look', { ...c.position, yaw: c.yaw, pitch: c.pitch, flags: {} })
    },
    chunk_batch_finished: (c) => c.send('chunk_batch_received', { chunksPerTick: c.options.chunksPerTick ?? 64 }),
  },
}
