import { sql } from 'kysely'
import { expect, test } from 'vitest'
import { openSqliteInProcess } from '../../storage/index.ts'
import { migrations } from '../../storage/migrations.ts'
import { connect } from '../../storage/sqlite.ts'
import { checkpoint, player, scratchFile, withRaw } from './samples.ts'

const addCoins = (db) => sql`alter table players add column coins integer not null default 5`.execute(db)
const failing = (db) => sql`update no_such_table set x = 1`.execute(db)

async function savedFile() {
  const file = scratchFile()
  const storage = await openSqliteInProcess(file)
  await storage.commit(checkpoint(1, { players: [player('a')] }))
  await storage.close()
  return file
}

const upgrade = async (file, ...steps) =>
  (await connect(file, [...migrations, ...steps]))({ method: 'close', args: [] })
const contents = (file) => withRaw(file, (db) => db.prepare('select * from wyspa_state, players').get())

test('a migration runs once, keeps the data, and shuts older versions out', async () => {
  const file = await savedFile()
  const before = contents(file)
  await upgrade(file, addCoins)
  await upgrade(file, addCoins)
  expect(contents(file)).toEqual({ ...before, format: migrations.length + 1, coins: 5 })
  await expect(openSqliteInProcess(file)).rejects.toThrow('saved by a newer Wyspa')
})

test('a failing migration undoes those before it too', async () => {
  const file = await savedFile()
  const before = contents(file)
  await expect(upgrade(file, addCoins, failing)).rejects.toThrow(/Cannot upgrade .* no such table: no_such_table/)
  expect(contents(file)).toEqual(before)
})

test('a first start that fails leaves a file that the next can use', async () => {
  const file = scratchFile()
  await expect(upgrade(file, failing)).rejects.toThrow('Cannot upgrade')
  const storage = await openSqliteInProcess(file)
  expect(await storage.lastCheckpoint()).toBe(0)
  await storage.close()
})
