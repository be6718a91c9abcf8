/**
 * What players cost the database of a network. A lobby and two island servers run the real game in this process against a
 * PostgreSQL of its own; the players have no sockets. `node main.js 100` runs it with fewer.
 */
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { pino } from 'pino'
import { blockState } from '../../data/index.ts'
import { openDatabase } from '../../server/database.ts'
import { assembleGame, type RunningGame } from '../../server/game/assemble.ts'
import { LocalPostgres } from '../../server/network/local-postgres.ts'
import { Operators } from '../../server/operators.ts'
import { defaultSettings } from '../../server/settings/index.ts'
import { surroundingsOf } from '../../server/surroundings.ts'
import { startTickLoop } from '../../server/tick-loop.ts'
import { ADMIN, at } from '../../world/index.ts'
import { footnote, markdown } from '../report.ts'
import { read, type Reading } from './meter.ts'
import { type Puppet, puppet } from './puppet.ts'

const PLAYERS = Number(process.argv[2] ?? 1000)
const SECONDS = 60
const JOINS_PER_SECOND = 20
const SETUP_LIMIT_SECONDS = 600
/** Seconds between a builder's acts. */
const EVERY = { block: 2, payment: 60, chat: 300, trip: 300 }

const load = loadavg()[0]!
const dir = mkdtempSync(join(tmpdir(), 'wyspa-bench-'))
chmodSync(dir, 0o755)
const postgres = await LocalPostgres.start(join(dir, 'postgres'))
const [log, url] = [pino({ level: 'warn' }), postgres.urlOf()]
const games: RunningGame[] = []
const stops: (() => Promise<void>)[] = []
const seats: { game: RunningGame; client: Puppet }[] = []
let ticks = 0

async function startServers(): Promise<void> {
  const around = await surroundingsOf(defaultSettings({ dir }), log)
  for (const [port, role] of (['lobby', 'islands', 'islands'] as const).entries()) {
    const cluster = { database: url, role, name: `server-${port}`, leaseSeconds: 60 }
    const settings = defaultSettings({
      dir,
      cluster,
      server: { maxPlayers: PLAYERS },
      mobs: { monsterCap: 0, animalCap: 0 },
    })
    const database = await openDatabase(settings)
    const network = { membership: (await database.enter())!, ended: () => log.error('A lease ran out') }
    const { storage } = database
    const game = await assembleGame({
      ...around,
      settings,
      storage,
      network,
      operators: Operators.inMemory(),
      stopRequested() {},
    })
    game.node!.open(games.push(game))
    const stopTicking = startTickLoop(
      (hasTime) => (ticks++, game.simulation.tick(hasTime)),
      () => {},
    )
    stops.push(() => (stopTicking(), game.shutDown().finally(() => database.close())))
  }
}

function connect(n: number, port = 1, ticket?: string): void {
  const client = puppet(`Player${n}`, ticket, (to) => connect(n, to.port, to.ticket))
  seats[n] = { game: games[port - 1]!, client }
  seats[n].game.host.join(client)
}

const type = (n: number, line: string) => seats[n]!.client.intents.push({ kind: 'command', line })

/** Takes whoever is in the lobby a step towards their island. Answers with the number of those who are on one. */
function sendHome(second: number): number {
  for (const [n, { game, client }] of seats.entries()) {
    if (game !== games[0] || (second + n) % 4 !== 0 || !game.roster.byId(client.profile.id)) continue
    type(n, game.skyblock.directory.of(client.profile.id, 'player') === 'none' ? 'island create' : 'island home')
  }
  return games[1]!.roster.size + games[2]!.roster.size
}

function play(n: number, second: number, builds: boolean): void {
  const { game, client } = seats[n]!
  const player = game.roster.byId(client.profile.id)
  if (!player || game === games[0]) return
  const isDue = (act: keyof typeof EVERY) => builds && (second + n) % EVERY[act] === 0
  client.intents.push({ kind: 'move', look: { yaw: second % 360, pitch: 0 }, onGround: true })
  const block = blockState(Math.floor((second + n) / EVERY.block) % 2 ? 'iron_block' : 'air')
  if (isDue('block')) player.world.edit(ADMIN, (edit) => edit.setBlock(at(0, 70, 0), block))
  if (isDue('payment')) {
    game.skyblock.money.move({ to: { playerId: player.id }, coins: 1, reason: 'admin' })
    type(n, `pay Player${(n + 1) % PLAYERS} 1`)
  }
  if (isDue('chat')) client.intents.push({ kind: 'chat', message: 'Has anyone a spare sapling?' })
  if (isDue('trip')) type(n, 'lobby')
}

async function measure(builds: boolean): Promise<string[]> {
  const [before, ticksBefore] = [await read(url), ticks]
  for (let second = 0; second < SECONDS; second++) {
    for (let n = 0; n < PLAYERS; n++) play(n, second, builds)
    sendHome(second)
    await delay(Math.max(0, (before.seconds + second + 1) * 1000 - performance.now()))
  }
  const after = await read(url)
  const rate = (figure: keyof Reading) => (after[figure] - before[figure]) / (after.seconds - before.seconds)
  const figures = [rate('transactions'), rate('rowsWritten'), rate('logBytes') / 1024, rate('cpuMs') / 10]
  const tickRate = (ticks - ticksBefore) / games.length / (after.seconds - before.seconds)
  return [builds ? 'Building' : 'Walking', ...figures.map((each) => each.toFixed(0)), tickRate.toFixed(1)]
}

try {
  await startServers()
  const empty = await read(url)
  for (let second = 0; sendHome(second) < PLAYERS; second++) {
    if (second > SETUP_LIMIT_SECONDS) throw new Error('Not every player reached an island')
    await delay(1000)
    for (let joins = 0; joins < JOINS_PER_SECOND && seats.length < PLAYERS; joins++) connect(seats.length)
  }
  const settled = await read(url)
  const head = [`${PLAYERS} players`, 'Transactions/s', 'Rows written/s', 'Log, KiB/s', 'CPU, % of a core', 'Ticks/s']
  console.log(markdown(head, [await measure(false), await measure(true)]))
  const kib = (settled.bytes - empty.bytes) / PLAYERS / 1024
  console.log(
    `\n${kib.toFixed(0)} KiB for each new player and island; ${settled.connections} connections.\n${footnote(load)}`,
  )
} finally {
  await Promise.allSettled(stops.map((stop) => stop()))
  await postgres.stop()
  rmSync(dir, { recursive: true, force: true })
}
