import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { SHOP } from '../../island/index.ts'
import { loadProgression } from '../../server/progression.ts'
import { Random } from '../../world/index.ts'
import { expectBooksToBalance, sum } from '../island/money-books.ts'
import { withRaw } from '../storage/samples.ts'
import { Disconnected } from '../strict/index.ts'
import { cleanUp, ServerProcess } from '../support/server-process.ts'
import { settle, tally } from './island.ts'

const KILLS = 10
const NAMES = ['Ola', 'Kuba', 'Ewa']
const GOODS = ['sand', 'gravel']
const START = 50_000
const [FIRST_CATEGORY, BANK_COINS, BANK_CRYSTALS] = [10, 12, 14]
const TRADES = [1, 2, 5, 6, 7]
const TRANSFERS = [20, 21, 22, 29, 30, 33]

afterAll(cleanUp)

async function play(server, c, random) {
  const pick = (list) => list[random.int(0, list.length - 1)]
  const clickSome = async (slots) => {
    for (let clicks = 0; clicks < 4; clicks++) await c.click(pick(slots))
  }
  async function shop() {
    const item = pick(GOODS)
    await c.command('/shop')
    await c.click(FIRST_CATEGORY)
    await c.click(c.window.slots.findIndex((stack) => stack?.name === item))
    await clickSome(TRADES)
  }
  async function bank() {
    server.type(`isadmin crystals ${pick(['give', 'take'])} ${c.name} ${random.int(1, 9)}`)
    await c.command('/island bank')
    await clickSome(TRANSFERS)
  }
  const pay = () => c.command(`/pay ${pick(NAMES)} ${random.int(1, 500)}`)
  for (;;) await pick([shop, bank, pay])()
}

/** The balances that players are shown, and the ledger as it is on disk. */
async function census(server, players) {
  const read = (query) => withRaw(join(server.dir, 'wyspa.db'), (db) => db.prepare(query).all())
  const [teams, rows] = [read('select * from memberships join players on id = player_id'), read('select * from ledger')]
  const purses = {}
  for (const c of players) {
    await c.command('/island bank')
    const figure = (slot) => Number(c.tooltip(slot).name.replace(/\D/g, ''))
    const { player_id, island_id } = teams.find(({ lower_name }) => lower_name === c.name.toLowerCase())
    purses[`player/${player_id}`] = { coins: figure(10), crystals: 0 }
    purses[`island/${island_id}`] = { coins: figure(BANK_COINS), crystals: figure(BANK_CRYSTALS) }
    await c.closeWindow()
  }
  const lines = Object.fromEntries(Object.keys(purses).map((key) => [key, rows.filter(({ purse }) => purse === key)]))
  const carried = tally(players.flatMap((c) => c.inventory))
  return { rows, lines, purses, items: Object.fromEntries(GOODS.map((item) => [item, carried[item] ?? 0])) }
}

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
    const playing = players.map((c) => play(server, c, new Random(kill, c.name)).catch((error) => error))
    await delay(moments.int(1200, 3500))
    await server.signal('SIGKILL')
    for (const ending of await Promise.all(playing))
      if (!(ending instanceof Disconnected) || ending.reason) throw ending
    expect(server.errors).toEqual([])
    // Every other server saves at each tick, so that kills also land inside a checkpoint.
    server = await ServerProcess.start({ dir: server.dir, env: kill % 2 ? {} : { WYSPA_SAVING_INTERVAL_TICKS: '1' } })
    players = await joinAll()

    const { rows, ...books } = await census(server, players)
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
