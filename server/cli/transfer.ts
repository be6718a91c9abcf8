import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline/promises'
import type { Storage } from '../../island/index.ts'
import { openPostgresToRead, openSqlite, openSqliteToRead } from '../../storage/index.ts'
import { DATABASE } from '../backups/archive.ts'
import { assembleGame } from '../game/assemble.ts'
import { Operators } from '../operators.ts'
import { declarations } from '../settings/declarations.ts'
import { surroundingsOf } from '../surroundings.ts'
import { figure } from '../templates/formats/index.ts'
import { companionsOf, exportIsland, findTarget, pathFor, prepareImport, TransferError } from '../transfer/index.ts'
import { type FolderFlags, settingsOf } from './folder-settings.ts'
import { printable, runTool, UsageError } from './packs.ts'
import { showProgress } from './progress.ts'
import { serverFolder, warningLog } from './server-folder.ts'
import { typedPath } from './typed-path.ts'

const DIMENSIONS = { overworld: 'overworld', nether: 'the_nether', end: 'the_end' } as const

export interface ExportFlags extends FolderFlags {
  uuid?: string
  force?: boolean
}

export interface ImportFlags extends FolderFlags {
  uuid?: string
  dimension?: keyof typeof DIMENSIONS
  size?: string
  dryRun?: boolean
  yes?: boolean
}

const print = (line: string) => console.log(printable(line))

async function using(opening: Promise<Storage>, work: (storage: Storage) => Promise<boolean>): Promise<boolean> {
  const storage = await opening
  try {
    return await work(storage)
  } catch (error) {
    throw error instanceof TransferError ? new UsageError(error.message) : error
  } finally {
    await storage.close()
  }
}

export function runExport(typed: string, file: string | undefined, flags: ExportFlags): Promise<void> {
  return runTool(async () => {
    const settings = settingsOf(flags)
    const { database } = settings.cluster
    const path = typedPath(file ?? `${typed.replace(/[^\p{L}\d_-]/gu, '_')}.schem`)
    const present = [...(existsSync(path) ? [path] : []), ...companionsOf(path)]
    if (present[0] && !flags.force) throw new UsageError(`${present[0]} exists. Name another file, or add --force.`)
    return using(
      database ? openPostgresToRead(database) : openSqliteToRead(join(settings.dir, DATABASE)),
      async (storage) => {
        const { record } = await findTarget(storage, settings, typed, flags.uuid)
        if (!record) throw new UsageError(`${typed} has no island.`)
        const worlds = await exportIsland(storage, record, showProgress())
        // An earlier export's Nether would be imported with this one.
        for (const stale of companionsOf(path)) rmSync(stale)
        for (const { dimension, bytes, size, blocks, onlyOurs } of worlds) {
          writeFileSync(pathFor(path, dimension), bytes, { flush: true })
          print(`Wrote ${pathFor(path, dimension)}: ${figure(blocks)} blocks in ${size.x} x ${size.y} x ${size.z}`)
          for (const line of onlyOurs) print(`  Only Wyspa will read these: ${line}`)
        }
        return true
      },
    )
  })
}

function sizeOf(typed: string | undefined): number | undefined {
  const { schema, allowed } = declarations.islands.buildArea.kind
  const size = schema.safeParse(typed).data
  if (typed !== undefined && size === undefined)
    throw new UsageError(`--size is "${typed}", but it must be ${allowed}.`)
  return size
}

async function isConfirmed(): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const terminal = createInterface(process.stdin, process.stdout)
  try {
    return /^y(es)?$/i.test((await terminal.question('Replace it? [y/N] ').catch(() => '')).trim())
  } finally {
    terminal.close()
  }
}

export function runImport(typed: string, file: string, flags: ImportFlags): Promise<void> {
  return runTool(async () => {
    const settings = settingsOf(flags)
    if (settings.cluster.database) {
      throw new UsageError(
        'Islands cannot be imported into PostgreSQL. Import them into an SQLite server, then run "wyspa migrate".',
      )
    }
    const options = {
      path: typedPath(file),
      dimension: flags.dimension && DIMENSIONS[flags.dimension],
      size: sizeOf(flags.size),
    }
    if (!existsSync(options.path))
      throw new UsageError(`There is no file at ${options.path}. The player comes first, then the file.`)
    return using(openSqlite(join(serverFolder(settings.dir), DATABASE)), async (storage) => {
      const target = await findTarget(storage, settings, typed, flags.uuid)
      const around = await surroundingsOf(
        settings,
        warningLog((line) => console.error(printable(line))),
      )
      const idle = { storage, operators: Operators.inMemory(), stopRequested() {} }
      const { skyblock } = await assembleGame({ ...around, ...idle })
      const progress = showProgress()
      const prepared = await prepareImport(skyblock, storage, target, { ...options, progress })
      const { record, worlds, replaces } = prepared
      for (const {
        path,
        saved: { world },
        blocks,
        spawn,
        omitted,
      } of worlds) {
        print(
          `${path} as ${world.dimension}: ${figure(blocks)} blocks, ${world.biome}, spawn at ${[spawn.x, spawn.y, spawn.z].map(Math.floor).join(' ')}`,
        )
        for (const line of omitted) print(`  Left out: ${line}`)
      }
      if (record.size < 256 && worlds.some(({ omitted }) => omitted.some((line) => line.startsWith('blocks beyond')))) {
        print(`The build area is ${record.size} blocks wide. --size widens it, up to 256.`)
      }
      print('An import can make items exist twice: whatever the file holds is made anew.')
      if (replaces) print(`It replaces what is on ${record.name} now, which is kept as a version in /isadmin history.`)
      if (flags.dryRun) return (print('Nothing was changed.'), true)
      if (replaces && !flags.yes && !(await isConfirmed()))
        throw new UsageError('Nothing was changed. Add --yes to go ahead.')
      progress('Saving')
      await prepared.commit()
      print(`Imported ${record.name} (${record.id}), owned by ${record.ownerName} (${record.ownerId}).`)
      return true
    })
  })
}
