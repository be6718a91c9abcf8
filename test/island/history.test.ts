import { describe, expect, onTestFinished, test } from 'vitest'
import { openSqliteInProcess } from '../../storage/index.ts'
import { at } from '../../world/index.ts'
import { island as sample, scratchFile, withRaw } from '../storage/samples.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'

const settings = { world: { randomTickSpeed: 0 }, islands: { unloadMinutes: 0.02 } }
const MARK = at(10, 64, 10)
const CHEST = at(2, 65, 2)
const DAY = 24 * 60

const start = (options) => testGame({ settings, ...options })
const versionsOf = async (game, { id }) =>
  (await game.storage.versions(`island/${id}`)).map(({ number, reason }) => `${number} ${reason}`)

async function onDisk() {
  const file = scratchFile()
  const storage = await openSqliteInProcess(file)
  onTestFinished(() => storage.close())
  return { game: await start({ storage, expectErrors: true }), sql: (text) => withRaw(file, (db) => db.exec(text)) }
}

/** Leaves a version for each block at MARK, and Ola on the island. */
async function withVersions(game, ...blocks) {
  let ola = await game.owner('Ola')
  for (const block of blocks) {
    ola.island.set(MARK, block)
    await ola.quit()
    ola = await game.join('Ola')
  }
  return ola
}

async function restore(game, number) {
  await game.console(`isadmin restore Ola ${number}`)
  return game.console(`isadmin restore Ola ${number} confirm`)
}

describe('versions', () => {
  test('are taken when the owner quits, 5 minutes later and at unload, and the last 3 stay', async () => {
    const game = await start()
    const ola = await game.owner('Ola')
    const [kuba, ewa, record] = [await game.member('Kuba', ola), await game.member('Ewa', ola), game.recordOf(ola)]
    await ewa.quit()
    expect(await versionsOf(game, record)).toEqual([])
    const quitAt = game.now + 50
    await ola.quit()
    kuba.island.set(MARK, 'stone')
    await game.skipMinutes(4)
    game.now = quitAt + 5 * 60_000 - 500
    await game.run(9)
    expect(await versionsOf(game, record)).toEqual(['1 quit'])
    await game.run(22)
    kuba.island.set(MARK, 'dirt')
    await kuba.quit()
    await game.run(30)
    expect(await versionsOf(game, record)).toEqual(['3 unload', '2 later', '1 quit'])

    const back = await game.join('Kuba')
    back.island.set(MARK, 'glass')
    expect(await versionsOf(await game.restart(), record)).toEqual(['4 unload', '3 unload', '2 later'])
  })

  test('are not taken while nothing changes, even if a cow walks about', async () => {
    const game = await start()
    const ola = await game.owner('Ola')
    const record = game.recordOf(ola)
    await game.console('op Ola')
    await ola.command('summon cow 0 65 2')
    const [cow] = ola.island.entities('cow')
    await ola.quit()
    cow.position.x += 0.25
    await game.skipMinutes(5)
    await game.run(30)
    await (await game.join('Ola')).quit()
    expect(await versionsOf(await game.restart(), record)).toEqual(['1 quit'])
  })
})

