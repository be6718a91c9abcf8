/** Prints the pacing figures: `npx tsx test/island/pacing/figures.ts [island type] [seeds] [flawless]`. */
import { LocalBot } from '../../survival/first-hour/skills/bot.ts'
import { playNewcomer } from './newcomer.ts'
import { OrdinaryPlayer } from './ordinary.ts'

const [type = 'classic', seeds = '9', flawless] = process.argv.slice(2)
const runs = []
for (let seed = 1; seed <= Number(seeds); seed++) {
  const botFor = (player) => (flawless ? new LocalBot(player) : new OrdinaryPlayer(player, seed))
  const { minutes, lost } = await playNewcomer({ seed, type, botFor })
  runs.push({ ...minutes, 'lost, %': Math.round(lost * 100) })
}

function spreadOf(milestone) {
  const sorted = runs.map((run) => run[milestone]).sort((a, b) => a - b)
  return { median: sorted[sorted.length >> 1], least: sorted[0], most: sorted.at(-1) }
}
console.table(Object.fromEntries(Object.keys(runs[0]).map((milestone) => [milestone, spreadOf(milestone)])))
