import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openPostgres, openPostgresToRead } from '../../../storage/index.ts'
import { checkpoint, island, refusal, withRaw } from '../../storage/samples.ts'
import { storageSuite } from '../../storage/suite/index.ts'
import { plainEnv, ROOT, ServerProcess, tempFolder } from '../../support/server-process.ts'
import { Traveller } from '../../support/traveller.ts'
import { CHEST_SLOTS, openChest, takeIce, tally } from '../island.ts'
import { newOwner, query, startCluster, usePostgres } from './cluster.ts'

const postgres = usePostgres()

describe('PostgreSQL', () => {
  storageSuite({
    create: () => postgres.create(),
    open: openPostgres,
    run: query,
    rows: query,
    refuseChunks: 'alter table chunks add constraint no_room check (false) not valid',
  })

  test('names what is wrong with a database, and never its password', async () => {
    const [newer, foreign] = [await postgres.create(), await postgres.create()]
    await (await openPostgres(newer)).close()
    await query(newer, 'update wyspa_state set format = 99')
    await query(foreign, 'create table players (name text)')
    const wrong = newer.replace(/:\w+@/, ':guess@')
    for (const [url, reason] of [
      [newer, 'newer Wyspa'],
      [foreign, 'not a Wyspa database'],
      [wrong, 'password authentication failed'],
      [postgres.server.urlOf('absent'), 'does not exist'],
    ]) {
      const message = await refusal(openPostgres(url))
      expect(message).toContain(reason)
      expect(message).not.toContain(new URL(url).password)
    }
  })

  test('nodes that start, claim and pay into one bank at once get one holder and the whole sum', async () => {
    const url = await postgres.create()
    const nodes = await Promise.all([0, 1, 2, 3].map(() => openPostgres(url)))
    onTestFinished(() => Promise.all(nodes.map((node) => node.close())))
    const banked = (coins) => island('i', { sections: { bank: { coins } } })
    await nodes[0].commit(checkpoint(1, { islands: [banked(0)] }))
    const holders = await Promise.all(
      nodes.map(async (node, n) => {
        await node.enter({ id: `n${n}`, name: `n${n}`, role: 'islands', host: '127.0.0.1' })
        const { holders } = await node.exchange({ send: [], release: [], claim: [{ key: 'world/i', ask: false }] })
        for (let number = 1; number <= 25; number++) {
          const paid = { islands: [banked(number)], bases: { islands: [banked(number - 1)], documents: [] } }
          const ledger = [{ at: 1, to: 'island/i', coins: 1, crystals: 0, reason: 'test' }]
          await node.commit(checkpoint(number, { ...paid, ledger }))
        }
        return holders[0][1]
      }),
    )
    expect(new Set(holders).size).toBe(1)
    expect((await nodes[0].islands({ by: 'ids', ids: ['i'] })).records).toEqual([banked(100)])
    expect(await nodes[0].ledger('island/i', { skip: 0, limit: 999 })).toHaveLength(100)
  })
})

const wyspa = (...words) =>
  promisify(execFile)(process.execPath, ['dist/server/main.js', ...words], { cwd: ROOT, env: plainEnv() })

test('a tool that only reads sees one moment, and neither makes nor upgrades tables', async () => {
  const url = await postgres.create()
  expect(await refusal(openPostgresToRead(url))).toContain('is empty')
  expect(await query(url, "select * from pg_tables where schemaname = 'public'")).toEqual([])
  const writer = await openPostgres(url)
  const reader = await openPostgresToRead(url)
  await writer.commit(checkpoint(1, { islands: [island('i')] }))
  expect((await reader.islands({ by: 'ids', ids: ['i'] })).records).toEqual([])
  await Promise.all([writer.close(), reader.close()])
  await query(url, 'update wyspa_state set format = 2')
  expect(await refusal(openPostgresToRead(url))).toContain('older Wyspa')
})

test('wyspa export and render read an island of a running network', async () => {
  const [url, dir] = [await postgres.create(), tempFolder()]
  const [lobby, one] = await startCluster(url, ['lobby', 'one'])
  const ola = await newOwner(lobby, 'Ola')
  one.type('op Ola')
  await one.waitForLine(/operator/)
  await ola.c.command('/setblock 3 70 3 gold_block')
  await ola.travel('/lobby')
  const flags = ['--dir', dir, '--database', url]
  expect((await wyspa('export', 'Ola', join(dir, 'ola.schem'), ...flags)).stdout).toContain('Wrote')
  const schematic = gunzipSync(readFileSync(join(dir, 'ola.schem'))).toString('latin1')
  for (const name of ['gold_block', 'chest', 'lava_bucket']) expect(schematic).toContain(`minecraft:${name}`)
  expect((await wyspa('render', 'Ola', join(dir, 'ola.png'), ...flags)).stdout).toContain('Drew')
  await expect(wyspa('export', 'Nobody', join(dir, 'nobody.schem'), ...flags)).rejects.toThrow(/Nobody/)
  await ola.c.close()
})

test('wyspa migrate moves a played-in server across, row for row', async () => {
  const migrate = (...flags) => wyspa('migrate', ...flags)
  const url = await postgres.create()
  const alone = await ServerProcess.start()
  const flags = ['--dir', alone.dir, '--database', url]
  const before = await takeIce(alone)
  await before.closeWindow()
  for (const line of ['eco give Ola 500', 'setblock 3 70 3 gold_block', 'ban Griefer']) alone.type(line)
  await before.waitForMessage(/500/)
  await before.command('/island deposit 200')
  await expect(migrate(...flags)).rejects.toThrow('Another Wyspa server is using')
  await alone.stop()

  expect((await migrate(...flags)).stdout).toMatch(/^Copied .* players 1, islands 1/)
  const spelled = (rows) =>
    rows.map((row) =>
      JSON.stringify(Object.values(row).map((value) => (typeof value === 'number' ? String(value) : value))),
    )
  for (const table of [
    'players',
    'islands',
    'memberships',
    'documents',
    'ledger',
    'worlds',
    'chunks',
    'versions',
    'version_chunks',
  ]) {
    const read = (db) => db.prepare(`select * from ${table}`).all()
    const source = spelled(withRaw(join(alone.dir, 'wyspa.db'), read)).sort()
    const copied = (await query(url, `select * from ${table}`)).map((row) => spelled([row])[0]).sort()
    expect(source.length, table).toBeGreaterThan(0)
    expect(copied, table).toEqual(source)
  }
  await expect(migrate(...flags)).rejects.toThrow('Copy into a new, empty database')

  const [, islands] = [await startCluster(url, ['lobby'], { dir: alone.dir }), ...(await startCluster(url, ['one']))]
  const ola = await Traveller.join({ port: islands.port, name: 'Ola' })
  expect(await ola.ask('/balance', /You have/)).toContain('300 coins')
  await openChest(ola.c)
  expect([ola.count('ice'), tally(ola.c.window.slots.slice(0, CHEST_SLOTS)).ice]).toEqual([
    tally(before.inventory).ice,
    undefined,
  ])
  await expect(Traveller.join({ port: islands.port, name: 'Griefer' })).rejects.toThrow('banned')
})
