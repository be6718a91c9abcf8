/** The built-in progression files as the build parsed them, which spares each start a tenth of a second of YAML. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'
import { packagePath } from '../data/index.ts'

interface Parsed {
  readonly text: string
  readonly value: unknown
}

export const builtinFile = (name: string): string => packagePath('data/progression', `${name}.yml`)
const parsedFile = (name: string) => packagePath('generated/progression', `${name}.json`)

/** Undefined if the file has been edited since the build. */
export function parsedByBuild(name: string): unknown {
  if (!existsSync(parsedFile(name))) return undefined
  const { text, value } = JSON.parse(readFileSync(parsedFile(name), 'utf8')) as Parsed
  return text === readFileSync(builtinFile(name), 'utf8') ? value : undefined
}

/** A step of the build. */
export function writeParsedProgression(): void {
  mkdirSync(packagePath('generated/progression'), { recursive: true })
  for (const name of readdirSync(packagePath('data/progression')).map((file) => file.replace(/\.yml$/, ''))) {
    const text = readFileSync(builtinFile(name), 'utf8')
    const draft = `${parsedFile(name)}.${process.pid}.tmp`
    writeFileSync(draft, JSON.stringify({ text, value: parse(text, { merge: true }) } satisfies Parsed))
    renameSync(draft, parsedFile(name))
  }
}
