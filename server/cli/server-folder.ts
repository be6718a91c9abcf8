/** A server's folder as `wyspa start` would find it. Nothing here writes to it. */
import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pino } from 'pino'
import { builtinPack, openPack, type PackSource, withoutRecipes } from '../../recipes/index.ts'
import type { Log } from '../log.ts'
import { findPacks } from '../packs/folder.ts'
import { readOrder, reconciled, VANILLA } from '../packs/order.ts'
import { defaultSettings, loadSettings } from '../settings/index.ts'
import { UsageError } from './packs.ts'
import { typedPath } from './typed-path.ts'

export const warningLog = (warn: (line: string) => void): Log =>
  pino({ level: 'warn' }, { write: (entry) => warn((JSON.parse(entry) as { msg: string }).msg) })

export function serverFolder(typed: string): string {
  const path = typedPath(typed)
  if (typed !== '' && statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path
  throw new UsageError(`There is no folder at ${typed === '' ? '""' : path}`)
}

/** The game's own pack, then those that are turned on, in their order. */
export async function enabledPacks(dir: string, warn: (line: string) => void): Promise<PackSource[]> {
  const folder = join(dir, 'datapacks')
  const paths = existsSync(folder) ? await findPacks(folder, warningLog(warn)) : new Map<string, string>()
  const { enabled } = reconciled(readOrder(join(dir, 'datapacks.json')), [...paths.keys()])
  const packs = [enabled.includes(VANILLA) ? builtinPack() : withoutRecipes(builtinPack())]
  for (const name of enabled) if (name !== VANILLA) packs.push(await openPack(paths.get(name)!, name))
  return packs
}

export function buildAreaOf(dir: string | undefined): number {
  const settings =
    dir === undefined ? defaultSettings() : loadSettings({ dir, env: process.env, create: false }).settings
  return settings.islands.buildArea
}
