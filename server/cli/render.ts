import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Storage, worldIdOf } from '../../island/index.ts'
import { openSqliteToRead } from '../../storage/index.ts'
import { drawIsland, PICTURE_SIZES, type PictureSize } from '../render/index.ts'
import { printable, runTool, UsageError } from './packs.ts'
import { serverFolder } from './server-folder.ts'
import { typedPath } from './typed-path.ts'

export interface RenderFlags {
  dir?: string
  size: PictureSize
}

/** Private islands too: whoever can read the database can see them anyway. */
export function runRender(player: string, file: string, { dir, size }: RenderFlags): Promise<void> {
  return runTool(async () => {
    if (!/\.png$/i.test(file))
      throw new UsageError(`The picture is a PNG, so its name must end in .png, unlike "${file}".`)
    const storage = await openSqliteToRead(join(dir === undefined ? 'run' : serverFolder(dir), 'wyspa.db'))
    const { name, chunks } = await islandOf(storage, player).finally(() => storage.close())
    const path = typedPath(file)
    writeFileSync(path, drawIsland(chunks, PICTURE_SIZES[size]))
    console.log(printable(`Drew ${name} in ${path}`))
    return true
  })
}

async function islandOf(storage: Storage, playerName: string) {
  const player = await storage.playerNamed(playerName)
  if (!player) throw new UsageError(`Nobody called ${playerName} has played on this server.`)
  const { records, damaged } = await storage.islands({ by: 'member', playerId: player.id, kind: 'player' })
  if (damaged[0]) throw new UsageError(`The island of ${player.name} cannot be read: ${damaged[0].problem}`)
  const saved = records[0] && (await storage.world(worldIdOf(records[0])))
  if (!saved) throw new UsageError(`${player.name} has no island.`)
  return { name: records[0]!.name, chunks: saved.chunks }
}
