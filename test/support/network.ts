/**
 * Several production games as one network, in step on a manual clock. They share an in-memory SQLite database, which runs
 * the same coordination queries as PostgreSQL does; test/full/network has the real one.
 *
 *   const net = await testNetwork()                  // net.lobby, net.one, net.two; or testNetwork({ islands: 1 })
 *   const ola = await net.owner('Ola')               // a TestPlayer who follows transfers; ola.game is their server
 *   await ola.command('pay Kuba 5'); await net.run(40)
 *   net.one.halted = true                            // as if killed or suspended; net.away = true takes the database away
 */
import { setImmediate as turn } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { Kysely, sql, SqliteDialect } from 'kysely'
import { onTestFinished } from 'vitest'
import { listen } from '../../protocol/index.ts'
import { enterNetwork, identityOf } from '../../server/network/index.ts'
import { defaultSettings } from '../../server/settings/index.ts'
import { listenOptions } from '../../server/start.ts'
import { dispatchTo, inTurn, storageOver } from '../../storage/calls.ts'
import { StorageError } from '../../storage/index.ts'
import { migrate, migrations } from '../../storage/migrations.ts'
import { sharedQueries } from '../../storage/network/coordination.ts'
import { testGame } from './game.ts'
import { RecordingClient } from './recording-client.ts'
import { TestPlayer } from './test-player.ts'

/** Ticks in which nothing is under way, after which the network counts as quiet. */
const QUIET_TICKS = 4

export async function testNetwork({ islands = 2, ...options } = {}) {
  const net = new TestNetwork(options)
  await migrate(net.db, 'test', 0, migrations)
  net.lobby = await net.add('lobby', 'lobby')
  for (const name of ['one', 'two'].slice(0, islands)) net[name] = await net.add(name, 'islands')
  await net.run(25)
  return net
}

class TestNetwork {
  now = Date.UTC(2026, 0, 1)
  games = []
  players = []
  away = false
  /** Return true for a call that is to be done and then reported as failed. */
  losesAnswer = () => false
  #bells = new Map()
  #queue = inTurn((work) => work())

  constructor(options) {
    this.options = options
    this.sqlite = new Database(':memory:')
    this.sqlite.function('clock', () => this.now)
    this.db = new Kysely({ dialect: new SqliteDialect({ database: this.sqlite }) })
  }

  #open() {
    const ring = async (_, ids) => this.#bells.forEach((wake, id) => (ids === 'all' || ids.includes(id)) && wake(true))
    const engine = { now: sql`clock()`, lock: sql``, lockOrSkip: sql``, ring }
    const bell = (id) => new Promise((wake) => this.#bells.set(id, wake))
    const dispatch = dispatchTo(sharedQueries({ db: this.db, pulse: this.db, engine, bell }))
    const attempt = async (call) => {
      const answer = this.away ? undefined : await dispatch(call)
      if (this.away || this.losesAnswer(call)) throw new StorageError('Cannot reach the database')
      return answer
    }
    return storageOver(
      (call) => (call.method === 'bell' ? dispatch(call) : this.#queue(() => attempt(call))),
      () => {},
    )
  }

  async add(name, role) {
    const { sockets, settings: given = {}, ...options } = this.options
    const server = { host: '127.0.0.1', port: 0, viewDistance: 2, ...given.server }
    const network = { packetsPerSecond: 100_000, ...given.network }
    const settings = {
      ...given,
      server,
      network,
      cluster: { database: 'shared', role, name, hopSeconds: 0, ...given.cluster },
    }
    const [storage, all, run] = [this.#open(), defaultSettings(settings), this.games.length]
    const membership = await enterNetwork(storage, identityOf(all, `${name}-${run}`), all.cluster, (ms) =>
      this.run(ms / 50),
    )
    const surroundings = { network: { membership, ended: () => Object.assign(game, { ended: true, halted: true }) } }
    const game = await testGame({
      ...options,
      settings,
      storage,
      wrapStorage: (it) => it,
      now: this.now,
      run,
      surroundings,
    })
    const listener = sockets && (await listen(listenOptions(game, game.messages), game.parts.host))
    if (listener) onTestFinished(() => listener.close())
    Object.assign(game, { name, port: listener ? listener.port : 30_000 + run, settle: () => this.settle() })
    game.parts.node.open(game.port)
    this.games.push(game)
    return game
  }

  /** For strict clients. */
  pump = () => {
    this.now += 50
    for (const game of this.games.filter(({ halted }) => !halted)) {
      game.now = this.now - 50
      game.tick()
    }
    for (const player of this.players) this.#follow(player)
  }

  async run(ticks) {
    for (let i = 0; i < ticks; i++) {
      this.pump()
      await turn()
    }
  }

  /** Until no server has had anything under way for a few ticks. Changes may still wait for the next checkpoint. */
  async settle(limit = 200) {
    for (let quiet = 0; quiet < QUIET_TICKS && limit-- > 0;) {
      await this.run(1)
      quiet = this.games.some(({ halted, parts }) => !halted && parts.tasks.busy) ? 0 : quiet + 1
    }
  }

  /** Until every server has read what the others have changed. */
  async spread() {
    await this.run(45)
    await this.settle()
  }

  async until(done, limit = 1000) {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (done()) return ticks
      await this.run(1)
    }
    throw new Error(`Still not so after ${limit} ticks: ${done}`)
  }

  /** Returns at once. With `stays`, they follow no transfer. */
  connect(name, { at = this.lobby, stays = false, ...options } = {}) {
    const player = at.connect(name, options)
    if (!stays) this.players.push(player)
    return player
  }

  async join(name, options) {
    const player = this.connect(name, options)
    await this.until(() => player.player || player.client.kicked)
    await this.settle()
    return player
  }

  async owner(name, options) {
    const player = await this.join(name, options)
    await player.command('island create')
    await this.travel(player, 'island home')
    player.messages.length = 0
    return player
  }

  /** Runs a command, and waits until they are in another world. */
  async travel(player, line) {
    const from = player.player.world.id
    await player.command(line)
    await this.until(() => player.player && player.player.world.id !== from)
    await this.settle()
  }

  /** The chat is kept, so that a test sees all of it. */
  #follow(player) {
    const { transferredTo, profile, options, messages } = player.client
    if (!transferredTo) return
    const client = new RecordingClient(profile.name, {
      id: profile.id,
      locale: options.locale,
      ticket: transferredTo.ticket,
    })
    Object.assign(
      player,
      new TestPlayer(
        this.games.find(({ port }) => port === transferredTo.port),
        Object.assign(client, { messages }),
      ),
    )
    player.game.parts.host.join(client)
  }

  /** The servers that have the player's island in memory. */
  hostsOf(record) {
    return this.games
      .filter(({ halted, parts }) => !halted && parts.skyblock.loaded.get(record))
      .map(({ name }) => name)
  }

  /** What the database says of a purse: `{ balance, ledger }`. */
  purse(key) {
    const [kind, id] = key.split('/')
    const [table, row, path] =
      kind === 'player' ? ['documents', `account/${id}`, 'wallet'] : ['islands', id, 'sections.bank']
    const one = (query, ...values) =>
      this.sqlite
        .prepare(query)
        .pluck()
        .get(...values) ?? 0
    return {
      balance: one(`select json_extract(data, '$.${path}.coins') from ${table} where id = ?`, row),
      ledger: one('select sum(coins) from ledger where purse = ?', key),
    }
  }
}
