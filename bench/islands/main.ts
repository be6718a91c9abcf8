/** `npm run bench:islands`. The report goes to standard output and progress to standard error. */
import { Command } from 'commander'
import { loadavg } from 'node:os'
import { profilingInto } from '../measure.ts'
import { footnote, markdown } from '../report.ts'
import { ISLANDS, measureIslands, MIN_TICK_RATE, type Phase, quantile, rateOf } from './measure.ts'

const { profile } = new Command('npm run bench:islands --')
  .description('measure what a busy island costs the others, and what an idle one costs, on loopback')
  .option('--profile <folder>', 'write a CPU profile of the server there; this inflates its figures')
  .parse()
  .opts<{ profile?: string }>()

function row(label: string, phase: Phase, islands?: number): string[] {
  const meanMs = phase.tickMs.reduce((sum, ms) => sum + ms) / phase.tickMs.length
  return [
    label,
    rateOf(phase).toFixed(1),
    ...[0.5, 0.99, 1].map((share) => quantile(phase, share).toFixed(2)),
    islands ? ((1000 * meanMs) / islands).toFixed(1) : '',
    phase.cpuPercent.toFixed(1),
    (phase.worldsSaved / phase.seconds).toFixed(1),
  ]
}

const load = loadavg()[0]!
const { busy, quiet, occupied, empty } = await measureIslands(profilingInto(profile))
const times = ['Median tick, ms', 'p99, ms', 'Worst, ms', 'Mean for one island, µs']
console.log(
  markdown(
    [`${ISLANDS} islands`, 'Ticks a second', ...times, 'CPU, % of a core', 'Worlds saved a second'],
    [
      row('Owners walking, and a busy island', busy),
      row('Owners walking', quiet, ISLANDS),
      row('Owners standing still', occupied, ISLANDS),
      row('Empty, waiting to unload', empty, ISLANDS),
    ],
  ),
)
const { mobs, chasing, entities, fluids, round, age } = busy.census!
console.log(
  `\nThe busy island ended with ${mobs} mobs, ${chasing} of them after its player, ${entities} entities in all and ` +
    `${fluids} blocks of water and lava. Its entities sat out ${Math.max(0, age - round)} of its ${age} ticks.`,
)
console.log(`\n${footnote(load)}`)
if (rateOf(busy) < MIN_TICK_RATE) {
  console.error(`The busy island held the others under ${MIN_TICK_RATE} ticks a second.`)
  process.exitCode = 1
}
