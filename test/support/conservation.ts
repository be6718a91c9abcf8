/** What must hold at the end of every scenario of test/scenarios.test.ts. */
import { expect } from 'vitest'
import { stateById } from '../../data/index.ts'
import { POINTS } from '../../island/index.ts'
import { customItemId } from '../../recipes/index.ts'

/** In chunks from the middle: beyond the largest build area. */
const REACH = 16

function add(counts, name, count) {
  if (count > 0) counts[name] = (counts[name] ?? 0) + count
}

/** Counts every stack in a piece of saved data, also those packed inside another. */
function countStacks(data, counts = {}) {
  if (typeof data !== 'object' || data === null) return counts
  if (typeof data.item === 'string' && data.count) add(counts, customItemId(data) ?? data.item, data.count)
  for (const part of Object.values(data)) countStacks(part, counts)
  return counts
}

/** Minions and incubators keep no stacks. */
function countHelper({ custom, state, eggs = [] }, counts) {
  for (const egg of eggs) if (egg) add(counts, `egg of ${egg.mob}`, 1)
  if (custom !== 'minion') return
  add(counts, `minion ${state.type} ${state.tier}`, 1)
  for (const [item, parts] of Object.entries(state.stock)) add(counts, `parts of ${item}`, parts)
  for (const upgrade of state.upgrades) if (upgrade) add(counts, upgrade, 1)
  if (state.fuel) add(counts, state.fuel.id, state.fuel.count)
}

function* columnsOf(world) {
  for (let x = -REACH; x <= REACH; x++) {
    for (let z = -REACH; z <= REACH; z++) {
      const column = world.columnView(x, z)
      if (column) yield column
    }
  }
}

/** Reads every cell, and so owes nothing to the counts that a world keeps. */
function countBlocks(column, sections, counts) {
  for (let section = 0; section < sections; section++) {
    const cells = column.blocks(section) ?? []
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) add(counts, stateById(cells[cell]).name, 1)
  }
}

/** Counts an island as it stands, and checks its points against the count. */
function censusOfIsland(game, island) {
  const { points, money, pets, realm } = game.parts.skyblock
  const [items, blocks] = [{}, {}]
  let tiers = 0
  for (const { world } of island.places) {
    for (const column of columnsOf(world)) {
      countBlocks(column, world.dimension.height / 16, blocks)
      countStacks([...column.blockEntities()], items)
    }
    for (const saved of [...world.entities].flatMap((each) => (each.type !== 'player' && each.save?.()) || [])) {
      countHelper(saved, countStacks(saved, items))
      if (saved.custom === 'minion') tiers += saved.state.tier
    }
  }
  const record = points.current(island.record)
  const { values, helpers } = realm.progression.of(POINTS)
  const worth = Object.entries(blocks).reduce((sum, [name, count]) => sum + count * (values.get(name) ?? 0), 0)
  const recount = {
    blocks: Math.max(0, worth - points.blocks.ofTemplate(record)),
    helpers: tiers * helpers.minionTier + pets.ownersOn(record) * helpers.petOwner,
  }
  return { items, blocks, bank: money.balance({ island: record }), points: record.points, recount }
}

async function ask(game, request) {
  const answers = []
  request((answer) => answers.push(answer))
  for (let ticks = 0; answers.length === 0 && ticks < 500; ticks++) await game.run(1)
  return answers[0]
}

/** Brings in the account and the islands of everyone who has ever joined. */
async function loadAll(game) {
  const { accounts, directory, loaded } = game.parts.skyblock
  const islands = new Set()
  for (const id of game.everyone) {
    await ask(game, (then) => accounts.find(id, then))
    for (const kind of ['player', 'society']) {
      const record = await ask(game, (then) => directory.find(id, kind, then))
      if (record?.status === 'ready') islands.add(await ask(game, (then) => loaded.load(record, then)))
    }
  }
  return [...islands]
}

async function censusOfPlayers(game) {
  const { roster, skyblock } = game.parts
  const players = {}
  for (const id of game.everyone) {
    const record = roster.byId(id)?.save(game.now) ?? (await game.storage.player(id))
    players[id] = { items: countStacks(record), wallet: skyblock.money.balance({ playerId: id }) }
  }
  return players
}

async function expectLedgerToGive(game, purse, held) {
  const lines = await game.storage.ledger(purse, { skip: 0, limit: 100_000 })
  const sum = (field) => lines.reduce((total, line) => total + line[field], 0)
  expect({ coins: sum('coins'), crystals: sum('crystals') }, `the ledger of ${purse}`).toEqual(held)
}

/**
 * Counts every player's and island's items, blocks and money, restarts the game, and expects to count the same. On both
 * sides the points must equal a recount, and each purse must hold the sum of its ledger. `game` is over afterwards.
 */
export async function expectConserved(game) {
  const standing = await loadAll(game)
  await ask(game, (then) => game.parts.checkpoints.whenSaved(then))
  const before = {
    players: await censusOfPlayers(game),
    islands: Object.fromEntries(standing.map((island) => [island.record.id, censusOfIsland(game, island)])),
  }

  const again = await game.restart()
  const islands = {}
  // Each is counted before its first tick, in which hoppers and minions go on.
  again.parts.skyblock.loaded.opened.on((island) => (islands[island.record.id] = censusOfIsland(again, island)))
  await loadAll(again)
  expect({ players: await censusOfPlayers(again), islands }, 'after a restart').toEqual(before)

  for (const [id, { wallet }] of Object.entries(before.players)) await expectLedgerToGive(again, `player/${id}`, wallet)
  for (const [id, { bank, points, recount }] of Object.entries(islands)) {
    expect(points, `the points of ${id}`).toMatchObject(recount)
    await expectLedgerToGive(again, `island/${id}`, bank)
  }
}
