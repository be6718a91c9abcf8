import { execFile } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { Rcon } from 'rcon-client'
import { afterAll, expect, test } from 'vitest'
import { offlineUuid } from '../../protocol/index.ts'
import { cleanUp, plainEnv, ROOT, ServerProcess, tempFolder } from '../support/server-process.ts'
import { CHEST_SLOTS, openChest, settle, tally } from './island.ts'
import { ownerActs } from './shuffling.ts'

afterAll(cleanUp)

const wyspa = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, ['dist/server/main.js', ...args], { cwd: ROOT, env: plainEnv() }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, text: out + err }),
    )
  })
const saying = (code, text) => ({ code, text: expect.stringContaining(text) })

/** Every item in a player's chest, on them and on the ground. Paper counts their steps. */
async function countOf(c) {
  await settle(c)
  await openChest(c)
  const dropped = c.entitiesOf('item').map(({ metadata }) => metadata.item)
  const { paper = 0, ...items } = tally([
    ...c.window.slots.slice(0, CHEST_SLOTS),
    ...c.inventory.slice(1),
    c.cursor,
    ...dropped,
  ])
  return { steps: paper, items }
}

test('a backup under load restores to one moment, also in an empty folder', async () => {
  const server = await ServerProcess.start({ env: { WYSPA_SAVING_INTERVAL_TICKS: '1' } })
  const names = ['Ola', 'Kuba', 'Ewa']
  const players = await Promise.all(names.map((name) => server.join(name)))
  const before = await Promise.all(players.map(countOf))
  server.type('op Ola')
  await players[0].until(() => players[0].opLevel === 4)

  const generator = xoroshiro128plus(7)
  const random = { int: (below) => uniformInt(generator, 0, below - 1) }
  let steps = 0
  const step = () => (
    steps++,
    Promise.all([players[0].command('/give @a paper'), ...players.map((c) => ownerActs(c, random)[1])])
  )
  while (steps < 20) await step()
  let outcome
  void wyspa('backup', '--dir', server.dir).then((result) => (outcome = result))
  while (!outcome) await step()
  const stepsAtBackup = steps
  while (steps < stepsAtBackup + 10) await step()
  expect(outcome).toEqual(saying(0, 'Backed up to'))
  expect(await wyspa('restore', 'latest', '--dir', server.dir)).toEqual(saying(1, 'Another Wyspa server is using'))
  await server.kill()

  const dir = join(tempFolder(), 'new')
  const backup = /Backed up to (.+) \(/.exec(outcome.text)[1]
  expect(await wyspa('restore', backup, '--dir', dir)).toEqual(
    saying(0, 'wyspa.db, server.properties, config.yml, ops.json'),
  )
  expect(await wyspa('restore', 'latest', '--dir', server.dir)).toEqual(saying(0, 'before-restore'))
  const found = []
  for (const folder of [dir, server.dir]) {
    const restored = await ServerProcess.start({ dir: folder })
    found.push(await Promise.all(names.map(async (name) => countOf(await restored.join(name)))))
    expect(restored.errors).toEqual([])
    await restored.kill()
  }
  const saved = found[0][0].steps
  expect(found).toEqual(Array(2).fill(before.map(({ items }) => ({ items, steps: saved }))))
  expect(saved).toBeGreaterThan(0)
  expect(saved).toBeLessThanOrEqual(stepsAtBackup)
})

test('a server makes scheduled backups, lets an island be exported, and stops over RCON; the island moves', async () => {
  const dir = tempFolder()
  writeFileSync(join(dir, 'server.properties'), 'enable-rcon=true\nrcon.port=0\nrcon.password=secret\n')
  writeFileSync(join(dir, 'config.yml'), 'backups:\n  every-hours: 0.0003\n  keep: 2\n')
  const server = await ServerProcess.start({ dir })
  const { items } = await countOf(await server.join('Ola'))
  const file = join(tempFolder(), 'Ola.schem')
  expect(await wyspa('export', 'ola', file, '--dir', dir)).toEqual(saying(0, `Wrote ${file}`))
  expect(await wyspa('export', 'ola', file, '--dir', dir)).toEqual(saying(1, '--force'))
  const made = () => server.lines.filter((line) => line.startsWith('Backed up to')).length
  await expect.poll(made, { timeout: 60_000 }).toBeGreaterThanOrEqual(3)

  const port = Number((await server.waitForLine(/^RCON running on 127\.0\.0\.1:(\d+)/))[1])
  const rcon = await Rcon.connect({ host: '127.0.0.1', port, password: 'secret', timeout: 20_000 })
  expect(await rcon.send('stop')).toBe('Stopping the server...')
  expect([await server.waitForExit(), server.errors]).toEqual([{ code: 0, signal: null }, []])
  // The stop may have come between making a backup and removing the oldest.
  expect([2, 3]).toContain(readdirSync(join(dir, 'backups')).filter((name) => name.endsWith('scheduled')).length)

  const other = tempFolder()
  const importing = () => wyspa('import', 'Kuba', file, '--dir', other, '--offline')
  expect(await importing()).toEqual(saying(0, "Imported Kuba's"))
  expect(await importing()).toEqual(saying(1, 'Add --yes'))
  const drawing = () => wyspa('render', 'Kuba', join(other, 'kuba.png'), '--size', 'small', '--dir', other)
  expect(await drawing()).toEqual(saying(1, 'by its id'))
  writeFileSync(join(other, 'usercache.json'), JSON.stringify([{ name: 'Kuba', uuid: offlineUuid('Kuba') }]))
  expect(await drawing()).toEqual(saying(0, "Drew Kuba's"))
  const moved = await ServerProcess.start({ dir: other })
  const kuba = await moved.join('Kuba')
  expect((await countOf(kuba)).items).toEqual(items)
})

test('with PostgreSQL, backup and restore point to its own tools', async () => {
  const flags = ['--dir', tempFolder(), '--database', 'postgres://me:hidden@127.0.0.1:1/wyspa']
  const [backup, restore] = [await wyspa('backup', ...flags), await wyspa('restore', 'latest', ...flags)]
  expect([backup, restore]).toEqual([saying(1, 'pg_dump'), saying(1, 'pg_restore')])
  expect(backup.text).not.toContain('hidden')
})
