/**
 * Kills a server of its own with `kill -9`, again and again, while bots play on it over loopback. After each kill the
 * items are counted, the money is checked against the ledger, and the islands must open. Ends with 1 if anything is off.
 *
 *   npm run crashes -- [--rounds 200] [--teams 4] [--seed 1]
 *
 * A team is four bots, each with an island: an owner and a guest who shuffle items, a builder and a trader. In every
 * round a newcomer also creates an island.
 */
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { SHOP } from '../../island/index.ts'
import { loadProgression } from '../../server/progression.ts'
import { Random } from '../../world/index.ts'
import { census, settle, tally } from '../full/island.ts'
import { guestActs, MOVED, ownerActs } from '../full/shuffling.ts'
import { booksOf, trade } from '../full/trading.ts'
import { expectBooksToBalance } from '../island/money-books.ts'
import { withRaw } from '../storage/samples.ts'
import { Disconnected } from '../strict/index.ts'
import { LOBBY, ServerProcess } from '../support/server-process.ts'
import { BRICK, buildOrDig, KIT, standing } from './building.ts'
import { numericFlags, runAndExit } from './options.ts'

const { rounds, teams, seed } = numericFlags({ rounds: [200, 1, 10_000], teams: [4, 1, 20], seed: [1, 0, 2 ** 31] })
const ROLES = ['Owner', 'Guest', 'Builder', 'Trader']
const PLAY_MS = [300, 3000]
const WAGE = 5000
const NAMES = Array.from({ length: teams }, (_, team) => ROLES.map((role) => role + team)).flat()
const TRADERS = NAMES.filter((name) => name.startsWith('Trader'))
const ENV = { WYSPA_WORLD_ITEM_DESPAWN_TICKS: String(2 ** 31 - 1) }
const { wares } = loadProgression(undefined, () => {}).of(SHOP)

let server, bots
const done = {}

async function start(round) {
  // Every other server saves at each tick, so that kills also land inside a checkpoint.
  const env = { ...ENV, ...(round % 2 === 1 && { WYSPA_SAVING_INTERVAL_TICKS: '1' }) }
  server = await ServerProcess.start({ dir: server?.dir, env })
  bots = await Promise.all(NAMES.map((name) => server.join(name)))
}

async function equip() {
  await Promise.all(bots.map(settle))
  const gifts = { Owner: ['diamond 40'], Guest: ['emerald 40'], Builder: KIT, Trader: [] }
  bots.forEach(({ name }, i) => gifts[ROLES[i % ROLES.length]].forEach((gift) => server.type(`give ${name} ${gift}`)))
  for (const name of NAMES) if (name.startsWith('Guest')) server.type(`op ${name}`)
  for (const name of TRADERS) server.type(`eco give ${name} ${10 * WAGE}`)
  server.type('save-all')
  await server.waitForLine(/saved/i)
  await Promise.all(bots.map((c) => c.sync()))
}

/** What nobody makes or uses up, wherever it is. */
async function countItems() {
  const stacks = await Promise.all(bots.map(async (c) => [...(await census(c)), ...standing(c)]))
  await Promise.all(bots.map((c) => c.closeWindow()))
  return tally(stacks.flat().filter((stack) => MOVED.has(stack?.name) || stack?.name === BRICK))
}

/** Returns the number of lines in the ledger. */
async function checkMoney() {
  const { rows, ...books } = await booksOf(
    server,
    bots.filter(({ name }) => TRADERS.includes(name)),
  )
  expectBooksToBalance({ ...books, wares })
  return rows.length
}

/** An island that was reported ready is there, and any other can still be made. Either has its starter items once. */
async function checkNewcomer({ name, ready }) {
  const c = await server.join(name)
  if (ready) assert.notEqual(c.worldName, LOBBY, `${name} has lost their island`)
  await settle(c)
  const { ice, lava_bucket, cobblestone } = tally(await census(c))
  assert.deepEqual([ice, lava_bucket, cobblestone, c.blockAt(0, 56, 0).name], [2, 2, 16, 'bedrock'], name)
  await c.close()
}

/** Never resolves; it rejects when the connection dies. */
async function play(c, index, random) {
  const below = { int: (limit) => random.int(0, limit - 1) }
  const role = ROLES[index % ROLES.length]
  if (role === 'Trader') return trade(server, c, TRADERS, random)
  for (;;) {
    const [kind, ended] =
      role === 'Builder'
        ? ['build', buildOrDig(c)]
        : (role === 'Owner' ? ownerActs : guestActs)(c, below, bots[index - 1])
    await ended
    done[kind] = (done[kind] ?? 0) + 1
  }
}

async function playAndKill(round) {
  const random = new Random(seed, `round ${round}`)
  const newcomer = await server.join(`New${round}`)
  for (const name of TRADERS) server.type(`eco give ${name} ${WAGE}`)
  const playing = bots.map((c, index) => play(c, index, new Random(seed, `${c.name} ${round}`)).catch((error) => error))
  await delay(random.int(...PLAY_MS))
  newcomer.command('/island create').catch(() => {})
  await delay(random.int(0, 300))
  assert.deepEqual(await server.signal('SIGKILL'), { code: null, signal: 'SIGKILL' })
  for (const ending of await Promise.all(playing)) if (!(ending instanceof Disconnected) || ending.reason) throw ending
  assert.deepEqual(server.errors, [])
  return { name: newcomer.name, ready: newcomer.messages.includes('Your island is ready!') }
}

await runAndExit(async () => {
  await start(0)
  await equip()
  const items = await countItems()
  const began = performance.now()
  let lines = await checkMoney()
  for (let round = 1; round <= rounds; round++) {
    const newcomer = await playAndKill(round)
    await start(round)
    const [found] = await Promise.all([countItems(), checkNewcomer(newcomer)])
    assert.deepEqual(found, items, `The items differ after kill ${round}`)
    const kept = await checkMoney()
    assert(kept >= lines, `Saved ledger lines are gone after kill ${round}`)
    lines = kept
    console.log(`Kill ${round}: items and coins conserved; ${lines} ledger lines`)
  }
  const seconds = (performance.now() - began) / 1000 / rounds
  for (let first = 1; first <= rounds; first += 10) {
    const some = Array.from({ length: Math.min(10, rounds + 1 - first) }, (_, i) => `New${first + i}`)
    await Promise.all(some.map((name) => checkNewcomer({ name, ready: true })))
  }
  assert.deepEqual([await server.stop(), server.errors], [{ code: 0, signal: null }, []])
  withRaw(join(server.dir, 'wyspa.db'), (db) => assert.equal(db.pragma('integrity_check', { simple: true }), 'ok'))
  console.log(
    `Actions: ${Object.entries(done)
      .map((pair) => pair.join(' '))
      .join(', ')}`,
  )
  console.log(
    `${rounds} kills, ${NAMES.length} bots, ${seconds.toFixed(1)} s a round; all ${NAMES.length + rounds} islands open`,
  )
})
