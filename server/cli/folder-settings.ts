import { loadSettings, type Settings, type SettingsFlags } from '../settings/index.ts'
import { typedPath } from './typed-path.ts'

export interface FolderFlags extends Pick<SettingsFlags, 'database' | 'offline'> {
  dir?: string
}

/** As `wyspa start` would have them, without creating anything. */
export function settingsOf({ dir, database, offline }: FolderFlags): Settings {
  const sources = { dir: dir ? typedPath(dir) : 'run', flags: { database, offline }, env: process.env }
  return loadSettings({ ...sources, create: false }).settings
}
