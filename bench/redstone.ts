/** `npm run bench:redstone`: what an island full of clocks costs the others. docs/redstone.md describes it. */
import { Command } from 'commander'
import { loadavg } from 'node:os'
import { profilingInto } from './measure.ts'
import { measureRedstone, MIN_TICK_RATE, type Phase, quantile, rateOf } from './islands/measure.ts'
import { footnote, markdown } from './report.ts'

const options = new Command('npm run bench:redstone --')
  .description('measure what an island full of redstone clocks costs the others, on loopback')
  .option('--quick', 'a short run with few islands, to see that it works')
  .option('--profile <folder>', 'write a CPU profile of the server there; this inflates its figures')
  .parse()
  .opts<{ quick?: boolean; profile?: string }>()

const { islands, seconds } = options.quick ? { islands: 5, seconds: 5 } : { islands: 50, seconds: 30 }
const row = (label: string, phase: Phase) => [
  label,
  rateOf(phase).toFixed(1),
  ...[0.5, 0.99, 1].map((share) => quantile(phase, share).toFixed(2)),
  phase.cpuPercent.toFixed(1),
]

const load = loadavg()[0]!
const flags = profilingInto(options.profile)
const { quiet, busy, lag } = await measureRedstone(flags, islands, seconds)
const head = [`${islands} islands`, 'Ticks a second', 'Median tick, ms', 'p99, ms', 'Worst, ms', 'CPU, % of a core']
console.log(markdown(head, [row('Owners walking', quiet), row('Owners walking, and an island of clocks', busy)]))
const { owner, clocks, pace } = busy.clocks!
console.log(
  `\nThe ${clocks} clocks of ${owner} ran at ${(100 * pace).toFixed(0)}% of their pace. \`/isadmin lag 3\` said:\n`,
)
console.log(lag.map((line) => `    ${line}`).join('\n'))
console.log(`\n${footnote(load)}`)

const faults = [
  rateOf(busy) < MIN_TICK_RATE && `The clocks held the other islands under ${MIN_TICK_RATE} ticks a second.`,
  !lag.some((line) => line.startsWith('1. ') && line.includes(`(${owner})`)) && 'The island was not named first.',
].filter(Boolean)
for (const fault of faults) console.error(fault)
if (faults.length > 0) process.exitCode = 1
