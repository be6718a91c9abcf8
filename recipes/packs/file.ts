import { z } from 'zod'
import type { Json } from '../../data/index.ts'
import { Notes, type Path } from '../eras/upgrade.ts'
import type { Allowance } from './allowance.ts'
import { inMib, MAX_PACK_BYTES } from './limits.ts'
import { causeOf, type PackProblem } from './problems.ts'
import type { PackSource } from './source.ts'
import { parseJson } from './text.ts'
import { validate } from './validate.ts'

/** Of each severity. */
const MAX_PROBLEMS_PER_FILE = 10
const MAX_PROBLEMS_PER_PACK = 5000

/** One pack while it loads: what has been read of it, and what is wrong with it. */
export class PackReader {
  readonly problems: PackProblem[] = []
  private readonly counts = { error: 0, warning: 0 }
  private textRead = 0

  constructor(
    readonly source: PackSource,
    readonly allowance: Allowance,
  ) {}

  /** The empty path stands for the pack as a whole. */
  file(path: string): PackFile {
    return new PackFile(this, path)
  }

  report(problem: Omit<PackProblem, 'pack'>): void {
    const { severity } = problem
    const count = ++this.counts[severity]
    const pack = this.source.name
    if (count <= MAX_PROBLEMS_PER_PACK) this.problems.push({ ...problem, pack })
    else if (count === MAX_PROBLEMS_PER_PACK + 1) {
      this.problems.push({ severity, pack, file: '', field: '', cause: `further ${severity}s are not listed` })
    }
  }

  read(path: string, warn: (cause: string) => void): string {
    if (this.textRead > MAX_PACK_BYTES) throw new Error(`the pack holds more than ${inMib(MAX_PACK_BYTES)} of JSON`)
    const text = this.source.read(path, warn)
    this.textRead += text.length
    return text
  }
}

/** One JSON file of a pack. Whatever is wrong with it is reported, and never thrown. */
export class PackFile {
  private readonly counts = { error: 0, warning: 0 }
  /** Set once the file has been upgraded to the form of 26.1. */
  private notes?: Notes
  private held?: Json

  constructor(
    private readonly reader: PackReader,
    readonly path: string,
  ) {}

  get pack(): PackSource {
    return this.reader.source
  }

  report(severity: PackProblem['severity'], field: string, cause: string): void {
    if (this.counts[severity]++ >= MAX_PROBLEMS_PER_FILE) return
    this.reader.report({ severity, file: this.path, field, cause })
  }

  /** Takes the path of a field as a schema saw it, and names the field as the author wrote it. */
  reportAt(severity: PackProblem['severity'], path: Path, cause: string): void {
    this.report(severity, z.core.toDotPath([...(this.notes?.originOf(path) ?? path)]), cause)
  }

  /** Counts that many members of tags against the limits. Gives the cause if they are too many. */
  spend(members: number): string | undefined {
    return this.pack.builtin ? undefined : this.reader.allowance.spend(members)
  }

  /** The same, but reports the cause as an error. */
  affords(members: number): boolean {
    const refusal = this.spend(members)
    if (refusal) this.report('error', '', refusal)
    return !refusal
  }

  /** Without any byte order mark. Undefined if it cannot be read. */
  text(): string | undefined {
    try {
      const text = this.reader.read(this.path, (cause) => this.report('warning', '', cause))
      return text.startsWith('\uFEFF') ? text.replace(/^\uFEFF+/, '') : text
    } catch (error) {
      this.report('error', '', `cannot be read: ${causeOf(error)}`)
      return undefined
    }
  }

  /** Undefined if the file cannot be read or is not JSON. */
  json(): Json | undefined {
    const text = this.text()
    if (text === undefined) return undefined
    const parsed = parseJson(text, { anyDepth: this.pack.verified })
    if (parsed.ok) return parsed.json
    this.report('error', '', parsed.cause)
    return undefined
  }

  /** Runs an upgrade of this file's JSON, and reports what it notes. Undefined if that includes an error. */
  upgrade<T>(run: (notes: Notes) => T): T | undefined {
    const notes = (this.notes = new Notes((members) => this.spend(members)))
    const upgraded = run(notes)
    for (const { severity, path, cause } of notes.issues) this.report(severity, z.core.toDotPath([...path]), cause)
    return notes.issues.some(({ severity }) => severity === 'error') ? undefined : upgraded
  }

  /** Makes the next `parse` take this in place of the file's text. */
  hold(json: Json): void {
    this.held = json
  }

  /** Undefined if the file cannot be read or does not fit the schema. */
  parse<T>(schema: z.ZodType<T>): T | undefined {
    const json = this.held === undefined ? this.json() : this.held
    this.held = undefined
    return json === undefined ? undefined : this.check(schema, json)
  }

  /** For a part of the file, which lies at `at`. */
  check<T>(schema: z.ZodType<T>, json: unknown, at: Path = []): T | undefined {
    const parsed = validate(schema, json)
    if (parsed.ok) return parsed.value
    for (const { path, message } of parsed.issues.slice(0, MAX_PROBLEMS_PER_FILE)) {
      this.reportAt('error', [...at, ...path], message)
    }
    return undefined
  }
}
