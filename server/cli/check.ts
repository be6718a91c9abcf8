import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { builtinPack, describeProblem, type LoadedPack, type PackProblem } from '../../recipes/index.ts'
import { loadTyped, printable, runTool, UsageError } from './packs.ts'
import { typedPath } from './typed-path.ts'

export interface CheckFlags {
  pack?: string[]
  json?: boolean
  dump?: string
}

/** Exits with 1 if any pack has a problem. Warnings alone do not count. */
export function runCheck({ pack = [], json, dump }: CheckFlags): Promise<void> {
  return runTool(async () => {
    const { packs, problems } = await loadTyped(pack, { shadowing: true })
    if (dump !== undefined) {
      const written = dumpBuiltin(typedPath(dump))
      console[json ? 'error' : 'log'](`Wrote the built-in pack, ${counted(written, 'file')}, to ${typedPath(dump)}`)
    }
    if (json) console.log(JSON.stringify({ packs: packs.map(asJson) }, null, 2))
    else console.log(packs.flatMap(asLines).map(printable).join('\n'))
    return !problems.some(isError)
  })
}

const isError = ({ severity }: PackProblem) => severity === 'error'
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

function asJson({ name, recipes, disabled, problems }: LoadedPack): object {
  const entry = (problem: PackProblem) => ({
    file: problem.file,
    message: describeProblem({ ...problem, pack: '', file: '' }),
  })
  const warnings = problems.filter((problem) => !isError(problem))
  return { name, recipes, disabled, problems: problems.filter(isError).map(entry), warnings: warnings.map(entry) }
}

function asLines({ name, recipes, disabled, problems }: LoadedPack): string[] {
  const errors = problems.filter(isError)
  const warnings = problems.filter((problem) => !isError(problem))
  const totals = [counted(recipes, 'recipe'), `${disabled} disabled`, counted(errors.length, 'problem')]
  return [
    `${name}: ${totals.join(', ')}, ${counted(warnings.length, 'warning')}`,
    ...errors.map((problem) => `  problem: ${describeProblem(problem)}`),
    ...warnings.map((problem) => `  warning: ${describeProblem(problem)}`),
  ]
}

/** Writes indented JSON. Refuses, before writing anything, a folder in which it would overwrite a different file. */
function dumpBuiltin(folder: string): number {
  const pack = builtinPack()
  mkdirSync(folder, { recursive: true })
  const existing = new Set(readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)))
  const files = [...pack.paths()].map((path) => ({
    file: join(folder, path),
    text: `${JSON.stringify(JSON.parse(pack.read(path)), null, 2)}\n`,
  }))
  const clash = files.find(({ file, text }) => existing.has(file) && readFileSync(file, 'utf8') !== text)
  if (clash) throw new UsageError(`The dump would overwrite ${clash.file}. Name an empty folder.`)
  for (const { file, text } of files) {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, text)
  }
  return files.length
}
