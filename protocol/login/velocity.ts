/** Velocity's modern forwarding: the proxy has authenticated the player, and signs who they are with a shared secret. */
import { createHmac, timingSafeEqual } from 'node:crypto'
import { isIP } from 'node:net'
import type { Profile } from '../../survival/ports.ts'
import { ProtocolError, Reader } from '../wire/reader.ts'
import { dashedUuid } from './authenticator.ts'

/** The first version has all that we need; later ones are about chat keys. */
const VERSION = 1
const SIGNATURE_BYTES = 32
/** The limits that clients put on a profile. */
const MAX_PROPERTIES = 16
const MAX_PROPERTY_NAME = 64
const MAX_PROPERTY_SIGNATURE = 1024

export const FORWARDING_REQUEST = { messageId: 1, channel: 'velocity:player_info', data: Uint8Array.of(VERSION) }

export type Forwarding =
  { ok: true; address: string; profile: Profile } | { ok: false; reason: 'proxy-required' | 'proxy-unverified' }

/** Reads the answer to `FORWARDING_REQUEST`. Nothing in it is looked at before its signature has passed. */
export function readForwarding(reader: Reader, secret: string): Forwarding {
  if (reader.varint() !== FORWARDING_REQUEST.messageId) throw new ProtocolError('it answers what was not asked')
  if (!reader.bool()) return { ok: false, reason: 'proxy-required' }
  const signature = reader.bytes(Math.min(SIGNATURE_BYTES, reader.remaining))
  const signed = reader.rest()
  const expected = createHmac('sha256', secret).update(signed).digest()
  const genuine = signature.length === SIGNATURE_BYTES && timingSafeEqual(signature, expected)
  return genuine ? { ok: true, ...readPlayer(new Reader(signed)) } : { ok: false, reason: 'proxy-unverified' }
}

function readPlayer(reader: Reader): { address: string; profile: Profile } {
  const version = reader.varint()
  if (version !== VERSION) throw new ProtocolError(`the proxy forwards in version ${version}, not ${VERSION}`)
  const address = reader.string()
  if (!isIP(address)) throw new ProtocolError('the proxy forwards no IP address')
  const id = dashedUuid(reader.bytes(16).toString('hex'))
  const name = reader.string()
  const properties = Array.from({ length: reader.count(MAX_PROPERTIES) }, () => ({
    name: reader.string(MAX_PROPERTY_NAME),
    value: reader.string(),
    ...(reader.bool() && { signature: reader.string(MAX_PROPERTY_SIGNATURE) }),
  }))
  reader.end()
  return { address, profile: { id, name, properties } }
}
