import { z } from 'zod'
import { causeOf, type PackProblem } from './problems.ts'
import type { PackSource } from './source.ts'
import { validate } from './validate.ts'

const MAX_JSON_DEPTH = 64
const MAX_PROBLEMS_PER_FILE = 10

/** One JSON file of a pack. Whatever is wrong with it is added to `problems`, and never thrown. */
export class PackFile {
  private warnings = 0

  constructor(
    readonly pack: PackSource,
    readonly path: string,
    private readonly problems: PackProblem[],
  ) {}

  report(severity: PackProblem['severity'], field: string, cause: string): void {
    if (severity === 'warning' && this.warnings++ >= MAX_PROBLEMS_PER_FILE) return
    this.problems.push({ severity, pack: this.pack.name, file: this.path, field, cause })
  }

  /** Without any byte order mark. Undefined if it cannot be read. */
  text(): string | undefined {
    try {
      const text = this.pack.read(this.path)
      return text.startsWith('\uFEFF') ? text.slice(1) : text
    } catch (error) {
      this.report('error', '', `cannot be read: ${causeOf(error)}`)
      return undefined
    }
  }

  /** Undefined if the file cannot be read or does not fit the schema. */
  parse<T>(schema: z.ZodType<T>): T | undefined {
    const json = this.json()
    if (json === undefined) return undefined
    const parsed = validate(schema, json)
    if (parsed.ok) return parsed.value
    for (const { path, message } of parsed.issues.slice(0, MAX_PROBLEMS_PER_FILE)) {
      this.report('error', z.core.toDotPath(path), message)
    }
    return undefined
  }

  private json(): unknown {
    const text = this.text()
    if (text === undefined) return undefined
    try {
      const json: unknown = JSON.parse(text)
      if (this.pack.verified || !isDeeperThan(json, MAX_JSON_DEPTH)) return json
      this.report('error', '', `nested more than ${MAX_JSON_DEPTH} deep`)
    } catch (error) {
      this.report('error', '', `not valid JSON: ${causeOf(error).replace(/\s+/g, ' ')}`)
    }
    return undefined
  }
}

function isDeeperThan(json: unknown, depth: number): boolean {
  if (typeof json !== 'object' || json === null) return false
  return depth === 0 || Object.values(json).some((child) => isDeeperThan(child, depth - 1))
}