describe('a restore', () => {
  test('warns, rolls the world back under its players, and leaves them and the record alone', async () => {
    const game = await start()
    const ola = await withVersions(game, 'stone', 'dirt', 'glass')
    const kuba = await game.visitor('Kuba', ola)
    const record = game.change(ola, { name: 'Nowa', access: 'public', greeting: 'Hej' })
    const chest = ola.island.dataAt(CHEST)
    ola.island.set(at(30, 70, 30), 'stone')
    kuba.standAt(at(30.5, 71, 30.5))
    ola.hold('diamond')
    ola.act({ kind: 'dropHeld', all: true })
    expect(ola.island.items()).toEqual({ diamond: 1 })
    ola.standAt(at(1.5, 65, 1.5))
    ola.useOn(CHEST)
    ola.click(0)
    const { item, count } = ola.client.cursor

    expect((await game.console('isadmin restore Ola 1')).join()).toMatch(/Items can come to exist twice/)
    expect(ola.island.nameAt(MARK)).toBe('glass')
    kuba.messages.length = 0
    expect(await game.console('isadmin restore Ola 1 confirm')).toEqual(
      expect.arrayContaining([`Server restored Nowa (${record.id}) to version 1`, 'Restored Nowa to version 1.']),
    )
    const { island } = ola
    expect([island.nameAt(MARK), island.nameAt(at(30, 70, 30)), island.items()]).toEqual(['stone', 'air', {}])
    expect([island.dataAt(CHEST), ola.count(item), ola.client.window]).toEqual([chest, count, undefined])
    expect([ola.position, kuba.position]).toMatchObject([at(1.5, 65, 1.5), { x: record.spawn.x, y: record.spawn.y }])
    expect([kuba.player.world, kuba.player.gameMode]).toEqual([island.world, 'survival'])
    expect(kuba.messages).toEqual(['An administrator has restored this island to an earlier version.'])
    expect(game.recordOf(ola)).toEqual({ ...record, points: { ...record.points, blocks: 1 } })
    expect(await versionsOf(game, record)).toEqual(['4 restore', '3 quit', '2 quit'])

    const again = await game.crash()
    const back = await again.join('Ola')
    expect([back.island.nameAt(MARK), back.island.nameAt(at(30, 70, 30))]).toEqual(['stone', 'air'])
    await restore(again, 4)
    expect([back.island.nameAt(at(30, 70, 30)), back.island.items()]).toEqual(['stone', { diamond: 1 }])
  })

  test('is confirmed in time, by the same admin, for the same version', async () => {
    const game = await start()
    const ola = await withVersions(game, 'stone', 'dirt', 'glass')
    const confirm = async (number) => (await game.console(`isadmin restore Ola ${number} confirm`)).at(-1)
    await game.console('op Ola')
    expect((await game.console('isadmin restore Ola 9')).at(-1)).toBe("Ola's Island has no version 9.")
    await game.console('isadmin restore Ola 1')
    expect(await confirm(2)).toMatch(/not asked/)
    expect((await ola.command('isadmin restore Ola 1 confirm')).join()).toMatch(/not asked/)
    await game.skipMinutes(0.5)
    expect(await confirm(1)).toMatch(/expired/)
    expect(ola.island.nameAt(MARK)).toBe('glass')
    await game.console('isadmin restore Ola 1')
    await game.skipMinutes(0.49)
    expect([await confirm(1), await confirm(1)]).toEqual([
      expect.stringMatching(/^Restored/),
      expect.stringMatching(/not asked/),
    ])
  })

  test('of an unloaded island gives no catch-up, then or after a crash', async () => {
    const game = await testGame({ settings: { ...settings, world: { randomTickSpeed: 3 }, history: { versions: 9 } } })
    const ola = await game.owner('Ola')
    const crop = at(10, 65, 10)
    ola.island.set(at(11, 64, 10), 'oak_slab[waterlogged=true]')
    ola.island.set(MARK, 'farmland[moisture=7]')
    ola.island.set(crop, 'wheat')
    const ageIn = async (running) => {
      const visitor = await running.join('Ola')
      await running.run(10)
      const { age } = visitor.island.blockAt(crop).properties
      await visitor.quit()
      return Number(age)
    }
    await ola.quit()
    await game.run(30)
    await game.skipMinutes(DAY)
    expect(await ageIn(game)).toBe(7)
    await game.run(30)
    expect((await restore(game, 1)).at(-1)).toMatch(/^Restored/)
    expect(await ageIn(await game.crash())).toBe(0)
  })

  test.each([
    ['lost', 'glass', ['2 quit', '1 quit']],
    ['written but not answered', 'stone', ['3 restore', '2 quit', '1 quit']],
  ])('is whole or absent when its checkpoint is %s, and a retry does it once', async (fate, block, versions) => {
    let failing = true
    const commit = async (real, { replacements }) => {
      if (!failing || replacements.length === 0) return real()
      if (fate !== 'lost') await real()
      throw new Error('the disk is gone')
    }
    const game = await start({ wrapStorage: faultyStorage({ commit }), expectErrors: true })
    const ola = await withVersions(game, 'stone', 'glass')
    const record = game.recordOf(ola)
    ola.island.set(at(40, 64, 40), 'dirt')
    expect((await restore(game, 1)).join()).not.toMatch(/Restored/)
    const stored = async () => {
      const { chunks } = await game.storage.world(`island/${record.id}`)
      const names = chunks.flatMap(({ sections }) => sections.flatMap(({ palette }) => palette))
      return [names.filter((name) => name === 'glass' || name === 'stone'), chunks.some(({ x }) => x === 2)]
    }
    expect([await stored(), await versionsOf(game, record)]).toEqual([[[block], fate === 'lost'], versions])
    failing = false
    await game.run(25)
    expect([await stored(), await versionsOf(game, record)]).toEqual([
      [['stone'], false],
      ['3 restore', '2 quit', '1 quit'],
    ])
  })

  test.each([
    ["update version_chunks set data = x'0102'", /table version_chunks, row island\/.* #1 \(-1, -1\)/],
    ["update versions set data = json_set(data, '$.biome', 'moon')", /unknown biome moon/],
    ["update versions set data = json_set(data, '$.id', 'lobby')", /it holds the world lobby/],
  ])('refuses a version damaged by %s', async (damage, cause) => {
    const { game, sql } = await onDisk()
    const ola = await withVersions(game, 'stone')
    const { world } = ola.player
    ola.island.set(MARK, 'glass')
    await game.console('isadmin restore Ola 1')
    sql(damage)
    for (const end of [' confirm', ''])
      expect((await game.console(`isadmin restore Ola 1${end}`)).at(-1)).toMatch(cause)
    expect(ola.player.world).toBe(world)
    expect(await versionsOf(game, game.recordOf(ola))).toEqual(['1 quit'])
  })

  test.each([
    ["update chunks set data = x'0102' where world_id <> 'lobby'", /Damaged save in table chunks/],
    ["delete from worlds where id <> 'lobby'", /it is missing, but its chunks exist/],
  ])('mends an island that will not load after %s, and no good version is lost to it', async (damage, cause) => {
    const { game: first, sql } = await onDisk()
    const record = first.recordOf(await withVersions(first, 'stone', 'dirt', 'glass'))
    const game = await first.restart()
    sql(damage)
    await (await game.join('Ola')).quit()
    await game.skipMinutes(5)
    expect((await game.console('isadmin info Ola')).at(-1)).toMatch(cause)
    expect(await versionsOf(game, record)).toEqual(['3 quit', '2 quit', '1 quit'])
    await restore(game, 2)
    expect(await versionsOf(game, record)).toEqual(['4 damaged', '3 quit', '2 quit', '1 quit'])
    expect((await (await game.crash()).join('Ola')).island.nameAt(MARK)).toBe('dirt')
  })

  test('is not undone by a load that answers too late', async () => {
    const hold = {}
    const world = async (real) => (await Promise.all([real(), hold.promise]))[0]
    const game = await start({ wrapStorage: faultyStorage({ world }), expectErrors: true })
    await (await withVersions(game, 'stone', 'dirt')).quit()
    await game.run(30)
    hold.promise = new Promise((resolve) => (hold.resolve = resolve))
    await restore(game, 1)
    await game.skipMinutes(1)
    await game.run(1)
    hold.resolve()
    expect((await game.join('Ola')).island.nameAt(MARK)).toBe('stone')
  })

  test('is shown right by the clients of those on the island', async () => {
    const server = await socketGame({ settings })
    await (await withVersions(server.game, 'stone')).quit()
    const ola = await server.join('Ola')
    const kuba = await server.visitor('Kuba', ola)
    server.worldOf(ola).set(MARK, 'glass')
    server.worldOf(ola).set(at(20, 64, 20), 'dirt')
    await server.console('op Ola')
    await ola.command('/summon cow 0 65 2')
    server.playerOf(ola).teleport({ ...at(1.5, 65, 1.5), yaw: 0, pitch: 0 })
    await server.run(5)
    await ola.useOn(CHEST)
    await ola.click(0)
    const { name, count } = ola.cursor
    expect(kuba.entitiesOf('cow')).toHaveLength(1)

    await restore(server.game, 1)
    await server.sync()
    for (const client of [ola, kuba]) await client.waitForChunks()
    await server.run(5)
    for (const client of [ola, kuba]) {
      expect([client.blockAt(10, 64, 10).name, client.blockAt(20, 64, 20).name]).toEqual(['stone', 'air'])
      expect([client.entitiesOf('cow').length, client.entitiesOf('player').length]).toEqual([0, 1])
      expect([client.worldName, client.gameMode]).toEqual([`wyspa:${server.playerOf(ola).world.id}`, 'survival'])
    }
    expect([ola.window?.type, ola.cursor]).toEqual([undefined, null])
    expect(ola.inventory.filter(Boolean)).toMatchObject([{ name, count }])
  })
})

test('deleted and abandoned islands are purged after 7 days, in batches, also after a restart', async () => {
  const first = await start()
  const ola = await withVersions(first, 'stone')
  const [record, kept] = [first.recordOf(ola), first.recordOf(await first.owner('Kuba'))]
  first.parts.skyblock.remove(record)
  const ids = Array.from({ length: 20 }, (_, n) => `old-${n}`)
  for (const id of ids) first.parts.realm.saveIsland(sample(id, { status: 'abandoned', requestedAt: first.now }))
  const left = async () => (await first.storage.islands({ by: 'ids', ids: [record.id, kept.id, ...ids] })).records
  await first.skipMinutes(7 * DAY - 1)
  await first.settle()
  expect(await left()).toHaveLength(22)

  const batches = []
  const commit = (real, { purges }) => (purges.length > 0 && batches.push(purges.length), real())
  const game = await first.restart({ wrapStorage: faultyStorage({ commit }) })
  await game.skipMinutes(1)
  await game.settle()
  expect([await left(), batches]).toMatchObject([[{ id: kept.id }], [8, 8, 5]])
  expect([await game.storage.world(`island/${record.id}`), await versionsOf(game, record)]).toEqual([undefined, []])
  expect((await game.console('isadmin undelete Ola')).at(-1)).toBe('There is no deleted island for Ola.')
})
