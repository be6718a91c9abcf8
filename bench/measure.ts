/** The method, which is the same for both servers. docs/performance.md describes it. */
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Bot } from './bot.ts'
import type { Contender, Spread } from './contenders.ts'
import type { Usage } from './probe.ts'
import { Server } from './server.ts'
import { walk } from './walk.ts'

export const PLAYERS = 100
export const CROWD = 50
const JOIN_INTERVAL_MS = 100
const STARTS = 5
const IDLE_MS = 3000
/** By then V8 has given back the memory that it took for the start. */
const LONG_IDLE_MS = 30_000
/** Long enough for the checkpoint after the last join. */
const SETTLE_MS = 1500
const WARM_UP_SECONDS = 5
/** Wyspa tells each client the time every 20 s, and the tick rate needs two such packets. */
const WALK_SECONDS = 30
const LIFETIME_LIMIT_MS = 300_000

export type Figures = Awaited<ReturnType<typeof firstLife>>['figures'] &
  Awaited<ReturnType<typeof alone>> &
  Record<'returningJoinCpuMs' | 'crowdCpuPercent' | 'crowdTicksPerSecond', number>

export const cpuPercent = (from: Usage, to: Usage) => (100 * (to.cpuMs - from.cpuMs)) / (to.atMs - from.atMs)

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0

/** Node's flags for `--profile`. */
export const profilingInto = (folder: string | undefined): string[] =>
  folder ? ['--cpu-prof', `--cpu-prof-dir=${resolve(folder)}`] : []

/** One server process and its bots. */
export class Life {
  readonly bots: Bot[] = []
  private readonly startedAt = performance.now()
  readonly server: Server

  constructor(
    readonly contender: Contender,
    dir: string,
    nodeFlags: readonly string[],
    players = PLAYERS,
  ) {
    this.server = new Server(contender.launch(dir, players), nodeFlags)
  }

  async run<T>(work: (life: Life) => Promise<T>): Promise<T> {
    const overdue = delay(LIFETIME_LIMIT_MS, undefined, { ref: false }).then(() => assert.fail('The run took too long'))
    try {
      return await Promise.race([work(this), this.server.failure, overdue])
    } finally {
      for (const bot of this.bots) bot.leave()
      await this.server.stop()
    }
  }

  /** Milliseconds from the spawn to the listening line, if it is called before that. */
  async timeStart(): Promise<number> {
    await this.server.port
    return performance.now() - this.startedAt
  }

  /** Resolves to the CPU milliseconds for each join, and to the usage after them. */
  async join(count: number, returning: boolean): Promise<{ cpuMs: number; after: Usage }> {
    const [port, before] = [await this.server.port, await this.server.usage()]
    const first = this.bots.length
    const arrivals = Array.from({ length: count }, async (_, i) => {
      await delay(i * JOIN_INTERVAL_MS)
      const bot = (this.bots[first + i] = new Bot(this.contender.dialect, port, `bot${first + i}`))
      await this.contender.arrive(bot, returning)
    })
    await Promise.all(arrivals)
    await delay(SETTLE_MS)
    const after = await this.server.usage()
    return { cpuMs: (after.cpuMs - before.cpuMs) / count, after }
  }
}

/** The median over bots of the server's own tick count against their clock. */
function tickRate({ bots, contender }: Life): number {
  const rates = bots
    .filter(({ times }) => times.length > 1)
    .map(({ times }) => {
      const [first, last] = [times[0]!, times.at(-1)!]
      return (1000 * (contender.ticksIn(last.fields) - contender.ticksIn(first.fields))) / (last.atMs - first.atMs)
    })
  return median(rates)
}

