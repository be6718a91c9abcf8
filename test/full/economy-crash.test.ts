import { setTimeout as delay } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { SHOP } from '../../island/index.ts'
import { loadProgression } from '../../server/progression.ts'
import { Random } from '../../world/index.ts'
import { expectBooksToBalance, sum } from '../island/money-books.ts'
import { Disconnected } from '../strict/index.ts'
import { cleanUp, ServerProcess } from '../support/server-process.ts'
import { settle } from './island.ts'
import { booksOf, trade } from './trading.ts'

const KILLS = 10
const NAMES = ['Ola', 'Kuba', 'Ewa']
const START = 50_000

afterAll(cleanUp)

test(`through ${KILLS} times kill -9, balances and items equal the ledger`, async () => {
  const { wares } = loadProgression().of(SHOP)
  const moments = new Random(1, 'moments')
  let server = await ServerProcess.start()
  const joinAll = () => Promise.all(NAMES.map((name) => server.join(name)))
  let players = await joinAll()
  for (const c of players) {
    await settle(c)
    server.type(`eco give ${c.name} ${START}`)
    await c.waitForMessage(/changed your balance/)
  }
  server.type('save-all')
  await server.waitForLine(/saved/i)
  let saved = []

  for (let kill = 0; kill < KILLS; kill++) {
    const playing = players.map((c) => trade(server, c, NAMES, new Random(kill, c.name)).catch((error) => error))
    await delay(moments.int(1200, 3500))
    await server.signal('SIGKILL')
    for (const ending of await Promise.all(playing))
      if (!(ending instanceof Disconnected) || ending.reason) throw ending
    expect(server.errors).toEqual([])
    // Every other server saves at each tick, so that kills also land inside a checkpoint.
    server = await ServerProcess.start({ dir: server.dir, env: kill % 2 ? {} : { WYSPA_SAVING_INTERVAL_TICKS: '1' } })
    players = await joinAll()

    const { rows, ...books } = await booksOf(server, players)
    expectBooksToBalance({ ...books, wares })
    expect(
      sum(
        rows.filter(({ reason }) => reason === 'admin'),
        'coins',
      ),
    ).toBe(START * NAMES.length)
    expect(rows).toEqual(expect.arrayContaining(saved))
    saved = rows
  }
  expect(new Set(saved.map(({ reason }) => reason))).toEqual(
    new Set(['admin', 'buy', 'deposit', 'pay', 'sell', 'withdraw']),
  )
  console.log(`${saved.length} ledger lines kept`)
})
