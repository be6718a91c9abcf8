/**
 * The production game with a manual clock, a seed, in-memory SQLite and recording clients. No sockets, no sleeping.
 *
 *   const game = await testGame({ seed: 7, settings: { world: { randomTickSpeed: 0 } } })
 *   const ola = await game.owner('Ola')          // joined, island created, standing on it (`game.join` = lobby only)
 *   const kuba = await game.visitor('Kuba', ola) // on Ola's island
 *   ola.island.set(at(10, 64, 10), 'oak_slab[type=top]'); ola.island.fill(from, to, 'stone')
 *   ola.hold('oak_planks', 4); ola.standAt(at(10.5, 65, 12.5)); ola.useOn(at(10, 64, 10), 'up'); ola.dig(pos)
 *   game.tick(40); ola.island.nameAt(pos); ola.island.items(); ola.count('dirt'); ola.messages; ola.client.window
 *   await ola.command('island home')             // also waits for loading and saving; `await game.console('op Ola')`
 *   const again = await game.restart()           // or game.crash(): the same database, a new game
 *
 * Each action of a TestPlayer queues its intent and runs one tick; `send` only queues. The classic island fills x and z
 * from -3 to 3, with grass at y 64. An error in the log fails the tick that made it, unless `expectErrors` is set.
 */
import { Writable } from 'node:stream'
import { setImmediate as turn } from 'node:timers/promises'
import { pino } from 'pino'
import { Messages } from '../../data/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { builtinGameData } from '../../recipes/load.ts'
import { assembleGame } from '../../server/game/assemble.ts'
import { Operators } from '../../server/operators.ts'
import { loadProgression } from '../../server/progression.ts'
import { defaultSettings } from '../../server/settings/index.ts'
import { openTemplates } from '../../server/templates/index.ts'
import { openSqliteInProcess } from '../../storage/index.ts'
import { Random } from '../../world/index.ts'
import { RecordingClient } from './recording-client.ts'
import { TestPlayer } from './test-player.ts'
import { TestWorld } from './test-world.ts'

/** A test that wants mobs to spawn by themselves sets the caps. */
const NO_WILD_MOBS = { monsterCap: 0, animalCap: 0 }

let shared
const sharedData = () =>
  (shared ??= { data: builtinGameData(), messages: new Messages(), progression: loadProgression() })

/** Spares each test a load of the packs. To try reloading, pass a real `Packs` in `surroundings`. */
const builtinOnly = (data) => ({
  data,
  list: () => [{ name: 'vanilla', enabled: true }],
  ...Object.fromEntries(
    ['reload', 'enable', 'disable'].map((name) => [name, async () => ({ ok: false, reason: 'busy' })]),
  ),
})

/** `dir` holds an operator's `progression` folder; `surroundings` replaces parts of the wiring; `wrapStorage` lets a test make the database slow or failing. */
export async function testGame(options = {}) {
  const game = new TestGame()
  await game.start(options)
  return game
}

export class TestGame {
  /** Every line logged, as `{ level, msg }`. */
  logs = []
  stopRequested = false
  #failures = []

  async start(options) {
    const { seed = 1, settings = {}, expectErrors = false, wrapStorage = (storage) => storage } = options
    const random = new Random(seed, `run ${options.run ?? 0}`)
    const hex = () => (random.bits() >>> 0).toString(16).padStart(8, '0')
    const uuid = () => (hex() + hex() + hex() + hex()).replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-')
    let lastEntityId = 0
    const write = (chunk, _, done) => {
      const { level, msg, err } = JSON.parse(chunk)
      this.logs.push({ level, msg })
      if (level >= 50 && !expectErrors) this.#failures.push(`${msg}\n${err?.stack ?? ''}`)
      done()
    }
    this.options = options
    /** The ids of all who have connected, also before a restart. */
    this.everyone = new Set(options.everyone)
    this.now = options.now ?? Date.UTC(2026, 0, 1)
    this.settings = defaultSettings({
      ...settings,
      mobs: { ...NO_WILD_MOBS, ...settings.mobs },
      server: { onlineMode: false, ...settings.server },
    })
    this.storage = options.storage ?? (await openSqliteInProcess(':memory:'))
    this.operators = options.operators ?? Operators.inMemory()
    this.log = pino(new Writable({ write }))
    Object.assign(this, sharedData())
    const { log, messages } = this
    this.types = openTemplates(undefined, {
      log,
      messages,
      canonicalComponents,
      buildArea: this.settings.islands.buildArea,
    })
    /** The assembled parts: `parts.skyblock`, `parts.roster`, `parts.host`, ... */
    this.parts = await assembleGame({
      messages: this.messages,
      types: this.types,
      loadProgression: () => (options.dir ? loadProgression(options.dir, (line) => log.warn(line)) : this.progression),
      packs: builtinOnly(this.data),
      settings: this.settings,
      storage: wrapStorage(this.storage),
      operators: this.operators,
      log: this.log,
      clock: { now: () => this.now },
      ids: { entityId: () => ++lastEntityId, uuid },
      newSeed: () => random.int(0, 2 ** 31 - 1),
      stopRequested: () => (this.stopRequested = true),
      ...options.surroundings,
    })
    this.lobby = new TestWorld(this, this.parts.skyblock.lobby.world)
  }

