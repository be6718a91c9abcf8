import { connect } from 'node:net'
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises'
import { PROTOCOL } from './facts/game.ts'
import { Session } from './session.ts'
import { writePacket } from './wire/write.ts'

export const HOST = '127.0.0.1'

/** Under the server's flood limit, which counts real time however fast a test pumps ticks. */
const PACKETS_PER_SECOND = 400
const BURST_MS = 3000

/** The connection ended during a wait. `reason` is the text of the server's disconnect packet, if it sent one. */
export class Disconnected extends Error {
  constructor(reason) {
    super(reason === undefined ? 'The connection closed with no message' : `Disconnected: ${reason}`)
    this.name = 'Disconnected'
    this.reason = reason
  }
}

/** Two turns of the event loop let a socket in this process read what was just written to it. */
async function deliver() {
  await nextTurn()
  await nextTurn()
}

/** A session with a socket under it: sending, and waiting on a real or a hand-driven server. */
export class Connection extends Session {
  closed = false
  #queued = []
  #sleepers = new Set()
  #pumped
  /** When the packets sent so far would all have left at the allowed rate. */
  #drainedAt = 0

  /** Options: `port`, `pump`, `now`, `timeout`; see the README. */
  constructor(options) {
    const pumped = { ms: 0 }
    super(options.now ?? (options.pump ? () => pumped.ms : () => performance.now()))
    this.#pumped = pumped
    this.options = { timeout: 20_000, ...options }
    this.socket = connect({ host: HOST, port: options.port, noDelay: true })
    this.socket.on('data', (bytes) => {
      this.receive(bytes, (packet) => this.answer(packet))
      this.#wake()
    })
    this.socket.on('error', (error) => {
      if (error.syscall === 'connect') this.failure ??= error
    })
    this.socket.on('close', () => {
      this.closed = true
      this.#wake()
    })
  }

  /** Called with every packet that passed the rules. */
  answer() {}

  handshake(nextState) {
    const { protocolVersion = PROTOCOL, port } = this.options
    this.send('set_protocol', { protocolVersion, serverHost: HOST, serverPort: port, nextState })
  }

  /** Sends a packet by minecraft-data's name and fields. Packets sent without an await between leave in one write. */
  send(name, params = {}) {
    this.sendRaw(writePacket(this.sendingState, 'toServer', name, params))
    this.observe(name, params)
  }

  /** Sends a packet id and body, framed. With `framed: false` the bytes go as they are, though still encrypted. */
  sendRaw(bytes, { framed = true } = {}) {
    const { packetsPerSecond = PACKETS_PER_SECOND } = this.options
    this.#drainedAt = Math.max(this.#drainedAt, performance.now()) + 1000 / packetsPerSecond
    if (this.#queued.push(framed ? this.outbound.wrap(bytes) : this.outbound.seal(bytes)) === 1)
      queueMicrotask(() => this.#flush())
  }

  #flush() {
    const bytes = Buffer.concat(this.#queued.splice(0))
    if (this.socket.writable) this.socket.write(bytes)
    this.notify('flush')
  }

  /** Holds back a client that is ahead of the allowed packet rate, by at most a real tick. */
  async pace() {
    const ahead = this.#drainedAt - performance.now() - BURST_MS
    if (ahead > 0) await delay(Math.min(ahead, 50))
  }

  #wake() {
    for (const wake of this.#sleepers) wake()
  }

  /** Resolves when the socket reports something, or after `ms`. */
  #sleep(ms) {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer)
        this.#sleepers.delete(wake)
        resolve()
      }
      const timer = setTimeout(wake, ms)
      this.#sleepers.add(wake)
    })
  }

  /** Resolves to the first truthy result of `predicate`. Rejects on a violation, a disconnect or the timeout (ms). */
  async until(predicate, { timeout = this.options.timeout, what = String(predicate) } = {}) {
    const { pump } = this.options
    const deadline = performance.now() + timeout
    const timedOut = new Error(`Timed out waiting for ${what}`)
    for (let step = 0; ; step++) {
      if (pump) await deliver()
      if (!this.closed) this.guard(() => this.checkSilence())
      if (this.failure) throw this.failure
      const result = predicate(this)
      if (result) return result
      if (this.closed || this.disconnectReason !== undefined) throw new Disconnected(this.disconnectReason)
      if (performance.now() > deadline) {
        timedOut.message += `; last messages: ${JSON.stringify(this.messages.slice(-3))}`
        throw timedOut
      }
      // Between pumps the server gets real time for its disk and threads: more of it during login.
      if (!pump) await this.#sleep(20)
      else if (step % 2 === 1) await this.#sleep(this.level ? 1 : 10)
      else {
        if (this.level) this.#pumped.ms += 50
        await pump()
      }
    }
  }

  /** Drops the connection at once, with no checks. */
  destroy() {
    this.#flush()
    this.socket.destroy()
  }
}
