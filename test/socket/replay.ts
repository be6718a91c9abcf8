import { connect } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { strictProxy } from '../strict/index.ts'
import { Reader } from '../strict/wire/bytes.ts'
import { Frames } from '../strict/wire/frames.ts'
import { packetName } from '../strict/wire/read.ts'
import { checkFields, payloadOf } from './conversation.ts'

const PATIENCE_MS = 10_000
const STATE_AFTER = { success: 'configuration', finish_configuration: 'play' }

/** A socket that knows framing and states, and nothing else of the protocol. */
class Wire {
  state = 'login'
  #frames = new Frames()
  #unread = []

  constructor(port) {
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true })
    this.socket.on('data', (bytes) => this.#receive(bytes)).on('error', () => {})
  }

  send(payload) {
    this.socket.write(this.#frames.wrap(payload))
  }

  /** The next packet of that state and name, if it has come. Those before it are dropped. */
  take({ state, name }) {
    const index = this.#unread.findIndex((packet) => packet.state === state && packet.name === name)
    return this.#unread.splice(0, index + 1).at(-1)
  }

  #receive(bytes) {
    for (const payload of this.#frames.unwrap(bytes)) {
      const { state } = this
      const name = packetName(state, 'toClient', payload)
      const reader = new Reader(payload)
      reader.varint()
      this.#unread.push({ state, name, fields: payload.subarray(reader.offset) })
      if (name === 'compress') this.#frames.threshold = reader.varint()
      this.state = STATE_AFTER[name] ?? state
    }
  }
}

async function expectPacket(wire, line, pump) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; pump()) {
    await delay(2)
    const packet = wire.take(line)
    if (packet) return packet
    if (wire.socket.destroyed) break
  }
  throw new Error(`${line.where}: no ${line.name} came`)
}

/** Plays parsed lines to a socket game. Resolves to what the strict rules made of the connection. */
export async function replay(lines, { port, pump }) {
  const proxy = await strictProxy(port)
  const wire = new Wire(proxy.port)
  const values = new Map()
  try {
    for (const line of lines) {
      if (line.state === 'status') wire.state = 'status'
      if (line.sender === 'client') wire.send(payloadOf(line, values))
      else checkFields(line, (wire.take(line) ?? (await expectPacket(wire, line, pump))).fields, values)
    }
  } finally {
    wire.socket.destroy()
    await proxy.close()
  }
  return proxy.sessions[0]
}
