import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import type { z } from 'zod'
import { nearest, packagePath } from '../data/index.ts'
import { type CustomItem, DATA_FILES, type DataFile, fieldsFor, type Progression } from '../island/index.ts'
import { quoted, SettingsError } from './settings/errors.ts'
import { readText } from './settings/files.ts'

const PROBLEMS_SHOWN = 10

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
    const data = readFile(
      own.get(file.name) ?? packagePath('data/progression', `${file.name}.yml`),
      file.schema(fields),
    )
    loaded.set(file, data)
    for (const item of file.items?.(data) ?? []) items.set(item.id, item)
  }
  return { items, of: <T>(file: DataFile<T>) => loaded.get(file) as T }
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

function readFile(path: string, schema: z.ZodType): unknown {
  const lineCounter = new LineCounter()
  const text = (readText(path) ?? '').replace(/^[ \u00a0]+|:\u00a0+/gm, (gap) => gap.replaceAll('\u00a0', ' '))
  const document = parseDocument(text, { prettyErrors: false, lineCounter, merge: true })
  const where = (offset: number) => `${path}, line ${lineCounter.linePos(offset).line}`
  const [error] = document.errors
  if (error) throw new SettingsError(`${where(error.pos[0])}: not valid YAML: ${error.message}.`)
  let value: unknown
  try {
    value = document.toJS()
  } catch (cause) {
    throw new SettingsError(`${path}: not valid YAML: ${(cause as Error).message}.`)
  }
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const lines = result.error.issues.slice(0, PROBLEMS_SHOWN).map((issue) => {
    const keys = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path
    return `${where(offsetOf(document, keys))}: ${keys.map(String).join('.') || 'the file'}: ${reasonOf(issue)}`
  })
  throw new SettingsError(...lines)
}

function reasonOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_key' && issue.issues[0]) return reasonOf(issue.issues[0])
  return issue.code === 'unrecognized_keys' ? `unknown key ${quoted(issue.keys[0]!)}` : issue.message
}

/** Where the deepest of those keys that exists is written. */
function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  let node: unknown = document.contents
  let offset = 0
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((each) => isScalar(each.key) && String(each.key.value) === String(key))
      : undefined
    node = isSeq(node) ? node.items[Number(key)] : pair?.value
    const marker = pair?.key ?? node
    if (isNode(marker) && marker.range) offset = marker.range[0]
  }
  return offset
}
