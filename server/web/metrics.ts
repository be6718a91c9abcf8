import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client'
import type { Hosting } from '../attachment.ts'
import type { Gallery } from './gallery.ts'
import type { Reply } from './reply.ts'

/** prom-client's gauges with a counter's suffix, which `promtool` rejects. Each is the sum of one that stays. */
const MISNAMED = ['handles', 'requests', 'resources'].map((what) => `nodejs_active_${what}_total`)

/** Figures of the whole server. No label names an island or a player. */
export class Metrics {
  private readonly registry = new Registry()
  private readonly requests

  constructor({ game, settings }: Hosting, gallery: Gallery) {
    const { timings, roster, skyblock, checkpoints } = game
    const registers = [this.registry]
    const named = (name: string, help: string) => ({ name: `wyspa_${name}`, help, registers })
    const gauge = (name: string, help: string, read: () => number) =>
      new Gauge({
        ...named(name, help),
        collect() {
          this.set(read())
        },
      })
    const total = (name: string, help: string, read: () => number) =>
      new Counter({
        ...named(name, help),
        collect() {
          this.reset()
          this.inc(read())
        },
      })
    const worlds = () => Array.from(skyblock.places(), ({ world }) => world)

    gauge('players_online', 'Players in the game.', () => roster.size)
    gauge('players_max', 'Players who may be in the game at once.', () => settings.server.maxPlayers)
    gauge('islands_loaded', 'Islands in memory.', () => [...skyblock.loaded.all()].length)
    gauge('entities', 'Entities in all worlds.', () => worlds().reduce((sum, { entities }) => sum + entities.size, 0))
    gauge('saving_stalled', '1 while play is paused because saving has stalled.', () => Number(checkpoints.stalled))
    total('ticks_total', 'Ticks run.', () => timings.recent().total)
    gauge('ticks_per_second', 'Ticks a second, over the last 200.', () => timings.recent().tps)
    new Gauge({
      ...named('tick_duration_seconds', 'What a tick took, over the last 200.'),
      labelNames: ['stat'],
      collect() {
        const { meanMs: mean, medianMs: median, p95Ms: p95, p99Ms: p99, maxMs: max } = timings.recent()
        for (const [stat, ms] of Object.entries({ mean, median, p95, p99, max })) this.set({ stat }, ms / 1000)
      },
    })
    const made = new Counter(named('coins_made_total', 'Coins that came into the economy.'))
    const spent = new Counter(named('coins_spent_total', 'Coins that left the economy.'))
    skyblock.money.moved.on(({ from, to, coins }) => {
      if (!from) made.inc(coins)
      if (!to) spent.inc(coins)
    })
    total('pictures_drawn_total', 'Pictures of islands drawn.', () => gallery.drawn)
    gauge('pictures_waiting', 'Pictures being drawn or waiting to be.', () => gallery.waiting)
    this.requests = new Counter({ ...named('http_requests_total', 'HTTP requests answered.'), labelNames: ['code'] })

    collectDefaultMetrics({ register: this.registry })
    for (const name of MISNAMED) this.registry.removeSingleMetric(name)
  }

  answered(code: number): void {
    this.requests.inc({ code })
  }

  async report(): Promise<Reply> {
    return { status: 200, type: this.registry.contentType, body: await this.registry.metrics() }
  }
}
