/**
 * A player on a network: a strict client, replaced by a new one at each transfer, as the game does.
 *
 *   const ola = await Traveller.join({ port, name: 'Ola' })  // resolves in a world, however many servers passed it on
 *   await ola.travel('/island home'); ola.port; ola.c.inventory
 */
import { Disconnected, StrictClient } from '../strict/index.ts'

const TRANSFER = 3

export class Traveller {
  /** The ports of all its connections. */
  route = []
  #earlier = []

  constructor(options) {
    this.options = { viewDistance: 2, ...options }
  }

  static async join(options) {
    const traveller = new this(options)
    traveller.connect({ port: options.port })
    await traveller.arrive()
    return traveller
  }

  get port() {
    return this.route.at(-1)
  }

  /** From every server. */
  get messages() {
    return [...this.#earlier, ...this.c.messages]
  }

  connect(options) {
    this.#earlier.push(...(this.c?.messages ?? []))
    this.route.push(options.port)
    this.c = StrictClient.connect({ ...this.options, ...options })
  }

  /** The options of the next connection, once the server has sent it on. */
  next() {
    const { transferredTo, cookies } = this.c
    if (transferredTo && transferredTo.host !== '127.0.0.1')
      throw new Error(`Sent to ${transferredTo.host}, not loopback`)
    return transferredTo && { port: transferredTo.port, intent: TRANSFER, cookies }
  }

  /** Follows transfers until it stands in a world for which `isThere` holds. */
  async arrive(isThere = () => true, options = undefined) {
    for (;;) {
      const { c } = this
      const waits = { what: 'a world or another server', ...options }
      await c
        .until(() => this.next() ?? (c.level && c.loaded && isThere(c)), waits)
        .catch((error) => {
          if (!(error instanceof Disconnected && this.next())) throw error
        })
      const next = this.next()
      if (!next) return c.waitForChunks()
      this.leave(c)
      this.connect(next)
    }
  }

  leave(client) {
    client.destroy()
  }

  /** Runs a command that leads to another world, on whichever server. */
  async travel(command) {
    const from = this.c.worldName
    void this.c.command(command).catch(() => {})
    await this.arrive(({ worldName }) => worldName !== from)
  }

  /** Resolves to the first line that matches, of those that come after the command. */
  async ask(command, pattern) {
    const { c } = this
    const from = c.messages.length
    await c.command(command)
    return c.until(() => c.messages.slice(from).find((line) => pattern.test(line)), {
      what: `${pattern} after ${command}`,
    })
  }

  hears(pattern) {
    return this.c.until(() => this.messages.find((line) => pattern.test(line)), { what: String(pattern) })
  }

  count(item) {
    return this.c.inventory.reduce((sum, stack) => sum + (stack?.name === item ? stack.count : 0), 0)
  }
}
