/** Whether catching up with a week costs more than with a minute, for the most minions that an island can have. */
import { availableParallelism, cpus } from 'node:os'
import { catchUp, type Market, MINIONS, type MinionState, newState } from '../island/index.ts'
import { loadProgression } from '../server/progression.ts'

const CREW = 12
const ROUNDS = 31
const PASSES = 200
/** Of the week against the minute. The margin is for the noise of the measurement. */
const MAX_RATIO = 1.25
const ABSENCES = { 'one minute': 60_000, 'seven days': 7 * 86_400_000 }
/** Half a minute before a round of the auto-sellers, so that both absences have a sale. */
const LEFT_AT = Date.UTC(2026, 0, 1) - 30_000

const data = loadProgression(undefined, console.warn).of(MINIONS)
const market: Market = { offer: (_, count) => ({ count, coins: count }), room: Infinity }
const FITTINGS: MinionState['upgrades'][] = [
  [null, null],
  ['smelter', 'compactor'],
  ['smelter', 'auto_seller'],
]

/** They have worked for an hour. In a week their fuel runs out, and those that sell nothing fill up. */
const crew = Object.entries(data.types)
  .slice(0, CREW)
  .map(([id, type], index) => {
    const circumstances = { data, type, market, blocked: false }
    const fitted = { fuel: { id: 'coal', count: 24 }, upgrades: FITTINGS[index % FITTINGS.length]! }
    const { state } = catchUp({ ...newState(id, 11, LEFT_AT - 3_600_000), ...fitted }, LEFT_AT, circumstances)
    return { state, circumstances }
  })

const catchUpAll = (ms: number) => crew.map(({ state, circumstances }) => catchUp(state, LEFT_AT + ms, circumstances))

function microseconds(ms: number): number {
  const start = performance.now()
  for (let pass = 0; pass < PASSES; pass++) catchUpAll(ms)
  return ((performance.now() - start) * 1000) / PASSES
}

const cases = Object.entries(ABSENCES).map(([name, ms]) => ({ name, ms, times: [] as number[] }))
for (let round = 0; round < ROUNDS; round++) for (const { ms, times } of cases) times.push(microseconds(ms))

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}, ${availableParallelism()} cores\n`)
console.log(`| Time away | Items made | Catch-up of ${CREW} minions, µs |\n| --- | ---: | ---: |`)
const [minute, week] = cases.map(({ name, ms, times }) => {
  const items = catchUpAll(ms).flatMap(({ made }) => Object.values(made))
  const best = Math.min(...times)
  console.log(`| ${name} | ${items.reduce((sum, count) => sum + count, 0)} | ${best.toFixed(1)} |`)
  return best
})
const ratio = week! / minute!
console.log(
  `\nSeven days cost ${ratio.toFixed(2)}x one minute (at most ${MAX_RATIO}x), by the best of ${ROUNDS} rounds`,
)
if (ratio > MAX_RATIO) process.exitCode = 1
