import { setTimeout as delay } from 'node:timers/promises'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Disconnected } from '../strict/index.ts'
import { cleanUp, LOBBY, ServerProcess } from '../support/server-process.ts'
import { census, chestOf, settle, tally } from './island.ts'
import { guestActs, ownerActs } from './shuffling.ts'

const SEEDS = [1, 2, 3, 4, 5]
const ROUNDS = 5
const MAX_LOST_MS = 2000
/** Longer than MAX_LOST_MS, so that a server which saved too seldom would be caught. */
const MAX_PLAY_MS = 4000
/** The owner is given one in the same tick as each step, so their number says which step a save holds. */
const COUNTER = 'paper'

let server

beforeAll(async () => void (server = await ServerProcess.start()))
afterAll(cleanUp)

function seeded(seed) {
  const generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1))
  return { int: (below) => uniformInt(generator, 0, below - 1) }
}

/** Kills the server `ms` into `play`, and starts another on its folder. Resolves to the time of the kill. */
async function crashDuring(play, ms, env) {
  const playing = play().catch((error) => error)
  await delay(ms)
  const killedAt = performance.now()
  expect(await server.signal('SIGKILL')).toEqual({ code: null, signal: 'SIGKILL' })
  const ending = await playing
  if (ending && !(ending instanceof Disconnected && ending.reason === undefined)) throw ending
  expect(server.errors).toEqual([])
  server = await ServerProcess.start({ dir: server.dir, env })
  return killedAt
}

const joinAll = (names) => Promise.all(names.map((name) => server.join(name)))
async function countAll(players) {
  const { [COUNTER]: step = 0, ...items } = tally((await Promise.all(players.map(census))).flat())
  return { step, items }
}

async function createThroughCrash(names, random) {
  const first = await joinAll(names)
  await crashDuring(
    async () => void (await Promise.all(first.map((c) => c.command('/island create')))),
    random.int(160),
  )
  const players = await joinAll(names)
  for (const [i, c] of players.entries()) {
    if (first[i].messages.includes('Your island is ready!')) expect(c.worldName).not.toBe(LOBBY)
    await settle(c)
    expect(tally(await census(c))).toMatchObject({ ice: 2, lava_bucket: 2, cobblestone: 16, arrow: 32 })
    expect([c.blockAt(0, 56, 0).name, c.blockAt(0, 70, -1).name]).toEqual(['bedrock', 'oak_log'])
  }
  return players
}

async function equip([owner, guest]) {
  for (const c of [owner, guest]) {
    server.type(`op ${c.name}`)
    await c.until(() => c.opLevel === 4)
  }
  await owner.command(`/give ${owner.name} diamond 40`)
  await guest.command(`/give ${guest.name} emerald 40`)
  await owner.command('/save-all')
  await owner.waitForMessage(/saved/i)
}

/** Plays until the connection dies. `trail[n]` gets the time when step n was sent, and the chest after it. */
async function shuffle([owner, guest], random, trail, kinds) {
  await guest.closeWindow()
  for (;;) {
    const [before, step] = [trail.at(-1), { sentAt: performance.now() }]
    trail.push(step)
    owner.command(`/give ${owner.name} ${COUNTER}`).catch(() => {})
    const actions = [ownerActs(owner, random), guestActs(guest, random, owner)]
    await Promise.all(actions.map(([kind, done]) => done.then(() => kinds.add(kind))))
    step.chest = owner.window ? chestOf(owner) : before.chest
  }
}

test.each(SEEDS)(`kill -9 in creation and ${ROUNDS} times in play doubles and loses nothing, seed %i`, async (seed) => {
  const [moments, moves] = [seeded(seed), seeded(-seed)]
  const names = [`Ola${seed}`, `Kuba${seed}`]
  let players = await createThroughCrash(names, moments)
  await equip(players)
  const { items } = await countAll(players)
  const trail = [{ chest: chestOf(players[0]) }]
  const [kinds, lost] = [new Set(), []]

  for (let round = 0; round < ROUNDS; round++) {
    const startStep = trail.length - 1
    // Two servers in five save at every tick, so that kills also land inside a checkpoint.
    const env = round % 2 === 1 ? { WYSPA_SAVING_INTERVAL_TICKS: '1' } : {}
    const play = () => shuffle(players, moves, trail, kinds)
    const killedAt = await crashDuring(play, 500 + moments.int(MAX_PLAY_MS - 500), env)

    players = await joinAll(names)
    const found = await countAll(players)
    expect(found.items).toEqual(items)
    expect(found.step).toBeGreaterThanOrEqual(startStep)
    expect(found.step).toBeLessThan(trail.length)
    const [firstLost] = trail.splice(found.step + 1)
    lost.push(firstLost ? Math.max(0, Math.round(killedAt - firstLost.sentAt)) : 0)
    expect(lost.at(-1)).toBeLessThanOrEqual(MAX_LOST_MS)
    // A step that was saved but never confirmed has no chest to compare with.
    expect(chestOf(players[0])).toEqual((trail[found.step].chest ??= chestOf(players[0])))
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['chest', 'cursor', 'grid', 'throw', 'travel']))
  console.log(`Seed ${seed}: ${trail.length - 1} steps kept; ms of play lost at each kill: ${lost.join(', ')}`)
  await Promise.all(players.map((c) => c.close()))
})
