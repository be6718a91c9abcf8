/** A backup is a folder with the database and the operator's files, laid out as in the server's own. */
import { constants, existsSync } from 'node:fs'
import { copyFile, cp, mkdir, readdir, rename, rm, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { copyDatabase, restoreDatabase, StorageError } from '../../storage/index.ts'
import type { Settings } from '../settings/index.ts'

export const DATABASE = 'wyspa.db'
const OWN_FILES = `server.properties config.yml server-icon.png ops.json whitelist.json banned-players.json
  muted-players.json datapacks.json datapacks templates locales progression`.split(/\s+/)

const NAME = /^(\d{4}-\d\d-\d\d)_(\d\d)-(\d\d)-(\d\d)_(manual|scheduled|before-restore)(?:-(\d+))?$/
const UNFINISHED = '.unfinished'
/** An unfinished backup this old belongs to a process that died. */
const ABANDONED_MS = 24 * 3_600_000

export type BackupKind = 'manual' | 'scheduled' | 'before-restore'
export type Progress = (done: number, total: number) => void

export interface Places {
  /** The server's folder. */
  readonly dir: string
  /** Where its backups are. */
  readonly folder: string
}

export interface Backup {
  readonly name: string
  readonly path: string
  readonly kind: BackupKind
  /** Milliseconds since 1970. */
  readonly takenAt: number
}

export const placesOf = ({ dir, backups }: Settings): Places => ({
  dir,
  folder: resolve(dir, backups.folder.trim() || 'backups'),
})

function backupNamed(folder: string, name: string): Backup | undefined {
  const [, day, hour, minute, second, kind] = NAME.exec(name) ?? []
  const takenAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`)
  return Number.isNaN(takenAt) ? undefined : { name, path: join(folder, name), kind: kind as BackupKind, takenAt }
}

/** The newest first. Whatever else is in the folder is passed over. */
export async function listBackups(folder: string): Promise<Backup[]> {
  const names = existsSync(folder) ? await readdir(folder) : []
  const newestFirst = names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
  return newestFirst.flatMap((name) => backupNamed(folder, name) ?? [])
}

/** The folder gets its name only once `fill` has succeeded. It is private, since the settings hold passwords. */
async function writeBackup(folder: string, kind: BackupKind, now: number, fill: (path: string) => Promise<void>) {
  await mkdir(folder, { recursive: true })
  const first = `${new Date(now).toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '-')}_${kind}`
  let name = first
  const isTaken = () => ['', UNFINISHED].some((end) => existsSync(join(folder, name + end)))
  for (let count = 2; isTaken(); count++) name = `${first}-${count}`
  const unfinished = join(folder, name + UNFINISHED)
  await mkdir(unfinished, { mode: 0o700 })
  try {
    await fill(unfinished)
    await rename(unfinished, join(folder, name))
  } finally {
    await rm(unfinished, { recursive: true, force: true })
  }
  return backupNamed(folder, name)!
}

async function copyOwnFiles(from: string, to: string, names = OWN_FILES): Promise<void> {
  for (const name of names.filter((each) => existsSync(join(from, each)))) {
    await cp(join(from, name), join(to, name), { recursive: true, dereference: true, mode: constants.COPYFILE_FICLONE })
  }
}

/** A server may be running meanwhile. */
export async function takeBackup(
  { dir, folder }: Places,
  kind: BackupKind,
  { now = Date.now(), progress }: { now?: number; progress?: Progress } = {},
): Promise<Backup> {
  const file = join(dir, DATABASE)
  if (!existsSync(file)) throw new StorageError(`There is no database at ${file}. Name the server's folder with --dir.`)
  return writeBackup(folder, kind, now, async (path) => {
    await copyDatabase(file, join(path, DATABASE), progress)
    await copyOwnFiles(dir, path)
  })
}

/** Removes all but the newest `keep` scheduled backups, and abandoned halves. Other kinds stay. */
export async function pruneBackups(folder: string, keep: number, spare: Backup): Promise<void> {
  const others = (await listBackups(folder)).filter(({ kind, name }) => kind === 'scheduled' && name !== spare.name)
  const abandoned = (await readdir(folder)).filter((name) => {
    const half = name.endsWith(UNFINISHED) ? backupNamed(folder, name.slice(0, -UNFINISHED.length)) : undefined
    return half && (half.kind === 'scheduled' || spare.takenAt - half.takenAt > ABANDONED_MS)
  })
  for (const name of [...others.slice(keep - 1).map(({ name }) => name), ...abandoned]) {
    await rm(join(folder, name), { recursive: true, force: true })
  }
}

/** Byte for byte, since it may be the damage that is being mended. */
function keepAsItIs({ dir, folder }: Places): Promise<Backup> {
  return writeBackup(folder, 'before-restore', Date.now(), async (path) => {
    for (const name of [DATABASE, `${DATABASE}-wal`]) {
      if (existsSync(join(dir, name))) await copyFile(join(dir, name), join(path, name))
    }
    await copyOwnFiles(dir, path)
  })
}

export interface Restored {
  /** What was there before, if anything. */
  readonly previous: Backup | undefined
  readonly files: readonly string[]
}

/**
 * `source` is a backup's folder, or a database alone. Of the operator's files, those that the server's folder lacks come
 * back, or with `allFiles` all that the backup has. Rejects if a server is running.
 */
export async function restoreBackup(
  places: Places,
  source: string,
  { allFiles = false, progress }: { allFiles?: boolean; progress?: Progress } = {},
): Promise<Restored> {
  const { dir } = places
  const isFolder = (await stat(source)).isDirectory()
  const [from, to] = [isFolder ? join(source, DATABASE) : source, join(dir, DATABASE)]
  if (!existsSync(from)) throw new StorageError(`${source} is not a backup: it has no ${DATABASE}.`)
  if (resolve(from) === resolve(to)) throw new StorageError(`${source} is the server's own, not a backup.`)
  const isWanted = (name: string) => existsSync(join(source, name)) && (allFiles || !existsSync(join(dir, name)))
  const files = isFolder ? OWN_FILES.filter(isWanted) : []
  let previous: Backup | undefined
  await mkdir(dir, { recursive: true })
  await restoreDatabase(from, to, {
    progress,
    async beforeReplacing() {
      if (existsSync(to) || (allFiles && OWN_FILES.some((name) => existsSync(join(dir, name)))))
        previous = await keepAsItIs(places)
      for (const name of files) await rm(join(dir, name), { recursive: true, force: true })
      await copyOwnFiles(source, dir, files)
    },
  })
  return { previous, files }
}
