/**
 * Has bots join, play and leave a server of its own over loopback, and prints its memory as time passes. Half of those
 * who come are new, and create an island. Ends with 1 at an error, or if memory has not levelled off in a run of 10
 * minutes or more.
 *
 *   npm run soak -- [--minutes 20] [--players 12] [--seed 1]
 */
import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import { Random } from '../../world/index.ts'
import { settle } from '../full/island.ts'
import { ownerActs } from '../full/shuffling.ts'
import { StrictClient } from '../strict/index.ts'
import { ServerProcess } from '../support/server-process.ts'
import { buildOrDig, KIT } from './building.ts'
import { numericFlags, runAndExit } from './options.ts'

const { minutes, players, seed } = numericFlags({
  minutes: [20, 0.1, 1440],
  players: [12, 1, 80],
  seed: [1, 0, 2 ** 31],
})
const SAMPLES = minutes < 1 ? 4 : 20
const JUDGED_FROM_MINUTES = 10
/** Of what is live, from the third quarter of the run to the fourth. */
const MAX_GROWTH = 0.05
const MENUS = ['/island menu', '/island top', '/island visit', '/island quests', '/shop', '/skills']
/** With the usual 10 minutes, half the run would pass before the first island was put away. */
const ENV = { WYSPA_ISLANDS_UNLOAD_MINUTES: '0.25' }

let server
let over = false
const totals = { sessions: 0, islands: 0 }
const away = []
const online = new Set()

async function session(random) {
  const pick = (list) => list[random.int(0, list.length - 1)]
  const isNew = away.length === 0 || random.oneIn(2)
  const name = isNew ? `Bot${++totals.islands}` : away.splice(random.int(0, away.length - 1), 1)[0]
  const c = await StrictClient.join({ port: server.port, name, viewDistance: 2, locale: pick(['en_us', 'pl_pl']) })
  await settle(c)
  online.add(name)
  if (isNew) for (const gift of KIT) server.type(`give ${name} ${gift}`)
  if (isNew && random.oneIn(2)) await c.command('/island access public')
  await c.ticks(4)
  for (let steps = random.int(0, 6); steps > 0; steps--) await buildOrDig(c)
  await c.chat(`hello from ${name}`)
  await c.command(pick(MENUS))
  await c.ticks(4)
  await c.closeWindow()
  const below = { int: (limit) => random.int(0, limit - 1) }
  for (let steps = random.int(10, 120); steps > 0 && !over; steps--) await ownerActs(c, below)[1]
  if (random.oneIn(2)) await c.command(`/island visit ${pick([...online, ...away.slice(-20)])}`)
  await c.ticks(random.int(1, 40))
  online.delete(name)
  // Some leave in good order, and some lose their connection with a window open.
  if (random.oneIn(2)) await c.close()
  else c.destroy()
  away.push(name)
  totals.sessions++
}

/** In MiB. */
async function memory(sample) {
  server.child.kill('SIGUSR2')
  const [, ...bytes] = await server.waitForLine(new RegExp(`^Memory ${sample}: (\\d+) (\\d+) (\\d+)`))
  const [heap, buffers, resident] = bytes.map((each) => each / 2 ** 20)
  return { heap, buffers, resident }
}

await runAndExit(async () => {
  const nodeFlags = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href]
  server = await ServerProcess.start({ nodeFlags, env: ENV })
  const playing = Promise.all(
    Array.from({ length: players }, async (_, seat) => {
      for (const random = new Random(seed, `seat ${seat}`); !over;) await session(random)
    }),
  )
  const row = (cells) => console.log(cells.map((cell) => String(cell).padStart(13)).join(''))
  row(['minute', 'sessions', 'islands', 'heap MiB', 'buffers MiB', 'resident MiB'])
  const live = []
  for (let sample = 1; sample <= SAMPLES; sample++) {
    await Promise.race([playing, delay((minutes * 60_000) / SAMPLES)])
    const figures = await memory(sample)
    live.push(figures.heap + figures.buffers)
    row([
      ((minutes * sample) / SAMPLES).toFixed(1),
      ...Object.values(totals),
      ...Object.values(figures).map((mib) => mib.toFixed(1)),
    ])
    assert.deepEqual(server.errors, [])
  }
  over = true
  await playing
  assert.deepEqual([await server.stop(), server.errors], [{ code: 0, signal: null }, []])

  const quarter = SAMPLES / 4
  const mean = (from) => live.slice(from, from + quarter).reduce((sum, mib) => sum + mib) / quarter
  const growth = mean(3 * quarter) / mean(2 * quarter) - 1
  console.log(`Heap and buffers changed by ${(growth * 100).toFixed(1)}% from the third quarter to the fourth`)
  assert(minutes < JUDGED_FROM_MINUTES || growth <= MAX_GROWTH, 'Memory has not levelled off')
})
