/** An island too large for one tick, and what may happen to it while it is half taken in. */
import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'

const MARK = at(10, 64, 10)
const SPREAD = [-24, -8, 8, 24]
/** One in each of 96 sections. */
const BLOCKS = SPREAD.flatMap((x) => SPREAD.flatMap((z) => [80, 96, 112, 128, 144, 160].map((y) => at(x, y, z))))

const start = (settings, options) =>
  testGame({ settings: { world: { randomTickSpeed: 0 }, islands: { unloadMinutes: 0 }, ...settings }, ...options })
const loadedOf = (game) => game.parts.skyblock.loaded
const isWhole = ({ island }) => BLOCKS.every((pos) => island.nameAt(pos) === 'gold_block')

/** Its owner is in the lobby, and it is out of memory. */
async function largeIsland(game, name = 'Ola') {
  const owner = await game.owner(name)
  for (const pos of BLOCKS) owner.island.set(pos, 'gold_block')
  owner.island.set(MARK, 'stone')
  await leave(owner)
  return owner
}

async function leave(owner) {
  await owner.command('lobby')
  await owner.game.run(8)
  expect(loadedOf(owner.game).get(owner.game.recordOf(owner))).toBeUndefined()
}

async function setOff(owner) {
  owner.act({ kind: 'command', line: 'island home' })
  for (let i = 0; i < 5 && !loadedOf(owner.game).busy; i++) await owner.game.run(1)
  expect(loadedOf(owner.game).busy).toBe(true)
}

test('its owner waits as a spectator, and finds it whole, lit and with the changes made to its record', async () => {
  const game = await start()
  const ola = await largeIsland(game)
  await setOff(ola)
  game.change(ola, { name: 'Renamed' })
  game.tick(3)
  expect([[...loadedOf(game).all()], ola.client.status.gameMode]).toEqual([[], 'spectator'])
  await game.settle()
  game.tickUntil(() => ola.player.world.lightSettled)
  expect([isWhole(ola), ola.client.status.gameMode]).toEqual([true, 'survival'])
  expect(ola.player.world.skyLightAt(at(24, 159, 24))).toBe(14)
  expect(loadedOf(game).of(ola.player.world).record.name).toBe('Renamed')
})

test.each(['restart', 'crash'])('a %s in the middle loses nothing', async (end) => {
  const game = await start()
  await setOff(await largeIsland(game))
  game.parts.runCommand('save-all')
  await game.run(3)
  expect(loadedOf(game).busy).toBe(true)
  expect(isWhole(await (await game[end]()).join('Ola'))).toBe(true)
})

test('after a timeout it is put away unchanged, and the next try works', async () => {
  const game = await start({}, { expectErrors: true })
  const ola = await largeIsland(game)
  await setOff(ola)
  game.now += 60_000
  await game.settle()
  await game.run(8)
  expect([ola.player.world.id, ola.client.status.gameMode, [...loadedOf(game).all()]]).toEqual([
    'lobby',
    'adventure',
    [],
  ])
  await ola.command('island home')
  expect(isWhole(ola)).toBe(true)
})

test('if it is deleted meanwhile nobody arrives, and a purge leaves none of it', async () => {
  const game = await start({ history: { keepDeletedDays: 0 }, islands: { unloadMinutes: 0, loadTimeoutSeconds: 3600 } })
  const ola = await largeIsland(game)
  const record = game.recordOf(ola)
  await setOff(ola)
  game.parts.skyblock.remove(record)
  game.parts.realm.whenSaved(() => (game.now += 60_000))
  await game.run(40)
  expect([ola.player.world.id, [...loadedOf(game).all()]]).toEqual(['lobby', []])
  await game.skipMinutes(10)
  await game.run(10)
  expect(game.logs.map(({ msg }) => msg)).toContain(`Purged island ${record.id}`)
  expect(await game.storage.world(`island/${record.id}`)).toBeUndefined()
})

test('a restore that has to load it is followed to its end, as RCON needs for its answer', async () => {
  const game = await start()
  await largeIsland(game)
  await game.console('isadmin restore Ola 2')
  let last
  game.parts.tasks.follow(
    () => game.parts.runCommand('isadmin restore Ola 2 confirm'),
    () => (last = game.logs.at(-1).msg),
  )
  await game.settle()
  expect(last).toMatch(/^Restored .* to version 2/)
})

test('a restore that overtakes it stands, even if the restored island has been put away since', async () => {
  const hold = {}
  const world = async (real) => (await Promise.all([real(), hold.promise]))[0]
  const game = await start({}, { wrapStorage: faultyStorage({ world }), expectErrors: true })
  const ola = await largeIsland(game)
  await ola.command('island home')
  ola.island.set(MARK, 'dirt')
  await leave(ola)
  hold.promise = new Promise((resolve) => (hold.resolve = resolve))
  await game.console('isadmin restore Ola 2')
  await game.console('isadmin restore Ola 2 confirm')
  await game.skipMinutes(1)
  await game.run(10)
  expect([...loadedOf(game).all()]).toEqual([])
  hold.resolve()
  await ola.command('island home')
  expect(ola.island.nameAt(MARK)).toBe('stone')
})

test('of several, the first is ready as soon as it would be alone', async () => {
  const game = await start()
  const [ola, kuba] = [await largeIsland(game), await largeIsland(game, 'Kuba')]
  const arrival = () => game.tickUntil(() => ola.player.world.id !== 'lobby')
  await setOff(ola)
  const alone = arrival()
  await leave(ola)
  ola.send({ kind: 'command', line: 'island home' })
  await setOff(kuba)
  expect(arrival()).toBe(alone)
  await game.settle()
  expect(isWhole(kuba)).toBe(true)
})
