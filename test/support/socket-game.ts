/**
 * The test game behind the real listener, on a free loopback port. Ticks run while a strict client waits.
 *
 *   const server = await socketGame({ seed: 7 })      // the options of `testGame`, and `recordDir`, `realTime`
 *   const ola = await server.owner('Ola')             // a StrictClient on its new island (`server.join` = lobby only)
 *   const kuba = await server.visitor('Kuba', ola)
 *   server.worldOf(ola).set(at(1, 65, 1), 'stone'); await server.run(20); ola.blockAt(1, 65, 1)
 *
 * When the test ends, every client runs its last checks and the listener closes.
 */
import { onTestFinished } from 'vitest'
import { listen } from '../../protocol/index.ts'
import { listenOptions } from '../../server/start.ts'
import { startTickLoop } from '../../server/tick-loop.ts'
import { StrictClient } from '../strict/index.ts'
import { testGame } from './game.ts'
import { TestWorld } from './test-world.ts'

/** The flood limit counts real time, and pumped ticks take almost none. */
const PACKETS_PER_SECOND = 100_000

/** With `realTime` the game ticks by itself 20 times a second, for clients that pump nothing. */
export async function socketGame({ recordDir, realTime = false, settings = {}, ...options } = {}) {
  const game = await testGame({
    ...options,
    settings: {
      ...settings,
      server: { host: '127.0.0.1', port: 0, viewDistance: 2, ...settings.server },
      network: { packetsPerSecond: PACKETS_PER_SECOND, ...settings.network },
    },
  })
  const { log, messages, parts } = game
  const listener = await listen(listenOptions({ settings: game.settings, log, recordDir }, messages), parts.host)
  const server = new SocketGame(game, listener, realTime)
  onTestFinished(() => server.close())
  return server
}

class SocketGame {
  #clients = []
  #listener
  #stopTicking
  #tickFailure
  #closed

  constructor(game, listener, realTime) {
    this.game = game
    this.port = listener.port
    this.#listener = listener
    if (realTime) this.#stopTicking = startTickLoop(this.#timedTick, () => {})
    else this.pump = () => game.tick()
  }

  #timedTick = () => {
    try {
      this.game.tick()
    } catch (error) {
      this.#tickFailure ??= error
    }
  }

  /** Options are those of `StrictClient.join`. */
  async join(name, options) {
    const { port, pump } = this
    const client = await StrictClient.join({ port, pump, name, packetsPerSecond: PACKETS_PER_SECOND, ...options })
    this.#clients.push(client)
    await client.waitForChunks()
    return client
  }

  async owner(name, options) {
    const client = await this.join(name, options)
    await client.command('/island create')
    await this.game.settle()
    await this.travel(client, '/island home')
    return client
  }

  async visitor(name, host, options) {
    const guest = await this.join(name, options)
    await this.travel(guest, () => this.game.console(`tp ${guest.name} ${host.name}`))
    await this.sync()
    return guest
  }

  /** Runs the client's command, or a function, and waits for the next world and its chunks. */
  async travel(client, how) {
    const from = client.worldName
    await (typeof how === 'string' ? client.command(how) : how())
    await client.waitForWorld(from)
    await client.waitForChunks()
  }

  /** Runs a console line, and lets every client see its effects. */
  async console(line) {
    const logged = await this.game.console(line)
    await this.sync()
    return logged
  }

  /** Lets at least `ticks` pass, far quicker than a client's own `ticks`. */
  async run(ticks) {
    await this.game.run(ticks)
    await this.sync()
  }

  /** Waits until every connected client has read all that was sent to it. */
  async sync() {
    for (const client of this.#clients) if (!client.socket.destroyed && !client.disconnectReason) await client.sync()
  }

  playerOf(client) {
    return this.game.parts.roster.byId(client.uuid)
  }

  worldOf(client) {
    return new TestWorld(this.game, this.playerOf(client).world)
  }

  close() {
    return (this.#closed ??= this.#close())
  }

  async #close() {
    try {
      for (const client of this.#clients) await client.close()
      if (this.#tickFailure) throw this.#tickFailure
    } finally {
      for (const client of this.#clients) client.destroy()
      this.#stopTicking?.()
      await Promise.all([this.game.parts.shutDown(), this.#listener.close()])
      await this.game.storage.close()
    }
  }
}
