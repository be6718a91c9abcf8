import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { listBackups, pruneBackups, restoreBackup, takeBackup } from '../../server/backups/archive.ts'
import { copyDatabase, openSqliteInProcess } from '../../storage/index.ts'
import { player, scratchFolder, withRaw } from '../storage/samples.ts'

async function server() {
  const dir = scratchFolder()
  const file = join(dir, 'wyspa.db')
  const storage = await openSqliteInProcess(file)
  let number = 0
  const save = (more) => storage.commit({ number: ++number, players: [player('a')], islands: [], worlds: [], ...more })
  await save()
  return { dir, file, folder: join(dir, 'backups'), storage, save }
}

const checkpointIn = (dir) =>
  withRaw(join(dir, 'wyspa.db'), (db) => db.prepare('select checkpoint from wyspa_state').pluck().get())

test('a copy holds the checkpoint at which it began, whatever is committed meanwhile', async () => {
  const { file, storage, save } = await server()
  await save({ documents: [{ key: 'large', data: { text: 'x'.repeat(12 * 2 ** 20) } }] })
  const target = scratchFolder()
  let steps = 0
  expect(await copyDatabase(file, join(target, 'wyspa.db'), () => (steps++, void save()))).toBe(2)
  expect([steps > 2, await storage.lastCheckpoint()]).toEqual([true, 2 + steps])
  expect([readdirSync(target), checkpointIn(target)]).toEqual([['wyspa.db'], 2])
  await storage.close()
})

test('a restore waits for the server to stop, keeps what it replaces, and leaves newer settings alone', async () => {
  const places = await server()
  const { dir, storage, save } = places
  mkdirSync(join(dir, 'templates'))
  for (const name of ['ops.json', 'templates/a.json']) writeFileSync(join(dir, name), 'old')
  const backup = await takeBackup(places, 'manual')
  await save()
  await expect(restoreBackup(places, backup.path)).rejects.toThrow('Another Wyspa server is using')
  await storage.close()

  writeFileSync(join(dir, 'ops.json'), 'new')
  rmSync(join(dir, 'templates'), { recursive: true })
  const state = () => [
    checkpointIn(dir),
    ...['ops.json', 'templates/a.json'].map((name) => readFileSync(join(dir, name), 'utf8')),
  ]
  const { previous } = await restoreBackup(places, backup.path)
  expect(state()).toEqual([1, 'new', 'old'])
  await restoreBackup(places, previous.path)
  expect(state()).toEqual([2, 'new', 'old'])
  writeFileSync(places.file, 'ruined')
  await restoreBackup(places, backup.path, { allFiles: true })
  expect(state()).toEqual([1, 'old', 'old'])
})

test('a damaged, foreign or newer backup is refused, and changes nothing', async () => {
  const places = await server()
  await places.storage.close()
  const before = readFileSync(places.file)
  for (const [spoil, why] of [
    [(file) => writeFileSync(file, Buffer.from(before).fill(7, 8192, 8300)), /damaged|malformed/],
    [(file) => writeFileSync(file, before.subarray(0, 20_000)), /damaged|malformed/],
    [(file) => writeFileSync(file, ''), 'not a Wyspa database'],
    [(file) => rmSync(file), 'it has no wyspa.db'],
    [
      (file) => withRaw(file, (db) => db.exec('update wyspa_state set format = 99')),
      /manual.*wyspa.db was saved by a newer/,
    ],
  ]) {
    const { path } = await takeBackup(places, 'manual')
    spoil(join(path, 'wyspa.db'))
    await expect(restoreBackup(places, path)).rejects.toThrow(why)
  }
  expect([readFileSync(places.file).equals(before), existsSync(`${places.file}.restoring`)]).toEqual([true, false])
})

test('only the oldest scheduled backups are removed', async () => {
  const places = await server()
  const on = (day, kind) => takeBackup(places, kind, { now: Date.UTC(2026, 0, day) })
  for (const [day, kind] of [
    [1, 'manual'],
    [2, 'scheduled'],
    [3, 'scheduled'],
  ])
    await on(day, kind)
  for (const name of ['mine', '2026-01-01_00-00-00_scheduled.unfinished']) mkdirSync(join(places.folder, name))
  await pruneBackups(places.folder, 2, await on(4, 'scheduled'))
  const kept = ['2026-01-01_00-00-00_manual', '2026-01-03_00-00-00_scheduled', '2026-01-04_00-00-00_scheduled']
  expect(readdirSync(places.folder).sort()).toEqual([...kept, 'mine'])
  expect((await listBackups(places.folder)).map(({ name }) => name)).toEqual(kept.toReversed())
  await places.storage.close()
})
