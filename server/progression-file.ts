/** One YAML file of the progression, however it was saved or typed. Each problem names file, line and key. */
import { isUtf8 } from 'node:buffer'
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml'
import type { z } from 'zod'
import { shortId } from '../data/index.ts'
import { quoted, SettingsError } from './settings/errors.ts'
import { readBytes, readText } from './settings/files.ts'

const PROBLEMS_SHOWN = 10
const NUMBER_FORM = 'write numbers like 1000 or 2.5'
const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: '"key: value" entries',
  record: '"key: value" entries',
}

interface Problem {
  readonly keys: readonly PropertyKey[]
  readonly reason: string
}

export function readDataFile(path: string, schema: z.ZodType): unknown {
  const lineCounter = new LineCounter()
  const document = parseDocument(textOf(path), { prettyErrors: false, lineCounter, merge: true, uniqueKeys: false })
  const where = (offset: number) => `${path}, line ${lineCounter.linePos(offset).line}`
  const refusal = (problems: readonly Problem[]) =>
    new SettingsError(
      ...problems
        .slice(0, PROBLEMS_SHOWN)
        .map(({ keys, reason }) => `${where(offsetOf(document, keys))}: ${keys.join('.') || 'the file'}: ${reason}`),
    )
  const [error] = document.errors
  if (error) throw new SettingsError(`${where(error.pos[0])}: not valid YAML: ${error.message}.`)
  const value = valueOf(document, path)
  if (value === null) throw new SettingsError(`${path} is empty. Remove it to use the built-in file.`)
  const slips = slipsIn(document.contents, [])
  if (slips.length > 0) throw refusal(slips)
  const result = schema.safeParse(value, { reportInput: true })
  if (!result.success) throw refusal(result.error.issues.flatMap(problemsOf))
  return result.data
}

/** Without what pasting adds: a code fence, no-break spaces, and accents as separate characters. Lines keep their numbers. */
function textOf(path: string): string {
  const [text, bytes] = [readText(path) ?? '', readBytes(path)]
  // Which of the old code pages it is cannot be told, and Latin-1 would garble Polish.
  const legacy = bytes && !isUtf8(bytes) && !bytes.includes(0)
  const line = legacy ? text.split('\n').findIndex((each) => /^(?!\s*#).*[\x80-\xff]/.test(each)) : -1
  if (line >= 0) throw new SettingsError(`${path}, line ${line + 1}: this is not UTF-8. Save the file as UTF-8.`)
  return text
    .normalize()
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*[ \t]*$/gm, '')
}

function valueOf(document: Document, path: string): unknown {
  try {
    return document.toJS()
  } catch (cause) {
    throw new SettingsError(`${path}: not valid YAML: ${(cause as Error).message}.`)
  }
}

/** What is valid YAML, but not what its writer meant. */
function slipsIn(node: unknown, keys: readonly PropertyKey[]): Problem[] {
  if (isSeq(node)) return node.items.flatMap((item, index) => slipsIn(item, [...keys, index]))
  if (isMap(node)) return slipsInMap(node, keys)
  const thousands = isScalar(node) && typeof node.value === 'number' && /^[1-9]\d{0,2}\.000$/.test(node.source ?? '')
  return thousands ? [{ keys, reason: `${node.source} can be read in two ways; ${NUMBER_FORM}` }] : []
}

function slipsInMap(map: YAMLMap, above: readonly PropertyKey[]): Problem[] {
  const seen = new Map<string, string>()
  return map.items.flatMap(({ key, value }) => {
    const name = nameOf(key)
    if (map.flow && value === null) {
      const reason = `a comma cuts a value short before ${quoted(name)}; ${NUMBER_FORM}, and put text with a comma in quotes`
      return { keys: above, reason }
    }
    const [keys, twin] = [[...above, name], seen.get(meaningOf(name))]
    if (name !== '<<') seen.set(meaningOf(name), name)
    return twin === undefined ? slipsIn(value, keys) : { keys, reason: `it is there twice, first as ${quoted(twin)}` }
  })
}

const nameOf = (key: unknown): string => (isScalar(key) ? (key.source ?? String(key.value)) : '?')

/** Ids and tags are read in any letter case, with or without `minecraft:`. */
const meaningOf = (key: string): string =>
  key
    .trim()
    .toLowerCase()
    .replace(/[^#].*/, shortId)

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const { path: keys } = issue
  const within = (inner: z.core.$ZodIssue) => problemsOf({ ...inner, path: [...keys, ...inner.path] })
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ keys: [...keys, key], reason: `unknown key ${quoted(key)}` }))
  if (issue.code === 'invalid_key') return issue.issues.slice(0, 1).flatMap(within)
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    const isOtherType = ({ code, path }: z.core.$ZodIssue) => code === 'invalid_type' && path.length === 0
    return (issue.errors.find((form) => !form.some(isOtherType)) ?? issue.errors[0]!).flatMap(within)
  }
  return [{ keys, reason: issue.code === 'invalid_type' ? wrongType(issue) : issue.message }]
}

function wrongType({ expected, input }: z.core.$ZodIssueInvalidType): string {
  if (input === undefined) return 'it is missing'
  if (input === null) return 'it has no value'
  if (expected === 'number' && typeof input === 'string')
    return `${quoted(input)} is text; ${NUMBER_FORM}, without quotes`
  return `expected ${KINDS[expected] ?? `a ${expected}`}`
}

/** Where the deepest of those keys that exists is written. Of a key that is there twice, the last. */
function offsetOf(document: Document, keys: readonly PropertyKey[]): number {
  let node: unknown = document.contents
  let offset = 0
  for (const key of keys) {
    const pairs = isMap(node) ? node.items : []
    const pair = pairs.findLast((each) => meaningOf(nameOf(each.key)) === meaningOf(String(key)))
    node = isSeq(node) ? node.items[Number(key)] : pair?.value
    const marker = pair?.key ?? node
    if (isNode(marker) && marker.range) offset = marker.range[0]
  }
  return offset
}