async function moveAbout(life: Life) {
  const { server, bots, contender } = life
  const teleports = bots.map((bot) => bot.teleports)
  await walk(bots, WARM_UP_SECONDS)
  for (const bot of bots) bot.times = []
  const before = await server.usage()
  await walk(bots, WALK_SECONDS)
  const after = await server.usage()
  const ticksPerSecond = tickRate(life)
  await delay(SETTLE_MS)

  for (const bot of bots) bot.check()
  const putBack = bots.filter((bot, i) => bot.teleports !== teleports[i]).length
  assert.equal(putBack, 0, `${putBack} bots were put back by the server`)
  assert(ticksPerSecond >= contender.minTickRate, `The server fell to ${ticksPerSecond.toFixed(1)} ticks a second`)
  return { movingCpuPercent: cpuPercent(before, after), fullRssMiB: after.rssMiB, ticksPerSecond }
}

async function firstLife(life: Life) {
  const { server } = life
  await server.port
  await delay(IDLE_MS)
  const rested = await server.usage()
  await delay(IDLE_MS)
  const idle = await server.usage()
  const first = await life.join(1, false)
  const others = await life.join(PLAYERS - 1, false)
  const moving = await moveAbout(life)
  const figures = {
    idleRssMiB: idle.rssMiB,
    idleCpuPercent: cpuPercent(rested, idle),
    firstJoinCpuMs: first.cpuMs,
    newJoinCpuMs: others.cpuMs,
    playerRssMiB: (moving.fullRssMiB - first.after.rssMiB) / (PLAYERS - 1),
    ...moving,
  }
  return { figures, positions: life.bots.map((bot) => bot.position) }
}

/** Lends a new folder, and removes it afterwards. */
export async function inScratch<T>(work: (dir: string) => Promise<T>): Promise<T> {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-bench-'))
  try {
    return await work(dir)
  } finally {
    rmSync(dir, { recursive: true, force: true })
  }
}

/** Starts with nobody connected, each in a new folder. */
async function alone(contender: Contender) {
  console.error(`${contender.name}: starting ${STARTS} times`)
  const start = (restMs: number) => async (life: Life) => {
    const { server } = life
    const [ms, { cpuMs }] = [await life.timeStart(), await server.usage()]
    await delay(restMs)
    return { ms, cpuMs, rssMiB: (await server.usage()).rssMiB }
  }
  const starts = []
  for (let i = 0; i < STARTS; i++) {
    starts.push(await inScratch((dir) => new Life(contender, dir, []).run(start(i === 0 ? LONG_IDLE_MS : 0))))
  }
  return {
    startMs: median(starts.map(({ ms }) => ms)),
    startCpuMs: median(starts.map(({ cpuMs }) => cpuMs)),
    longIdleRssMiB: starts[0]!.rssMiB,
  }
}

async function apart(contender: Contender, dir: string, nodeFlags: readonly string[]) {
  console.error(`${contender.name}: starting, ${PLAYERS} new players, walking`)
  const { figures, positions } = await new Life(contender, dir, nodeFlags).run(firstLife)
  console.error(`${contender.name}: restarting, ${PLAYERS} returning players`)
  const returningJoinCpuMs = await new Life(contender, dir, nodeFlags).run(async (life) => {
    await life.join(1, true)
    const { cpuMs } = await life.join(PLAYERS - 1, true)
    const placed = life.bots.map((bot) => bot.placed)
    if (contender.savesPlayers) assert.deepEqual(placed, positions, 'Bots did not come back where their walk ended')
    return cpuMs
  })
  return { ...figures, returningJoinCpuMs }
}

function together(contender: Contender, dir: string, nodeFlags: readonly string[]) {
  console.error(`${contender.name}: ${CROWD} players in one place, walking`)
  return new Life(contender, dir, nodeFlags).run(async (life) => {
    await life.join(CROWD, false)
    const { movingCpuPercent, ticksPerSecond } = await moveAbout(life)
    return { crowdCpuPercent: movingCpuPercent, crowdTicksPerSecond: ticksPerSecond }
  })
}

export async function measure(
  contender: (spread: Spread) => Contender,
  nodeFlags: readonly string[],
): Promise<Figures> {
  return {
    ...(await alone(contender('apart'))),
    ...(await inScratch((dir) => apart(contender('apart'), dir, nodeFlags))),
    ...(await inScratch((dir) => together(contender('together'), dir, nodeFlags))),
  }
}
