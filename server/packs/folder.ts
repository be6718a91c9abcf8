import { mkdir, readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Log } from '../log.ts'
import { SettingsError } from '../settings/errors.ts'
import { fileError } from '../settings/files.ts'
import { nameOfFile } from './order.ts'

const MAX_PACKS = 256
const OTHER_ARCHIVE = /\.(rar|7z|tar|gz|tgz|jar)$/i

/** The path of each folder and zip in `folder`, by the pack's name. Creates the folder, or throws a `SettingsError`. */
export async function findPacks(folder: string, log: Log): Promise<Map<string, string>> {
  let entries: string[]
  try {
    await mkdir(folder, { recursive: true })
    entries = await readdir(folder)
  } catch (error) {
    throw fileError(`read ${folder}`, error)
  }
  const packs = new Map<string, string>()
  for (const entry of entries.sort()) {
    if (entry.startsWith('.') || entry === '__MACOSX') continue
    const path = join(folder, entry)
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory()
    if (isFolder || /\.zip$/i.test(entry)) packs.set(nameOfFile(entry), path)
    else if (OTHER_ARCHIVE.test(entry)) log.warn(`${path} is ignored: a data pack is a folder or a .zip`)
    if (packs.size > MAX_PACKS) throw new SettingsError(`${folder} holds more than ${MAX_PACKS} data packs.`)
  }
  return packs
}

/** The pack that a typed name means. Letter case, `.zip` and vanilla's `file/` may be left to chance. */
export function packNamed(typed: string, names: readonly string[]): string | undefined {
  const bare = typed.replace(/^file\//, '')
  const loose = (name: string) => name.toLowerCase().replace(/\.zip$/, '')
  return [typed, bare].find((name) => names.includes(name)) ?? names.find((name) => loose(name) === loose(bare))
}
