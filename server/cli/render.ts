import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Storage, worldIdOf } from '../../island/index.ts'
import { openPostgresToRead, openSqliteToRead } from '../../storage/index.ts'
import { DATABASE } from '../backups/archive.ts'
import { drawIsland, PICTURE_SIZES, type PictureSize } from '../render/index.ts'
import type { Settings } from '../settings/index.ts'
import { findTarget, TransferError, UnknownPlayer } from '../transfer/index.ts'
import { type FolderFlags, settingsOf } from './folder-settings.ts'
import { printable, runTool, UsageError } from './packs.ts'
import { typedPath } from './typed-path.ts'

export interface RenderFlags extends FolderFlags {
  size: PictureSize
}

/** Private islands too: whoever can read the database can see them anyway. */
export function runRender(typed: string, file: string, flags: RenderFlags): Promise<void> {
  return runTool(async () => {
    if (!/\.png$/i.test(file))
      throw new UsageError(`The picture is a PNG, so its name must end in .png, unlike "${file}".`)
    const settings = settingsOf(flags)
    const { database } = settings.cluster
    const storage = await (database ? openPostgresToRead(database) : openSqliteToRead(join(settings.dir, DATABASE)))
    const { name, chunks } = await islandOf(storage, settings, typed).finally(() => storage.close())
    const path = typedPath(file)
    writeFileSync(path, drawIsland(chunks, PICTURE_SIZES[flags.size]))
    console.log(printable(`Drew ${name} in ${path}`))
    return true
  })
}

async function islandOf(storage: Storage, settings: Settings, typed: string) {
  const { record } = await findTarget(storage, settings, typed).catch((error: unknown) => {
    if (error instanceof UnknownPlayer)
      throw new UsageError(`Nobody called ${typed} has played here. An imported island can be named by its id.`)
    throw error instanceof TransferError ? new UsageError(error.message) : error
  })
  const saved = record && (await storage.world(worldIdOf(record)))
  if (!saved) throw new UsageError(`${typed} has no island.`)
  return { name: record.name, chunks: saved.chunks }
}
