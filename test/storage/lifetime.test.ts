import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { openSqlite, openSqliteInProcess, StorageError } from '../../storage/index.ts'
import { checkpoint, chunk, player, scratchFile, withRaw, world } from './samples.ts'

const built = new URL('../../dist/storage/index.js', import.meta.url).href
const script = (body) => ['--input-type=module', '-e', `import { openSqlite } from '${built}'\n${body}`]

test('in memory, calls settle without a turn of the event loop', async () => {
  const storage = await openSqliteInProcess(':memory:')
  let turned = false
  setImmediate(() => (turned = true))
  await storage.commit(checkpoint(1, { worlds: [world('w', [chunk(0, 0)])] }))
  const { chunks } = await storage.world('w')
  await storage.close()
  expect([chunks.length, turned]).toEqual([1, false])
})

test('a dead worker rejects its calls, and the next call starts another', async () => {
  const file = scratchFile()
  const started = once(process, 'worker')
  const storage = await openSqlite(file)
  onTestFinished(() => storage.close())
  const [worker] = await started

  const next = checkpoint(1, { players: [player('a')] })
  void worker.terminate()
  await expect(storage.commit(next)).rejects.toThrow('The storage thread stopped')
  await expect(openSqlite(file)).rejects.toThrow('Another Wyspa server')
  await storage.commit(next)
  expect(await storage.player('a')).toEqual(player('a'))
})

test('a checkpoint that the database refuses midway leaves nothing, and can be retried', async () => {
  const file = scratchFile()
  const storage = await openSqlite(file)
  onTestFinished(() => storage.close())
  withRaw(file, (db) =>
    db.exec(`create trigger full before insert on chunks begin select raise(rollback, 'no room'); end`),
  )
  const next = checkpoint(1, { players: [player('a')], worlds: [world('w', [chunk(0, 0)])] })
  const error = await storage.commit(next).catch((error) => error)
  expect(error).toBeInstanceOf(StorageError)
  expect(error.message).toContain(`Cannot save to ${file}: no room`)
  expect([await storage.player('a'), await storage.world('w')]).toEqual([undefined, undefined])

  withRaw(file, (db) => db.exec('drop trigger full'))
  await storage.commit(next)
  expect(await storage.world('w')).toEqual(next.worlds[0])
})

test('killing a server that is saving frees the lock and leaves one whole checkpoint', async () => {
  const file = scratchFile()
  const child = spawn(
    process.execPath,
    script(`
    const storage = await openSqlite(${JSON.stringify(file)})
    const [player, { world }] = ${JSON.stringify([player('a'), world('w', [])])}
    for (let number = 1; ; number++) {
      const worlds = [{ world: { ...world, age: number }, chunks: [] }]
      await storage.commit({ number, players: [{ ...player, lastSeen: number }], islands: [], worlds })
      if (number === 20) console.log('saved')
    }`),
  )
  onTestFinished(() => void child.kill('SIGKILL'))
  await once(child.stdout, 'data')
  await expect(openSqlite(file)).rejects.toThrow('Another Wyspa server')
  child.kill('SIGKILL')
  await once(child, 'exit')

  const storage = await openSqliteInProcess(file)
  onTestFinished(() => storage.close())
  const last = await storage.lastCheckpoint()
  expect(last).toBeGreaterThanOrEqual(20)
  expect([(await storage.player('a')).lastSeen, (await storage.world('w')).world.age]).toEqual([last, last])
})

test('a native part that cannot be loaded gets one line that says what to run', () => {
  const { stdout } = spawnSync(
    process.execPath,
    script(`
    process.dlopen = (_, file) => { throw Object.assign(new Error('Cannot find module ' + file), { code: 'MODULE_NOT_FOUND' }) }
    await openSqlite(${JSON.stringify(scratchFile())}).catch((error) => console.log(String(error)))`),
  )
  expect(String(stdout)).toMatch(/^StorageError: .*"npm rebuild better-sqlite3".*\n$/)
})
