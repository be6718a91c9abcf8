/**
 * What one game of Pang costs. A bot on loopback wins each board of the challenge with its stored keys, in step with
 * ticks that are run by hand. The CPU is that of the whole server's tick, from the keys to the compressed socket write.
 */
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate as turn } from 'node:timers/promises'
import { pino } from 'pino'
import { GAME_VERSION, Messages } from '../data/index.ts'
import { BOARD_COUNT, type Keys, STEPS_PER_SECOND } from '../minigames/pang/core/index.ts'
import { canonicalComponents, listen } from '../protocol/index.ts'
import { varintSize } from '../protocol/wire/writer.ts'
import { assembleGame } from '../server/game/assemble.ts'
import { Operators } from '../server/operators.ts'
import { Packs, wireLimits } from '../server/packs/index.ts'
import { loadProgression } from '../server/progression.ts'
import { defaultSettings } from '../server/settings/index.ts'
import { listenOptions } from '../server/start.ts'
import { openTemplates } from '../server/templates/index.ts'
import { openSqliteInProcess } from '../storage/index.ts'
import { Bot, Dialect } from './bot.ts'
import { decode, keysOf, recordingsOf, SEED } from './pang-solver/recording.ts'
import { footnote, markdown } from './report.ts'

const GOALS = { ms: 1, kilobytes: 100 }
const SHIFT = 0x20
const dialect = new Dialect(GAME_VERSION)
const PING = dialect.names('play', 'toClient').indexOf('ping')

const bitsOf = ({ up, down, left, right, fire }: Keys) =>
  [up, down, left, right, fire].reduce((bits, held, bit) => bits | (Number(held) << bit), 0)
const [DOWN, FIRE] = [bitsOf(keysOf('D')), bitsOf(keysOf('F'))]

class CountingBot extends Bot {
  bytes = 0

  override receiveFrame(contents: Buffer): boolean {
    this.bytes += varintSize(contents.length) + contents.length
    const isPing = this.worlds > 0 && contents[0] === 0 && contents[1] === PING
    if (isPing) this.send('pong', (w) => w.bytes(contents.subarray(2)))
    return super.receiveFrame(contents)
  }
}

const load = loadavg()[0]!
const dir = mkdtempSync(join(tmpdir(), 'wyspa-bench-'))
const server = { host: '127.0.0.1', port: 0, onlineMode: false }
const settings = defaultSettings({ dir, server, network: { packetsPerSecond: 100_000 } })
const [log, messages, storage] = [pino({ level: 'error' }), new Messages(), await openSqliteInProcess(':memory:')]
let [now, lastEntityId] = [Date.now(), 0]
const game = await assembleGame({
  ...{ settings, storage, messages, log, operators: Operators.inMemory(), stopRequested() {} },
  loadProgression: () => loadProgression(undefined, console.warn),
  packs: await Packs.open({ dir, vanillaJar: undefined, limits: wireLimits(settings), log }),
  types: openTemplates(undefined, { log, messages, canonicalComponents, buildArea: settings.islands.buildArea }),
  clock: { now: () => now },
  ids: { entityId: () => ++lastEntityId, uuid: randomUUID },
  newSeed: () => SEED,
})
const listener = await listen(listenOptions({ settings, log }, messages), game.host)
const bot = new CountingBot(dialect, listener.port, 'Bench')

/** Two turns of the event loop let a socket in this process read what was just written to it. */
const deliver = () => turn().then(() => turn())

async function tick(keys?: number): Promise<{ ms: number; bytes: number }> {
  if (keys !== undefined) bot.send('player_input', (w) => w.u8(keys))
  await deliver()
  now += 1000 / STEPS_PER_SECOND
  const [bytes, before] = [bot.bytes, process.cpuUsage()]
  game.simulation.tick(() => false)
  const { user, system } = process.cpuUsage(before)
  await deliver()
  bot.check()
  return { ms: (user + system) / 1000, bytes: bot.bytes - bytes }
}

async function choose(line: number): Promise<void> {
  for (const keys of [...Array<number>(line).fill(DOWN), FIRE]) for (const held of [0, keys]) await tick(held)
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0)

async function play(board: number) {
  await choose(2)
  await choose(board - 1)
  const ticks = []
  for (const keys of decode(recordingsOf(board).challenge!.keys)) ticks.push(await tick(bitsOf(keys)))
  const [player] = game.roster.all()
  if (game.pang.machineOf(player!)?.run?.phase !== 'cleared') throw new Error(`The keys did not win board ${board}`)
  await tick(SHIFT)
  await choose(2)
  await choose(0)
  const bytes = ticks.map((each) => each.bytes)
  const seconds = bytes.map((_, i) => sum(bytes.slice(i, i + STEPS_PER_SECOND)))
  const kilobytes = (sum(bytes) / ticks.length / 1000) * STEPS_PER_SECOND
  return { board, ms: sum(ticks.map(({ ms }) => ms)) / ticks.length, kilobytes, peak: Math.max(...seconds) / 1000 }
}

async function playAll() {
  const results = []
  for (let board = 1; board <= BOARD_COUNT; board++) results.push(await play(board))
  return results
}

try {
  while (bot.worlds < 1) await tick()
  bot.command('pang')
  while (bot.worlds < 2 || bot.chunks === 0) await tick()
  await playAll()
  const results = await playAll()
  const rows = results.map(({ board, ms, kilobytes, peak }) => [
    `${board}`,
    ms.toFixed(2),
    kilobytes.toFixed(1),
    peak.toFixed(1),
  ])
  console.log(markdown(['Board', 'CPU a tick, ms', 'KB a second', 'KB in the busiest second'], rows))
  const [ms, kilobytes] = [Math.max(...results.map(({ ms }) => ms)), Math.max(...results.map(({ peak }) => peak))]
  console.log(
    `\nAt most ${ms.toFixed(2)} ms a tick (goal ${GOALS.ms}) and ${kilobytes.toFixed(1)} KB in a second (goal ${GOALS.kilobytes}), after one round to warm up.`,
  )
  console.log(`\n${footnote(load)}`)
  if (ms > GOALS.ms || kilobytes > GOALS.kilobytes) process.exitCode = 1
} finally {
  bot.leave()
  await Promise.all([game.shutDown(), listener.close()])
  await storage.close()
  rmSync(dir, { recursive: true })
}
