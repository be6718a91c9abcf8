import { join } from 'node:path'
import { copyToPostgres, nameOfDatabase } from '../../storage/index.ts'
import { loadSettings, SettingsError } from '../settings/index.ts'
import { explainFailure } from './failures.ts'
import { typedPath } from './typed-path.ts'

export interface MigrateFlags {
  dir?: string
  database?: string
}

const PROGRESS_MS = 2000

export async function runMigrate({ dir, database }: MigrateFlags): Promise<void> {
  try {
    const { settings } = loadSettings({ dir: dir ? typedPath(dir) : 'run', flags: { database }, env: process.env })
    const url = settings.cluster.database
    if (url === '') throw new SettingsError('Name the database to copy into, with --database postgres://...')
    const file = join(settings.dir, 'wyspa.db')
    let shownAt = Date.now()
    const counts = await copyToPostgres(file, url, (table, done, all) => {
      if (Date.now() - shownAt < PROGRESS_MS) return
      shownAt = Date.now()
      console.log(`${table}: ${done} of ${all} rows`)
    })
    const rows = Object.entries(counts).map(([table, count]) => `${table} ${count}`)
    console.log(`Copied ${file} into ${nameOfDatabase(url)}. Rows: ${rows.join(', ')}.`)
    console.log('The file is still there, and is no longer used by a server that starts with --database.')
  } catch (error) {
    const lines = explainFailure(error)
    if (!lines) throw error
    for (const line of lines) console.error(line)
    process.exitCode = 1
  }
}
