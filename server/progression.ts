import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { z } from 'zod'
import { nearest } from '../data/index.ts'
import { type CustomItem, DATA_FILES, type DataFile, fieldsFor, type Progression } from '../island/index.ts'
import { readDataFile } from './progression-file.ts'
import { builtinFile, parsedByBuild } from './progression-parsed.ts'
import { SettingsError } from './settings/errors.ts'

/**
 * Reads each file from `<dir>/progression` if it is there, and otherwise the built-in one. Throws a `SettingsError` whose
 * lines name file, line and key.
 */
export function loadProgression(dir: string | undefined, warn: (line: string) => void): Progression {
  const own = dir === undefined ? new Map<string, string>() : operatorsFiles(join(dir, 'progression'), warn)
  const loaded = new Map<DataFile, unknown>()
  const items = new Map<string, CustomItem>()
  const fields = fieldsFor(items)
  for (const file of DATA_FILES) {
    const [path, schema] = [own.get(file.name), file.schema(fields)]
    const data = path === undefined ? readBuiltin(file.name, schema) : readDataFile(path, schema)
    loaded.set(file, data)
    for (const item of file.items?.(data) ?? []) items.set(item.id, item)
  }
  return { items, of: <T>(file: DataFile<T>) => loaded.get(file) as T }
}

/** An operator's items may not suit a built-in file. Then its text is read after all, so that the problem names a line. */
function readBuiltin(name: string, schema: z.ZodType): unknown {
  const parsed = parsedByBuild(name)
  return (parsed !== undefined && schema.safeParse(parsed).data) || readDataFile(builtinFile(name), schema)
}

/** Paths by name, in any letter case and with either ending. */
function operatorsFiles(folder: string, warn: (line: string) => void): Map<string, string> {
  const found = new Map<string, string>()
  const names = DATA_FILES.map(({ name }) => name)
  const present = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : []
  for (const entry of present.filter((each) => !each.startsWith('.')).sort()) {
    const name = entry.toLowerCase().replace(/\.ya?ml(\.txt)?$/, '')
    if (found.has(name)) throw new SettingsError(`${found.get(name)} and ${entry} are the same file twice. Remove one.`)
    if (name !== entry.toLowerCase() && names.includes(name)) found.set(name, join(folder, entry))
    else {
      const guess = nearest(name.replace(/\..*/, ''), names)
      warn(
        `${join(folder, entry)} is ignored. ${guess ? `Did you mean ${guess}.yml?` : `The files are ${names.join('.yml, ')}.yml.`}`,
      )
    }
  }
  return found
}
