/** A file's bytes to its JSON, however an editor saved it. */
import { isUtf8 } from 'node:buffer'
import { getNodeValue, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser'
import type { Json } from '../../data/index.ts'
import { MAX_JSON_DEPTH } from './limits.ts'

/** UTF-16 shows by its mark or by the zero in its first character. What is not UTF-8 either is taken as Latin-1. */
export function decode(bytes: Buffer, warn?: (cause: string) => void): string {
  const [first, second] = bytes
  const pairs = () => Buffer.from(bytes.subarray(0, bytes.length & ~1))
  if ((first === 0xff && second === 0xfe) || second === 0) return pairs().toString('utf16le')
  if ((first === 0xfe && second === 0xff) || first === 0) return pairs().swap16().toString('utf16le')
  if (isUtf8(bytes)) return bytes.toString('utf8')
  warn?.('not UTF-8, so accented letters may come out wrong; save it as UTF-8')
  return bytes.toString('latin1').replace(/^\xEF\xBB\xBF/, '')
}

export type ParsedJson = { ok: true; json: Json } | { ok: false; cause: string }

const TOO_DEEP: ParsedJson = { ok: false, cause: `nested more than ${MAX_JSON_DEPTH} deep` }

/** Accepts comments and trailing commas. */
export function parseJson(text: string, { anyDepth = false } = {}): ParsedJson {
  let json: Json
  try {
    json = JSON.parse(text) as Json
  } catch {
    return parseLeniently(text)
  }
  return !anyDepth && isDeeperThan(json, MAX_JSON_DEPTH) ? TOO_DEEP : { ok: true, json }
}

/** The end-of-file mark that `copy` and old Windows editors append. */
const CTRL_Z = '\x1a'

function parseLeniently(written: string): ParsedJson {
  const text = written.trimEnd().endsWith(CTRL_Z) ? written.trimEnd().slice(0, -1) : written
  if (text.trim() === '') return { ok: false, cause: 'not valid JSON: the file is empty' }
  const errors: ParseError[] = []
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true })
    if (errors[0] || !tree) return { ok: false, cause: `not valid JSON: ${describeError(text, errors[0])}` }
    // The library's objects have no prototype, which would make equal components differ.
    return parseJson(JSON.stringify(getNodeValue(tree)))
  } catch (error) {
    if (error instanceof RangeError) return TOO_DEEP
    throw error
  }
}

/** Such as `comma expected at line 3, column 5`. */
function describeError(text: string, error: ParseError | undefined): string {
  if (!error) return 'it holds no value'
  const what = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&')
  const lines = text.slice(0, error.offset).split(/\r\n?|\n/)
  const hint = /[“”„‘’']/.test(text.charAt(error.offset)) ? '; use straight double quotes' : ''
  return `${what.toLowerCase()} at line ${lines.length}, column ${lines.at(-1)!.length + 1}${hint}`
}

export function isDeeperThan(json: unknown, depth: number): boolean {
  if (typeof json !== 'object' || json === null) return false
  return depth === 0 || Object.values(json).some((child) => isDeeperThan(child, depth - 1))
}
