/** `npm run bench:scale`. The report goes to standard output and progress to standard error. */
import { Argument, Command, InvalidArgumentError } from 'commander'
import { loadavg } from 'node:os'
import { profilingInto } from '../measure.ts'
import { footnote } from '../report.ts'
import { tableOf } from './finding.ts'
import { measureLargeIsland } from './large-island.ts'
import { measurePlayers } from './players.ts'
import { measureStored } from './stored.ts'

const MAX_PLAYERS = 2000

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_PLAYERS) return Number(text)
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_PLAYERS}.`)
}

const BENCHMARKS = {
  players: (nodeFlags: string[]) => measurePlayers(players, nodeFlags),
  'large-island': measureLargeIsland,
  stored: measureStored,
}

const command = new Command('npm run bench:scale --')
  .description('measure many players, one large island, or many stored islands, on loopback')
  .addArgument(new Argument('<what>').choices(Object.keys(BENCHMARKS)))
  .option('--players <count>', 'for "players"', count, 1000)
  .option('--profile <folder>', 'write a CPU profile of the server there; this inflates its figures')
  .parse()
const { players, profile } = command.opts<{ players: number; profile?: string }>()

const load = loadavg()[0]!
const measure = BENCHMARKS[command.args[0] as keyof typeof BENCHMARKS]
const findings = await measure(profilingInto(profile))
console.log(`${tableOf(findings)}\n\n${footnote(load)}`)
