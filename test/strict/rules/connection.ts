import { checkText, plainText } from '../text.ts'
import { check, fail } from '../violation.ts'
import { Reader } from '../wire/bytes.ts'

function parseJson(json, rule) {
  try {
    return JSON.parse(json)
  } catch {
    fail(rule, `not JSON: ${json}`)
  }
}

function disconnect(s, { reason }) {
  s.disconnectReason = plainText(reason)
}

function customPayload(s, { channel, data }) {
  if (channel !== 'minecraft:brand') return
  const reader = new Reader(data)
  s.brand = reader.bytes(reader.varint()).toString()
  check(reader.remaining === 0, 'packet-leftover', `${reader.remaining} bytes after the brand`)
}

const common = { custom_payload: customPayload, keep_alive() {}, ping() {} }

export const connection = {
  rules: {
    frame: 'a frame of length 0 or with a length of more than 3 bytes',
    compression: 'a compressed frame that is corrupt, too small, too large or not of its declared size',
    'packet-unknown': 'a packet id that the state does not have',
    'packet-untaught': 'a packet for which no topic has a handler',
    'packet-short': 'a packet that ends early',
    'packet-leftover': 'bytes after the end of a packet',
    'packet-value': 'NaN, an overlong VarInt, or a string that is too long or not UTF-8',
    'packet-order': 'a packet at a point where the client cannot take it',
    nbt: 'malformed NBT',
    'nbt-string': "an NBT string that is not Java's modified UTF-8",
    'value-range': 'a number outside the range of its field',
    status: 'a status answer that the server list cannot show',
    'login-key': 'an encryption request whose key is not RSA in DER form',
    silence: 'nothing from the server for 30 seconds',
  },
  state: () => ({ disconnectReason: undefined, brand: undefined, inBundle: false }),
  status: {
    server_info(s, { response }) {
      const { version, players, description = '', favicon } = (s.status = parseJson(response, 'status') ?? {})
      check(typeof version?.name === 'string' && Number.isInteger(version.protocol), 'status', 'no version')
      check(Number.isInteger(players?.max) && Number.isInteger(players.online), 'status', 'no player counts')
      for (const { id, name } of players.sample ?? [])
        check(/^[0-9a-f-]{36}$/.test(id) && typeof name === 'string', 'status', `bad sample player ${name}`)
      check(favicon === undefined || favicon.startsWith('data:image/png;base64,'), 'status', 'the icon is not a PNG')
      checkText(description)
    },
    ping() {},
  },
  login: {
    disconnect(s, params) {
      const reason = parseJson(params.reason, 'text')
      checkText(reason)
      disconnect(s, { reason })
    },
    encryption_begin(s) {
      check(!s.encrypted, 'packet-order', 'a second encryption request')
      s.encrypted = true
    },
    compress(s, { threshold }) {
      s.inbound.threshold = s.outbound.threshold = threshold
    },
    success(s, { uuid, username, properties }) {
      Object.assign(s, { uuid, name: username, properties, state: 'configuration' })
    },
  },
  configuration: { ...common, disconnect },
  play: {
    ...common,
    kick_disconnect: disconnect,
    bundle_delimiter(s) {
      s.inBundle = !s.inBundle
    },
    ping_response(s) {
      check(!s.inBundle, 'packet-order', 'a bundle left open at the end of a tick')
    },
  },
}
