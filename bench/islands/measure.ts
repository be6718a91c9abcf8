/** The method of the island benchmark. docs/performance.md describes it. */
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { type Contender, wyspa } from '../contenders.ts'
import { cpuPercent, inScratch, Life } from '../measure.ts'
import { walk } from '../walk.ts'
import type { Lap } from './host.ts'

export const ISLANDS = 50
export const MIN_TICK_RATE = 19.5
const SECONDS = { warmUp: 5, walk: 30, idle: 15, settle: 3, flooding: 20, building: 8 }
/** The hunted player's circle, wide enough to keep the mobs looking for new paths. */
const HUNTED_RADIUS = 4

export interface Phase extends Lap {
  readonly cpuPercent: number
}

export type Phases = Awaited<ReturnType<typeof playThrough>>

export const rateOf = ({ tickMs, seconds }: Phase): number => tickMs.length / seconds
export const quantile = ({ tickMs }: Phase, share: number): number =>
  tickMs.toSorted((a, b) => a - b)[Math.ceil(share * tickMs.length) - 1]!

/** With host.ts round it. */
export function timedWyspa(): Contender {
  const plain = wyspa()
  return {
    ...plain,
    launch(dir, players) {
      const { args, env } = plain.launch(dir, players)
      return { args: args.with(0, fileURLToPath(new URL('host.js', import.meta.url))), env }
    },
  }
}

/** Does something for `before` seconds, and then measures while doing it for `seconds` more. */
export async function phase(life: Life, before: number, seconds: number, doing: (seconds: number) => Promise<unknown>) {
  const { server, bots } = life
  await doing(before)
  const from = await server.usage()
  await server.ask<Lap>('lap')
  await doing(seconds)
  const lap = await server.ask<Lap>('lap')
  for (const bot of bots) bot.check()
  return { ...lap, cpuPercent: cpuPercent(from, await server.usage()) } satisfies Phase
}

const waiting = (seconds: number) => delay(seconds * 1000)

async function playThrough(life: Life) {
  const { bots, server } = life
  console.error(`${ISLANDS} players make islands, walk, stand still and leave`)
  await life.join(ISLANDS, false)
  const quiet = await phase(life, SECONDS.warmUp, SECONDS.walk, (seconds) => walk(bots, seconds))
  const occupied = await phase(life, SECONDS.settle, SECONDS.idle, waiting)
  for (const bot of bots.splice(0)) bot.leave()
  const empty = await phase(life, SECONDS.settle, SECONDS.idle, waiting)

  console.error('They come back and walk, beside a busy island')
  await life.join(ISLANDS, true)
  await life.join(1, false)
  const [others, hunted] = [bots.slice(0, ISLANDS), bots[ISLANDS]!]
  const { teleports } = hunted
  await server.ask('busy')
  await hunted.until(() => hunted.teleports > teleports)
  const busy = await phase(life, SECONDS.flooding, SECONDS.walk, (seconds) =>
    Promise.all([walk(others, seconds), walk([hunted], seconds, HUNTED_RADIUS)]),
  )
  return { busy, quiet, occupied, empty }
}

const onFreshServer = <T>(nodeFlags: readonly string[], work: (life: Life) => Promise<T>): Promise<T> =>
  inScratch((dir) => new Life(timedWyspa(), dir, nodeFlags).run(work))

export const measureIslands = (nodeFlags: readonly string[]): Promise<Phases> => onFreshServer(nodeFlags, playThrough)

/** The clocks are built on one more island, whose owner stays to watch them. */
export const measureRedstone = (nodeFlags: readonly string[], islands: number, seconds: number) =>
  onFreshServer(nodeFlags, async (life) => {
    const walking = (time: number) => walk(life.bots.slice(0, islands), time)
    console.error(`${islands} players make islands and walk`)
    await life.join(islands, false)
    const quiet = await phase(life, SECONDS.warmUp, seconds, walking)
    console.error('They go on beside an island of clocks')
    await life.join(1, false)
    await life.server.ask('clocks')
    const busy = await phase(life, SECONDS.building, seconds, walking)
    return { quiet, busy, lag: await life.server.ask<string[]>('lag') }
  })
