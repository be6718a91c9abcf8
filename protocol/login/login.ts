import { createHash, randomBytes } from 'node:crypto'
import type { Profile } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import type { FrontEnd } from '../front-end.ts'
import { decode } from '../wire/codec.ts'
import { ProtocolError, type Reader } from '../wire/reader.ts'
import { dashedUuid } from './authenticator.ts'
import { configure } from './configuration.ts'
import { FORWARDING_REQUEST, readForwarding } from './velocity.ts'

export const VALID_NAME = /^\w{1,16}$/
const SECRET_BYTES = 16

/** The id that the game gives a name in offline mode. Letter case matters. */
export function offlineUuid(name: string): string {
  const hash = createHash('md5').update(`OfflinePlayer:${name}`).digest()
  hash[6] = (hash[6]! & 0x0f) | 0x30
  hash[8] = (hash[8]! & 0x3f) | 0x80
  return dashedUuid(hash.toString('hex'))
}

/** Takes that one packet next. Until `then` expects another, any packet is out of turn. */
function expect(connection: Connection, expected: string, then: (reader: Reader) => void): void {
  connection.handler = (name, reader) => {
    if (name !== expected) throw new ProtocolError(`${name} came out of turn`)
    connection.handler = undefined
    then(reader)
  }
}

function inBackground(connection: Connection, work: Promise<void>): void {
  work.then(() => connection.flush()).catch((error: unknown) => connection.fail(error))
}

export function awaitLogin(connection: Connection, frontEnd: FrontEnd): void {
  expect(connection, 'login_start', (reader) => {
    const { username: name } = decode('login/login_start', reader)
    if (!VALID_NAME.test(name)) return connection.refuse('protocol-bad-name')
    connection.name = name
    const { onlineMode, velocitySecret } = frontEnd.options
    if (velocitySecret !== undefined) requestForwarding(connection, frontEnd, velocitySecret)
    else if (onlineMode) inBackground(connection, requestSecret(connection, frontEnd, name))
    else admit(connection, frontEnd, { id: offlineUuid(name), name, properties: [] })
  })
}

function requestForwarding(connection: Connection, frontEnd: FrontEnd, secret: string): void {
  connection.send('login/login_plugin_request', FORWARDING_REQUEST)
  expect(connection, 'login_plugin_response', (reader) => {
    const forwarding = readForwarding(reader, secret)
    if (!forwarding.ok) return connection.refuse(`protocol-${forwarding.reason}`)
    const { address, profile } = forwarding
    if (!VALID_NAME.test(profile.name)) return connection.refuse('protocol-bad-name')
    connection.name = profile.name
    connection.address = address
    if (connection.seat.assign(address)) admit(connection, frontEnd, profile)
    else connection.refuse('protocol-too-many-connections')
  })
}

async function requestSecret(connection: Connection, frontEnd: FrontEnd, name: string): Promise<void> {
  const key = await frontEnd.authenticator.key()
  const { publicKey } = key
  const verifyToken = randomBytes(4)
  connection.send('login/encryption_begin', { serverId: '', publicKey, verifyToken, shouldAuthenticate: true })
  expect(connection, 'encryption_begin', (reader) => {
    const answer = decode('login/encryption_begin', reader)
    const secret = key.unseal(answer.sharedSecret, SECRET_BYTES)
    connection.encrypt(secret)
    if (!key.unseal(answer.verifyToken, verifyToken.length).equals(verifyToken)) {
      throw new ProtocolError('the verify token is wrong')
    }
    inBackground(connection, authenticate(connection, frontEnd, name, secret))
  })
}

async function authenticate(connection: Connection, frontEnd: FrontEnd, name: string, secret: Buffer): Promise<void> {
  const verdict = await frontEnd.authenticator.hasJoined(name, secret)
  if (!verdict.ok) connection.refuse(`protocol-${verdict.reason}`)
  else if (connection.open) admit(connection, frontEnd, verdict.profile)
}

function admit(connection: Connection, frontEnd: FrontEnd, profile: Profile): void {
  const refusal = frontEnd.host.admit(profile)
  if (refusal !== undefined) return connection.kick(refusal)
  const threshold = frontEnd.options.compressionThreshold
  if (threshold >= 0) connection.send('login/compress', { threshold })
  connection.threshold = threshold
  connection.send('login/success', { uuid: profile.id, username: profile.name, properties: profile.properties })
  connection.outbound = 'configuration'
  expect(connection, 'login_acknowledged', (reader) => {
    reader.end()
    configure(connection, frontEnd, profile)
  })
}
