/** `npm run bench`. The report goes to standard output and progress to standard error. */
import { Command } from 'commander'
import { loadavg } from 'node:os'
import { peer, wyspa } from './contenders.ts'
import { floorCpuPercent } from './floor.ts'
import { measure, PLAYERS, profilingInto } from './measure.ts'
import { footnote, table } from './report.ts'

const options = new Command('npm run bench --')
  .description('measure Wyspa beside flying-squid, on loopback')
  .option('--no-peer', 'measure only Wyspa')
  .option('--profile <folder>', "write CPU profiles of Wyspa's main thread there; this inflates its figures")
  .parse()
  .opts<{ peer: boolean; profile?: string }>()

const load = loadavg()[0]!
const [ours, theirs] = [wyspa(), options.peer ? peer() : undefined]
const profiling = profilingInto(options.profile)
const report = table(
  { name: ours.name, figures: await measure(wyspa, profiling) },
  theirs && { name: theirs.name, figures: await measure(peer, []) },
)
const floor = `Only reading the sockets of ${PLAYERS} moving players takes ${(await floorCpuPercent(PLAYERS)).toFixed(1)}% of a core.`
console.log([report, floor, footnote(load)].join('\n\n'))
