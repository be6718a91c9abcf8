import { Connection, Disconnected } from './connection.ts'
import { offlineUuid, REPLIES } from './play/replies.ts'
import { ChatSession } from './play/signed-chat.ts'

/** Round trips without a chunk after which the server is taken to have no more. */
const QUIET_ROUNDS = 3

/** A client's life without its actions: logging in, answering by itself, keeping step with the server, leaving. */
export class JoiningClient extends Connection {
  chatSession = new ChatSession(this)
  #pingsSent = 0
  #lastPong = 0
  #reportedArrival
  #messagesRead = 0

  /** Starts logging in and returns at once. */
  static connect(options) {
    const { name = 'Strict', uuid = offlineUuid(name), intent = 2 } = options
    const client = new this(options)
    client.cookies = new Map(options.cookies)
    client.handshake(intent)
    client.send('login_start', { username: name, playerUUID: uuid })
    return client
  }

  /** Resolves once the loading screen has closed. Rejects with `Disconnected` if the server refuses. */
  static async join(options) {
    const client = this.connect(options)
    try {
      await client.until(() => client.level, { what: 'the login packet' })
      await client.ready()
      return client
    } catch (error) {
      client.destroy()
      throw error
    }
  }

  answer({ state, name, params }) {
    REPLIES[state]?.[name]?.(this, params)
    if (name === 'ping_response') this.#lastPong = Number(params.id)
    if (this.loaded && this.#reportedArrival !== this.arrival) {
      this.#reportedArrival = this.arrival
      if (this.options.reportLoaded !== false) this.send('player_loaded')
    }
  }

  /**
   * Ends the client's tick and resolves when the server has ended the tick that handled everything sent so far. The
   * promise may be ignored: a failure comes again from the next wait and from `close`.
   */
  sync() {
    const id = ++this.#pingsSent
    this.send('tick_end')
    this.send('ping_request', { id })
    const answered = this.until(() => this.#lastPong >= id, { what: 'the answer to a ping' }).then(() => this.pace())
    answered.catch(() => {})
    return answered
  }

  /** Lets at least `count` server ticks pass. */
  async ticks(count) {
    for (let tick = 0; tick < count; tick++) await this.sync()
  }

  /** Waits until the loading screen has closed and the server knows it. */
  async ready() {
    while (!this.loaded) await this.sync()
    await this.sync()
  }

  /** Waits for a world other than `from`, and until it is ready. */
  async waitForWorld(from) {
    await this.until(() => this.worldName !== from, { what: `a world other than ${from}` })
    await this.ready()
  }

  /** Waits until the server has no more chunks to send. */
  async waitForChunks() {
    for (let quiet = 0; quiet < QUIET_ROUNDS;) {
      const before = this.chunksReceived
      await this.sync()
      quiet = this.loaded && this.chunksReceived === before ? quiet + 1 : 0
    }
  }

  /** The first chat line that matches (a RegExp or a substring) after the line that the previous call returned. */
  async waitForMessage(pattern, options) {
    const matches = (line) => (typeof pattern === 'string' ? line.includes(pattern) : line.search(pattern) >= 0)
    const find = () => this.messages.findIndex((line, index) => index >= this.#messagesRead && matches(line)) + 1
    this.#messagesRead = await this.until(find, { what: `a message matching ${pattern}`, ...options })
    return this.messages[this.#messagesRead - 1]
  }

  /** Resolves to the server's reason, or to undefined if it closed without one. */
  async waitForDisconnect(options) {
    await this.until(() => this.closed || this.disconnectReason !== undefined, { what: 'a disconnect', ...options })
    return this.disconnectReason
  }

  /** Takes the remaining chunks, runs the last checks and leaves. Throws the first violation of the connection. */
  async close() {
    try {
      if (this.level && !this.socket.destroyed) {
        await this.waitForChunks()
        this.guard(() => ['arrived', 'finish'].forEach((hook) => this.notify(hook)))
      }
    } catch (error) {
      if (!(error instanceof Disconnected)) throw error
    } finally {
      this.destroy()
    }
    if (this.failure) throw this.failure
  }
}
