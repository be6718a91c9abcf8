import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { nameOfDatabase } from '../../storage/index.ts'
import { type Backup, DATABASE, listBackups, placesOf, restoreBackup, takeBackup } from '../backups/archive.ts'
import type { Settings } from '../settings/index.ts'
import { showProgress } from './progress.ts'
import { type FolderFlags, settingsOf } from './folder-settings.ts'
import { runTool, UsageError } from './packs.ts'
import { typedPath } from './typed-path.ts'

export interface BackupFlags extends FolderFlags {
  to?: string
  list?: boolean
}

export interface RestoreFlags extends FolderFlags {
  all?: boolean
}

function onSqlite(settings: Settings, instead: string): Settings {
  if (!settings.cluster.database) return settings
  throw new UsageError(`This server keeps its data in ${nameOfDatabase(settings.cluster.database)}. ${instead}`)
}

function sizeOf({ path }: Backup): string {
  const stats = statSync(join(path, DATABASE), { throwIfNoEntry: false })
  return stats ? `${(stats.size / 2 ** 20).toFixed(1)} MiB` : 'no database'
}

function printBackups(folder: string, backups: readonly Backup[]): void {
  console.log(backups.length > 0 ? `Backups in ${folder}, with times in UTC:` : `There are no backups in ${folder}.`)
  for (const backup of backups) console.log(`  ${backup.name}  (${sizeOf(backup)})`)
}

export function runBackup(flags: BackupFlags): Promise<void> {
  return runTool(async () => {
    const settings = onSqlite(settingsOf(flags), 'Back it up with: pg_dump --format=custom --file=wyspa.dump <URL>')
    const places = { ...placesOf(settings), ...(flags.to && { folder: typedPath(flags.to) }) }
    if (flags.list) printBackups(places.folder, await listBackups(places.folder))
    else {
      const backup = await takeBackup(places, 'manual', { progress: showProgress()('Copying the database') })
      console.log(`Backed up to ${backup.path} (${sizeOf(backup)})`)
    }
    return true
  })
}

export function runRestore(typed: string | undefined, flags: RestoreFlags): Promise<void> {
  return runTool(async () => {
    const instead = 'Stop every process, and bring a pg_dump back with: pg_restore --clean --dbname=<URL> wyspa.dump'
    const places = placesOf(onSqlite(settingsOf(flags), instead))
    const backups = await listBackups(places.folder)
    const isLatest = typed?.toLowerCase() === 'latest'
    const listed = backups.find(({ name, kind }) => (isLatest ? kind !== 'before-restore' : name === typed))
    const source = listed?.path ?? (typed && existsSync(typedPath(typed)) ? typedPath(typed) : undefined)
    if (!source) {
      printBackups(places.folder, backups)
      throw new UsageError(typed ? `There is no backup "${typed}".` : 'Name the backup to restore, or "latest".')
    }
    const progress = showProgress()('Copying the database')
    const { previous, files } = await restoreBackup(places, source, { allFiles: flags.all, progress })
    console.log(`Restored ${[DATABASE, ...files].join(', ')} from ${source}`)
    if (previous) console.log(`What was there before is kept as the backup ${previous.name}`)
    return true
  })
}
