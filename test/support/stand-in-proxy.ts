/**
 * What a Velocity proxy is to the servers behind it, written from its documented format: it logs in with modern
 * forwarding, and on a `BungeeCord` Connect message logs in at the named server before it drops the old connection.
 * It has no side that faces a client.
 */
import { createHmac } from 'node:crypto'
import { offlineUuid } from '../../protocol/index.ts'
import { prefixed } from '../strict/wire/bytes.ts'
import { Traveller } from './traveller.ts'

const text = (value) => prefixed(Buffer.from(value))

/** The answer to `velocity:player_info`: an HMAC-SHA256, then version 1, address, UUID, name and no properties. */
export function forwarding({ secret, name, uuid = offlineUuid(name), address = '203.0.113.7' }) {
  const id = Buffer.from(uuid.replaceAll('-', ''), 'hex')
  const signed = Buffer.concat([Buffer.of(1), text(address), id, text(name), Buffer.of(0)])
  return Buffer.concat([createHmac('sha256', secret).update(signed).digest(), signed])
}

/** Two strings as Java's `writeUTF` writes them. */
function wordsIn(data) {
  const second = 2 + data.readUInt16BE(0)
  if (data.length !== second + 2 + data.readUInt16BE(second)) throw new Error('A Connect message has stray bytes')
  return [data.toString('utf8', 2, second), data.toString('utf8', second + 2)]
}

/** Options: those of a `Traveller`, `secret`, and `servers` with a port for each name. */
export class Proxied extends Traveller {
  #old = []

  connect(options) {
    const answerPlugin = ({ channel }) => (channel === 'velocity:player_info' ? forwarding(this.options) : undefined)
    super.connect({ answerPlugin, ...options })
  }

  next() {
    const message = this.c.received('custom_payload').find(({ channel }) => channel === 'bungeecord:main')
    if (!message) return undefined
    const [request, name] = wordsIn(message.data)
    if (request !== 'Connect' || !this.options.servers[name]) throw new Error(`The proxy was asked: ${request} ${name}`)
    return { port: this.options.servers[name] }
  }

  leave(client) {
    this.#old.push(client)
  }

  async arrive(...args) {
    await super.arrive(...args)
    for (const client of this.#old.splice(0)) client.destroy()
  }
}
