import { setTimeout as delay } from 'node:timers/promises'
import { Bot } from '../bot.ts'
import type { Lap } from '../islands/host.ts'
import { timedWyspa } from '../islands/measure.ts'
import { inScratch, Life } from '../measure.ts'
import type { Finding } from './finding.ts'
import { TOWER_BLOCKS } from './tower.ts'

/** After the last chunk, for the catching up and the first checkpoint. */
const AFTER_MS = 3000

async function build(life: Life): Promise<void> {
  console.error(`Building ${TOWER_BLOCKS} blocks`)
  await life.join(2, false)
  await life.server.ask('tower')
}

/** The first bot comes back to its starter island, and is there while the second comes back to the large one. */
async function load(life: Life): Promise<Finding[]> {
  const { server, contender, bots } = life
  console.error('Restarting, and loading them')
  await life.join(1, true)
  await server.ask('lap')
  const before = await server.usage()
  bots.push(new Bot(contender.dialect, await server.port, 'bot1'))
  await contender.arrive(bots[1]!, true)
  const arrived = await server.usage()
  await delay(AFTER_MS)
  const { tickMs, stallMs } = await server.ask<Lap>('lap')
  return [
    { label: `Loading ${TOWER_BLOCKS} blocks: worst tick, ms`, value: Math.max(...tickMs), digits: 1, atMost: 50 },
    { label: 'Longest hold of the main thread, ms', value: stallMs },
    { label: 'From connecting to the last chunk, ms', value: arrived.atMs - before.atMs },
    { label: 'CPU meanwhile, ms', value: arrived.cpuMs - before.cpuMs },
  ]
}

export const measureLargeIsland = (nodeFlags: readonly string[]): Promise<Finding[]> =>
  inScratch(async (dir) => {
    await new Life(timedWyspa(), dir, []).run(build)
    return new Life(timedWyspa(), dir, nodeFlags).run(load)
  })
