/** Random play with money, and the figures that must agree after it. */
import { join } from 'node:path'
import { withRaw } from '../storage/samples.ts'
import { tally } from './island.ts'

const GOODS = ['sand', 'gravel']
const [FIRST_CATEGORY, BANK_COINS, BANK_CRYSTALS] = [10, 12, 14]
const TRADES = [1, 2, 5, 6, 7]
const TRANSFERS = [20, 21, 22, 29, 30, 33]

/** Shops, banks and pays those named until the connection dies. */
export async function trade(server, c, names, random) {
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
  const pay = () => c.command(`/pay ${pick(names)} ${random.int(1, 500)}`)
  for (;;) await pick([shop, bank, pay])()
}

/** The balances that players are shown, and the ledger as it is on disk. */
export async function booksOf(server, players) {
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