  /**
   * Runs ticks, 50 ms of the clock each. Saves complete only when the test awaits, so the clock stands still rather
   * than let the game pause for one; `settle` lets them through.
   */
  tick(count = 1) {
    for (let i = 0; i < count; i++) {
      this.now += 50
      if (this.parts.checkpoints.stalled && !this.options.wrapStorage) this.now -= 50
      this.parts.simulation.tick(() => true)
      if (this.#failures.length > 0) throw new Error(`The game logged an error: ${this.#failures.splice(0).join('\n')}`)
    }
  }

  /** Ticks until `done()`, and returns how many it took. */
  tickUntil(done, limit = 20_000) {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (done()) return ticks
      this.tick()
    }
    throw new Error(`Still not so after ${limit} ticks: ${done}`)
  }

  /** Ticks, letting the database answer between ticks. */
  async run(count) {
    for (let i = 0; i < count; i++) {
      this.tick()
      await turn()
    }
  }

  /** Ticks until nothing is loading or saving. */
  async settle(limit = 50) {
    do await this.run(1)
    while ((this.parts.tasks.busy || this.parts.skyblock.loaded.busy) && --limit > 0)
  }

  /** Moves the calendar without ticking. */
  async skipMinutes(minutes) {
    await this.settle()
    this.now += minutes * 60_000
  }

  /** Connects, and returns at once; `join` also waits. Options: `locale`, `id`. */
  connect(name, options) {
    const client = new RecordingClient(name, options)
    this.everyone.add(client.profile.id)
    this.parts.host.join(client)
    return new TestPlayer(this, client)
  }

  async join(name, options) {
    const player = this.connect(name, options)
    await this.settle()
    return player
  }

  async owner(name, options) {
    const player = await this.join(name, options)
    await player.command('island create')
    await player.command('island home')
    player.messages.length = 0
    return player
  }

  async visitor(name, host, options) {
    const guest = await this.join(name, options)
    this.parts.skyblock.travel.teleport(guest.player, host.player.world, host.player.body.pose)
    this.tick()
    guest.messages.length = 0
    return guest
  }

  /** The record of the island that an online player owns or belongs to. */
  recordOf({ client }, kind = 'player') {
    return this.parts.skyblock.directory.of(client.profile.id, kind)
  }

  /** Sets the scene: changes that record. */
  change(player, changes, kind = 'player') {
    return this.parts.skyblock.directory.update(this.recordOf(player, kind), () => changes)
  }

  /** Sets the scene: fills a player's wallet, and the bank of the island that their commands act on. */
  fund({ player }, { wallet = 0, coins = 0, crystals = 0 }) {
    const { skyblock } = this.parts
    skyblock.money.move({ to: { playerId: player.id }, coins: wallet, reason: 'admin' })
    if (coins + crystals > 0)
      skyblock.money.move({ to: { island: skyblock.subjectOf(player) }, coins, crystals, reason: 'admin' })
  }

  /** Someone on the host's team, standing beside them. */
  async member(name, host, role = 'member', options = undefined) {
    const guest = await this.visitor(name, host, options)
    this.change(host, { members: [...this.recordOf(host).members, { id: guest.player.id, name, role }] })
    return guest
  }

  /** Runs a console line, and returns what was logged meanwhile. */
  async console(line) {
    const from = this.logs.length
    this.parts.runCommand(line)
    await this.settle()
    return this.logs.slice(from).map(({ msg }) => msg)
  }

  async restart(options) {
    await this.parts.shutDown()
    return this.crash(options)
  }

  /** A new game on whatever has been committed so far. */
  async crash(options) {
    await turn()
    const { storage, operators, now, everyone } = this
    const run = (this.options.run ?? 0) + 1
    return testGame({ ...this.options, wrapStorage: undefined, storage, operators, now, everyone, run, ...options })
  }
}
