import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openSqlite, openSqliteInProcess } from '../../storage/index.ts'
import { checkpoint, refusal, scratchFile, scratchFolder, withRaw } from './samples.ts'
import { storageSuite } from './suite/index.ts'
import { records } from './suite/records.ts'

describe.each([
  ['on a worker', openSqlite, { records }],
  ['in process', openSqliteInProcess, undefined],
])('SQLite %s', (_, openVariant, parts) => {
  async function open(file) {
    const storage = await openVariant(file)
    onTestFinished(() => storage.close())
    return storage
  }

  storageSuite(
    {
      create: scratchFile,
      open: openVariant,
      run: (file, sql) => withRaw(file, (db) => void db.exec(sql)),
      rows: (file, sql) => withRaw(file, (db) => db.prepare(sql).all()),
      refuseChunks: "create trigger t before insert on chunks begin select raise(abort, 'no_room'); end",
    },
    parts,
  )

  test('refuses a newer format and files that are not ours, without changing them', async () => {
    const [newer, foreign, text] = [scratchFile(), scratchFile(), scratchFile()]
    await (await open(newer)).close()
    withRaw(newer, (db) => db.exec('update wyspa_state set format = 99'))
    withRaw(foreign, (db) => db.exec('create table players (name text)'))
    writeFileSync(text, 'Not a database.\n'.repeat(100))
    for (const [file, reason] of [
      [newer, 'newer Wyspa (format 99'],
      [foreign, 'not a Wyspa database'],
      [text, 'not a Wyspa database'],
    ]) {
      const before = readFileSync(file)
      expect(await refusal(openVariant(file))).toContain(reason)
      expect(await refusal(openVariant(file)), 'the lock was given back').toContain(reason)
      expect(readFileSync(file).equals(before)).toBe(true)
    }
    expect(await refusal(openVariant(join(scratchFolder(), 'absent', 'wyspa.db')))).toContain('folder exists')
  })

  test('keeps a second server out, but not a reader', async () => {
    const file = scratchFile()
    const first = await open(file)
    expect(await refusal(openVariant(file))).toContain('Another Wyspa server is using')
    await first.commit(checkpoint(1))
    expect(withRaw(file, (db) => db.prepare('select checkpoint from wyspa_state').pluck().get())).toBe(1)
    await first.close()
    expect(await (await open(file)).lastCheckpoint()).toBe(1)
  })
})

test('SQLite keeps a write-ahead log, and reads the ranking from its index', async () => {
  const file = scratchFile()
  await (await openSqliteInProcess(file)).close()
  expect(withRaw(file, (db) => db.pragma('journal_mode', { simple: true }))).toBe('wal')
  const query = `select data from islands where status = 'ready' and society_name is null order by points desc, requested_at, id`
  const plan = withRaw(file, (db) => db.prepare(`explain query plan ${query}`).all())
  expect(plan.map(({ detail }) => detail)).toEqual([expect.stringContaining('ranked_islands')])
})
