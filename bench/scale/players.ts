import assert from 'node:assert/strict'
import { phase, quantile, rateOf, timedWyspa } from '../islands/measure.ts'
import { inScratch, Life } from '../measure.ts'
import { walk } from '../walk.ts'
import type { Finding } from './finding.ts'

const SECONDS = { warmUp: 10, walk: 30 }

/** Every player walks on an island of their own, with homesteads.ts on it. */
export function measurePlayers(players: number, nodeFlags: readonly string[]): Promise<Finding[]> {
  const play = async (life: Life): Promise<Finding[]> => {
    const { server, bots } = life
    console.error(`${players} players make islands, ten a second`)
    const joined = await life.join(players, false)
    console.error('Each gets a generator, crops and minions, and walks')
    await server.ask('homesteads')
    const teleports = bots.map((bot) => bot.teleports)
    const lap = await phase(life, SECONDS.warmUp, SECONDS.walk, (seconds) => walk(bots, seconds))
    assert.deepEqual(
      bots.map((bot) => bot.teleports),
      teleports,
      'Bots were put back by the server',
    )
    const { minions, crops, generated } = lap.homesteads!
    return [
      { label: `${players} moving players: ticks a second`, value: rateOf(lap), digits: 1, atLeast: 19.9 },
      { label: 'Median tick, ms', value: quantile(lap, 0.5), digits: 1 },
      { label: 'p99 tick, ms', value: quantile(lap, 0.99), digits: 1, atMost: 50 },
      { label: 'Worst tick, ms', value: quantile(lap, 1), digits: 1 },
      { label: 'Memory, MiB', value: (await server.usage()).rssMiB, atMost: 1024 },
      { label: 'CPU, % of a core', value: lap.cpuPercent },
      { label: 'CPU for each join before, ms', value: joined.cpuMs, digits: 1 },
      { label: 'Worlds saved a second', value: lap.worldsSaved / lap.seconds },
      { label: 'Blocks generated a second', value: generated / lap.seconds },
      { label: 'Minions', value: minions, atLeast: 5 * players },
      { label: 'Crops', value: crops },
    ]
  }
  return inScratch((dir) => new Life(timedWyspa(), dir, nodeFlags, players).run(play))
}
