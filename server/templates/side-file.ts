/** `<name>.yml`, which says what a structure or schematic cannot. */
import { isUtf8 } from 'node:buffer'
import { type Language, LANGUAGES, nearest, registryEntries, shortId } from '../../data/index.ts'
import { at, type BlockPos, type Pose } from '../../world/index.ts'
import { quoted } from '../settings/errors.ts'
import { readBytes, readText } from '../settings/files.ts'
import { parseYaml } from '../settings/yaml.ts'

const MAX_TITLE = 48
const MAX_DESCRIPTION = 200
const AXES = ['x', 'y', 'z']
const POSE = [...AXES, 'yaw', 'pitch']

const PARTS = { biome: [], icon: [], spawn: POSE, paste: AXES, title: LANGUAGES, description: LANGUAGES }
const KEYS = Object.entries(PARTS).flatMap(([key, parts]) => [key, ...parts.map((part) => `${key}.${part}`)])

export interface SideFile {
  readonly biome?: string | undefined
  readonly icon?: string | undefined
  readonly spawn?: Pose | undefined
  /** Where the build's origin goes. */
  readonly paste?: BlockPos | undefined
  readonly title?: Partial<Record<Language, string>>
  readonly description?: Partial<Record<Language, string>>
}

interface Field {
  readonly value: string
  /** Throws, naming file and line. */
  readonly refuse: (why: string) => never
}
type Fields = ReadonlyMap<string, Field>

const hint = (typed: string, names: readonly string[]) => {
  const meant = nearest(typed, names)
  return meant ? ` (did you mean ${meant}?)` : ''
}

function readFields(path: string): Fields {
  const fields = new Map<string, Field>()
  const bytes = readBytes(path)
  // Neither UTF-8 nor UTF-16: the same byte is a different letter in each of Windows' code pages.
  const ambiguous = bytes && !isUtf8(bytes) && !bytes.includes(0)
  for (const { key: written, value, line } of parseYaml(readText(path) ?? '', path)) {
    const refuse: Field['refuse'] = (why) => {
      throw new Error(`${path}, line ${line}: ${why}`)
    }
    const key = written.toLowerCase()
    if (!KEYS.includes(key)) refuse(`unknown key ${quoted(written)}${hint(key, KEYS)}`)
    if (fields.has(key)) refuse(`${key} is given twice`)
    if (value === undefined) refuse(`${key} takes a plain value, without brackets or dashes`)
    if (ambiguous && /[\x80-\xff]/.test(value)) refuse('its accented letters cannot be read; save the file as UTF-8')
    if (value.trim()) fields.set(key, { value: value.trim(), refuse })
  }
  return fields
}

function entryOf(field: Field | undefined, registry: string, what: string): string | undefined {
  if (!field) return undefined
  const id = shortId(field.value.toLowerCase()).replace(/[\s-]+/g, '_')
  const ids = registryEntries(registry).filter((name) => name !== 'air')
  return ids.includes(id) ? id : field.refuse(`unknown ${what} ${quoted(field.value)}${hint(id, ids)}`)
}

/** From `key: 1 2 3`, or from a line for each part. The first three are required. */
function numbersOf(fields: Fields, key: string, parts: readonly string[]): number[] | undefined {
  const [whole, each] = [fields.get(key), parts.map((part) => fields.get(`${key}.${part}`))]
  const first = whole ?? each.find(Boolean)
  if (!first) return undefined
  const written = whole?.value.split(/,?\s+/) ?? each.map((field, i) => field?.value ?? (i < 3 ? '' : '0'))
  const numbers = written.map((text) => (/^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : NaN))
  const valid = numbers.length >= 3 && numbers.length <= parts.length && numbers.every(Number.isFinite)
  return valid ? numbers : first.refuse(`${key} takes numbers for x, y and z, such as "0.5 65 0.5"`)
}

function textsOf(fields: Fields, key: string, limit: number): Partial<Record<Language, string>> {
  const entries = LANGUAGES.flatMap((language): [Language, string][] => {
    const field = fields.get(`${key}.${language}`) ?? fields.get(key)
    if (field && field.value.length > limit) field.refuse(`${key} is longer than ${limit} characters`)
    return field ? [[language, field.value.replace(/(§[0-9a-fk-or]?)/gi, '').replace(/[\s\p{Cc}]+/gu, ' ')]] : []
  })
  return Object.fromEntries(entries)
}

/** Throws, naming file and line, at the first mistake. */
export function readSideFile(path: string): SideFile {
  const fields = readFields(path)
  const [spawn, paste] = [numbersOf(fields, 'spawn', POSE), numbersOf(fields, 'paste', AXES)?.map(Math.floor)]
  return {
    biome: entryOf(fields.get('biome'), 'worldgen/biome', 'biome'),
    icon: entryOf(fields.get('icon'), 'item', 'item'),
    spawn: spawn && { ...at(spawn[0]!, spawn[1]!, spawn[2]!), yaw: spawn[3] ?? 0, pitch: spawn[4] ?? 0 },
    paste: paste && at(paste[0]!, paste[1]!, paste[2]!),
    title: textsOf(fields, 'title', MAX_TITLE),
    description: textsOf(fields, 'description', MAX_DESCRIPTION),
  }
}
